/** The address of a position or a sweep. All of it is in the fragment, which no server sees. */

import { Fault } from "./api.js";
import { catalogue, OPTIONS } from "./catalogue.js";

/** @import { Plan, Setup, Shown, SweepSetup } from "./types.js" */

const VERSION = "1";
/** The most characters of a link that holds a file: mail and chat break longer ones. */
const LENGTH = 64_000;

/** @param {Record<string, string | number | boolean | string[] | undefined>} fields */
function encode({ podium, ...fields }) {
  const link = new URLSearchParams({ v: VERSION });
  for (const [name, value] of Object.entries({ ...fields, reverse: podium === "reverse" })) {
    if (value === undefined || value === false) continue;
    for (const item of [value].flat()) link.append(name, item === true ? "1" : `${item}`);
  }
  // Commas and brackets mean nothing in a fragment, and boards are easier to read with them.
  return `#${link}`.replace(/%2C|%28|%29/g, decodeURIComponent);
}

/**
 * The fragment for a position. Of a file that is too large it holds the chosen graph, if that fits.
 * @param {Shown} shown
 */
export function playLink({ plan: { setup, seats, line, ply, hints, why, seconds }, drawing }) {
  const { file, ...rest } = setup;
  const fields = { ...rest, seat: seats, move: line.slice(0, ply), hints, why, seconds };
  if (!file) return encode(fields);
  const { excerpt, graphs = 1 } = drawing.file ?? {};
  const board = graphs > 1 ? `${setup.board}, graph ${file.index + 1}` : setup.board;
  return [file, excerpt && { ...excerpt, board }]
    .flatMap((one) => (one && one.base64.length < LENGTH ? [one] : []))
    .map((one) => encode({ ...fields, ...one, index: one.index || undefined }))
    .find((link) => link.length <= LENGTH);
}

/** @param {SweepSetup} setup */
export function sweepLink(setup) {
  return encode({ view: "sweep", ...setup });
}

/**
 * What a fragment asks for, and what is said about its fields that have no meaning there.
 * @param {string} fragment
 * @returns {{plan?: Plan, sweep?: SweepSetup, notices?: string[]}}
 */
export function readLink(fragment) {
  const link = new URLSearchParams(fragment.slice(1));
  if (!link.size) return {};
  const unread = new Set(link.keys());
  /** @param {string} name */
  const list = (name) => (unread.delete(name), link.has(name) ? link.getAll(name) : undefined);
  /** @param {string} name */
  const text = (name) => list(name)?.[0];
  /** @param {string} name */
  const flag = (name) => !!list(name);
  /** @type {(name: string, form?: RegExp) => number | undefined} */
  const number = (name, form = /^\d{1,9}$/) => {
    if (!flag(name)) return undefined;
    if (form.test(`${text(name)}`)) return Number(text(name));
    throw new Fault({ message: `the link's ${name} is not a number`, help: "copy all of it" });
  };
  const notices = () =>
    [...unread].map((name) => `The link's \`${name}\` means nothing here, and is left out.`);

  if ((text("v") ?? VERSION) !== VERSION) {
    throw new Fault({ message: "this link is from another version", help: "update graphgames" });
  }
  const [game, board] = [text("game")?.toLowerCase(), text("board")];
  if (!game || !board) {
    throw new Fault({ message: "this link lacks its game or its board", help: "copy all of it" });
  }
  /** @type {Record<string, (name: string) => unknown>} */
  const readers = {
    vertex: text,
    vertices: list,
    pair: list,
    number,
    text,
    flag: (name) => flag(name) || undefined,
  };
  const options = OPTIONS.map(({ name, kind }) => [name, readers[kind]?.(name)]);
  const podium = flag("reverse") ? "reverse" : undefined;
  /** @type {Setup} */
  const setup = { game, board, ...Object.fromEntries(options), podium };
  const asked = number("seconds", /^\d{1,9}(\.\d+)?$/);
  const seconds = asked ? Math.min(asked, catalogue.seconds) : undefined;
  if (link.get("view") === "sweep") {
    unread.delete("view");
    const sweep = { ...setup, ranges: list("ranges") ?? [], value: text("value"), seconds };
    return { sweep, notices: notices() };
  }
  const base64 = text("base64");
  if (base64 !== undefined) {
    const [index, format] = [number("index") ?? 0, text("format")];
    const [directed, keep_parallel] = ["directed", "keep_parallel"].map(
      (name) => flag(name) || undefined,
    );
    setup.file = { base64, index, format, directed, keep_parallel };
  }
  const [line, seats] = [list("move") ?? [], list("seat") ?? []];
  const [hints, why] = [flag("hints"), flag("why")];
  return {
    plan: { setup, seats, line, ply: line.length, hints, why, seconds },
    notices: notices(),
  };
}

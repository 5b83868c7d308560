/** The address of a position or a sweep. All of it is in the fragment, which no server sees. */

import { Fault } from "./api.js";
import { catalogue } from "./catalogue.js";

/** @import { Plan, Setup, SweepSetup } from "./types.js" */

const VERSION = "1";
/** The most characters of a link that holds a file: mail and chat break longer ones. */
const LENGTH = 64_000;

/** @param {Record<string, string | number | boolean | string[] | undefined>} fields */
function encode(fields) {
  const link = new URLSearchParams({ v: VERSION });
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined || value === false) continue;
    for (const item of [value].flat()) link.append(name, item === true ? "1" : `${item}`);
  }
  // Commas and brackets mean nothing in a fragment, and boards are easier to read with them.
  return `#${link}`.replace(/%2C|%28|%29/g, decodeURIComponent);
}

/**
 * The fragment for a position, unless its file is too large.
 * @param {Plan} plan
 */
export function playLink({ setup, seats, line, ply, hints, why }) {
  const { file, podium, ...rest } = setup;
  const reverse = podium === "reverse";
  const fields = { ...rest, reverse, seat: seats, move: line.slice(0, ply), hints, why };
  const link = encode({ ...fields, ...file, index: file?.index || undefined });
  return file && link.length > LENGTH ? undefined : link;
}

/** @param {SweepSetup} setup */
export function sweepLink(setup) {
  return encode({ view: "sweep", ...setup });
}

/**
 * What a fragment asks for.
 * @param {string} fragment
 * @returns {{plan?: Plan, sweep?: SweepSetup}}
 */
export function readLink(fragment) {
  const link = new URLSearchParams(fragment.slice(1));
  const [game, board] = [link.get("game")?.toLowerCase(), link.get("board")];
  if (!link.size) return {};
  if ((link.get("v") ?? VERSION) !== VERSION) {
    throw new Fault({ message: "this link is from another version", help: "update graphgames" });
  }
  if (!game || !board) {
    throw new Fault({ message: "this link lacks its game or its board", help: "copy all of it" });
  }
  /** @param {string} name */
  const text = (name) => link.get(name) ?? undefined;
  /** @param {string} name */
  const list = (name) => (link.has(name) ? link.getAll(name) : undefined);
  /** @param {string} name */
  const number = (name) => {
    if (!link.has(name)) return undefined;
    if (/^\d{1,9}$/.test(`${text(name)}`)) return Number(text(name));
    throw new Fault({ message: `the link's ${name} is not a number`, help: "copy all of it" });
  };
  if (link.get("view") === "sweep") {
    const [start, terminals, ranges] = [text("start"), list("terminals"), link.getAll("ranges")];
    return { sweep: { game, board, start, terminals, ranges, value: text("value") } };
  }
  /** @type {Record<string, (name: string) => unknown>} The moves are the plan's, not the setup's. */
  const readers = { vertex: text, choice: text, vertices: list, pair: list, number };
  const options = catalogue.keywords.map(({ name, kind }) => [name, readers[kind]?.(name)]);
  const [base64, podium] = [text("base64"), link.has("reverse") ? "reverse" : undefined];
  /** @type {Setup} */
  const setup = { game, board, ...Object.fromEntries(options), podium };
  if (base64 !== undefined) {
    const [directed, keep_parallel] = [link.has("directed"), link.has("keep_parallel")];
    setup.file = {
      base64,
      index: number("index") ?? 0,
      format: text("format"),
      directed,
      keep_parallel,
    };
  }
  const [line, seats] = [link.getAll("move"), link.getAll("seat")];
  return {
    plan: { setup, seats, line, ply: line.length, hints: link.has("hints"), why: link.has("why") },
  };
}

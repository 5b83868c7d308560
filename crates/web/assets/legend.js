/** What the marks on the picture mean. Only those in use are listed. */

import { gameNamed } from "./catalogue.js";
import { byId, fill, html, svg } from "./dom.js";
import { drawnReason, dress, tag } from "./marks.js";
import { pen } from "./picture.js";
import { DISC, hue, shape, SQUARE } from "./players.js";

/** @import { Shown } from "./types.js" */

/** @type {(sample: SVGElement, meaning: string | Node) => HTMLElement} */
const entry = (sample, meaning) =>
  html(
    "li",
    {},
    svg("svg", { class: "picture", viewBox: "-18 -18 36 36", "aria-hidden": "true" }, sample),
    meaning,
  );

/** @param {string[]} look */
function vertex(look) {
  const [body, marks] = [svg("rect", { class: "body" }), svg("g")];
  const group = svg("g", {}, body, marks);
  dress(
    { vertices: [{ group, body, marks }], unit: 1, geometry: { radius: 11 } },
    0,
    new Set(look),
  );
  return group;
}

/** @param {import("./dom.js").Attributes} attributes */
const line = (attributes) => svg("path", { d: "M-18 0H18", ...attributes });

/**
 * @param {Shown} shown
 * @param {Set<string>} used
 */
export function renderLegend(shown, used) {
  const { plan, position, drawing, hints } = shown;
  const reason = drawnReason(shown)?.kind ?? "";
  const ringed =
    position.start !== null ? "start" : position.terminals.length ? "terminal" : "anchor";
  const meanings = {
    token: "token",
    ringed,
    next: "legal move",
    red: position.names[0],
    blue: position.names[1],
    barred: gameNamed(plan.setup.game)?.colouring ? "not allowed" : "out of play",
    dead: "dead to enter",
    chosen: reason,
  };
  const vertices = Object.entries(meanings).flatMap(([look, meaning]) =>
    used.has(look) && meaning ? [entry(vertex([look]), meaning)] : [],
  );
  const generators = drawing.geometry.legend.map((generator) =>
    entry(
      svg("g", { class: "edge generator", ...pen(generator) }, line({})),
      html("bdi", { class: "word" }, generator.name),
    ),
  );
  const paired = used.has("pair") && entry(line({ class: "pair" }), reason);
  const moves = (plan.hints && hints?.moves) || [];
  const length = moves.some((hint) => hint.left !== null) ? " in n moves" : "";
  const n = length && "n";
  const ranked = position.players > 2;
  const samples = {
    wins: [`✓${n}`, `wins${length}`],
    draws: ["=", "draws"],
    loses: ranked ? ["#n", "takes place n"] : [`✗${n}`, `loses${length}`],
    best: ["★n", "best, with score n"],
    worse: ["n", "score n"],
    unknown: ["?", "unknown"],
  };
  const verdicts = Object.entries(samples).flatMap(([verdict, [sign, meaning]]) => {
    const place = { x: 0, y: 0, size: 1.7, corners: verdict === "loses" ? SQUARE : DISC };
    return moves.some((hint) => hint.verdict === verdict)
      ? [entry(tag({ class: `tag hint ${verdict}` }, sign, place), meaning)]
      : [];
  });
  const players = position.names.slice(0, ranked ? position.after.length : 0).map((name, i) => {
    const place = { x: 0, y: 0, size: 1.5, corners: shape(i + 1) };
    return entry(tag({ class: "tag number", "data-player": hue(i + 1) }, "", place), name);
  });
  fill(byId("legend"), ...generators, ...vertices, paired, ...verdicts, ...players);
}

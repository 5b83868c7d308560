/** A position on the picture: the trail or the colours, the legal moves, the hints and the reasons. */

import { fill, set, svg } from "./dom.js";
import { outline } from "./picture.js";
import { DISC, hue, shape, SQUARE } from "./players.js";

/** @import { Picture } from "./picture.js" */
/** @import { Hint, Position, Reason, Shown, Step } from "./types.js" */

const SIGNS = { wins: "✓", best: "★", draws: "=", loses: "✗", worse: "", unknown: "?" };

/**
 * A hint in a sign and a number.
 * @param {Hint} hint
 * @param {{bare?: boolean, signs?: typeof SIGNS}} [how] A bare one has no number.
 */
export function badge({ verdict, score, place, left }, { bare, signs = SIGNS } = {}) {
  if (verdict === "loses" && place) return bare ? "" : `#${place}`;
  const number = score ?? left ?? "";
  const sign = verdict === "unknown" && score !== null ? "" : signs[verdict];
  return `${sign}${bare ? "" : number}` || (bare ? "" : signs.loses);
}

/**
 * The reasons to tell. Those that held on the way here stand in while others are sought.
 * @param {Shown} shown
 */
export function toldReasons({ plan, position, reasons }) {
  return plan.why ? (reasons?.found ?? position.held) : [];
}

/**
 * The reason that is on the board. Two at once would hide each other.
 * @param {Shown} shown
 */
export function drawnReason(shown) {
  const told = toldReasons(shown);
  return told.find(({ player }) => player === shown.drawn) ?? told.at(-1);
}

/** @type {(position: Position, step: Step) => step is Step & {edge: number}} Whether a move is an edge itself. */
const isEdge = ({ start }, step) => start === null && step.edge !== null;

/** @type {(geometry: Picture["geometry"], position: Position, step: Step) => number[]} */
const endsOf = ({ edges }, position, step) =>
  isEdge(position, step) ? [edges[step.edge].from, edges[step.edge].to] : [step.vertex];

/**
 * Where a move is on the picture, and what is clicked to make it.
 * @param {Picture} picture
 * @param {Position} position
 * @param {Step} step
 */
export function spot({ geometry, vertices, edges }, position, step) {
  if (!isEdge(position, step)) {
    const { x, y } = geometry.vertices[step.vertex];
    return { x, y, id: `option-${step.vertex}`, element: vertices[step.vertex].group };
  }
  const [x, y] = geometry.edges[step.edge].middle;
  return { x, y, id: `option-edge-${step.edge}`, element: edges[step.edge] };
}

/**
 * Each vertex's classes, which the style sheet and the legend know.
 * @param {Shown} shown
 * @param {Reason} [reason]
 */
function looks({ plan, position, drawing, thinking }, reason) {
  const { start, after, legal, ending } = position;
  const classes = drawing.names.map(() => /** @type {Set<string>} */ (new Set()));
  /** @type {(name: string, vertices: number[]) => void} */
  const mark = (name, vertices) => vertices.forEach((v) => classes[v].add(name));
  const played = after.map((step) => step.vertex);
  const options = legal.filter((step) => !isEdge(position, step)).map((step) => step.vertex);
  if (start === null) {
    mark("red", position.taken[0]);
    mark("blue", position.taken[1]);
    const open = new Set([
      ...options,
      ...legal.flatMap((step) => endsOf(drawing.geometry, position, step)),
    ]);
    classes.forEach((look, v) => !look.size && !open.has(v) && look.add("barred"));
    mark("ringed", [...position.terminals, ...position.anchor]);
    mark("counted", position.counted);
    if (!ending)
      mark(
        "latest",
        after.slice(-1).flatMap((step) => endsOf(drawing.geometry, position, step)),
      );
  } else {
    mark("visited", [start, ...played]);
    mark("ringed", [start]);
    mark("token", [played.at(-1) ?? start]);
    if (!thinking) mark("next", options);
  }
  if (!thinking) mark("legal", options);
  if (plan.why) mark("dead", position.dead);
  mark("chosen", reason?.vertices ?? []);
  return classes;
}

/**
 * @param {Picture} picture
 * @param {Shown} shown
 * @returns {Set<string>} The kinds of mark in use.
 */
export function drawMarks(picture, shown) {
  const { plan, position, drawing } = shown;
  const reason = drawnReason(shown);
  const hints = (plan.hints && shown.hints?.moves) || [];
  const classes = looks(shown, reason);
  classes.forEach((look, v) => dress(picture, v, look));
  picture.edges.forEach((edge) => {
    edge.classList.remove("legal");
    set(edge, { role: null, "aria-label": null, "aria-hidden": "true" });
  });
  position.legal.forEach((step, i) => {
    const name = isEdge(position, step) ? step.move : drawing.names[step.vertex];
    const label = [step.move === name ? name : `${step.move} to ${name}`, hints[i]?.text]
      .filter(Boolean)
      .join(", ");
    const { element } = spot(picture, position, step);
    element.classList.toggle("legal", !shown.thinking);
    set(element, { role: "option", "aria-label": label, "aria-hidden": null });
  });
  const pairs = reason?.pairs.map((pair) => pairing(picture, pair)) ?? [];
  const isToken = position.start !== null;
  // Where moves delete vertices, those leave the board with their edges.
  const isGone = (/** @type {number} */ v) =>
    ["red", "blue", "barred"].some((look) => classes[v].has(look));
  const deletes = ["node-kayles", "arc-kayles"].includes(plan.setup.game);
  picture.geometry.edges.forEach(({ from, to }, i) =>
    picture.edges[i].classList.toggle("gone", deletes && (isGone(from) || isGone(to))),
  );
  fill(picture.below, ...(isToken ? trail(picture, position) : []), ...pairs);
  const labels = isToken ? numbers(picture, position) : bonds(picture, classes);
  fill(picture.above, ...labels, ...hints.map((hint) => verdict(picture, position, hint)));
  return new Set([...classes.flatMap((look) => [...look]), ...(pairs.length ? ["pair"] : [])]);
}

/**
 * @param {Pick<Picture, "vertices" | "unit"> & {geometry: {radius: number}}} picture
 * @param {number} v
 * @param {Set<string>} look
 */
export function dress({ vertices, unit, geometry: { radius } }, v, look) {
  const { group, body, marks } = vertices[v];
  const square = look.has("blue");
  set(group, {
    class: ["vertex", ...look].join(" "),
    "data-vertex": v,
    role: null,
    "aria-label": null,
    "aria-hidden": "true",
  });
  set(body, outline(radius, square));
  /** @type {(name: string, gap: number) => SVGElement | false} */
  const ring = (name, gap) =>
    look.has(name) &&
    svg("rect", { class: `ring-${name}`, ...outline(radius + gap * unit, square) });
  const arm = radius * 0.68;
  const cross = `M${-arm} ${-arm}L${arm} ${arm}M${-arm} ${arm}L${arm} ${-arm}`;
  const outer = look.has("ringed") ? 3.5 : 0;
  fill(
    marks,
    ring("ringed", 3.5),
    ring("latest", 4 + outer),
    ring("chosen", 5 + outer),
    ring("legal", 9),
    look.has("dead") && svg("path", { class: "cross", d: cross }),
  );
}

/**
 * The edges that the token has used, of which those of the winning cycle stand out.
 * @param {Picture} picture
 * @param {Position} position
 */
function trail({ geometry }, { after, ending }) {
  const closed = after.length - (ending?.cycle ?? 0);
  return after.map(({ edge }, i) =>
    svg("path", { class: i < closed ? "band" : "band closed", d: geometry.edges[edge ?? 0].path }),
  );
}

/**
 * The edges within a colour.
 * @param {Picture} picture
 * @param {Set<string>[]} classes
 */
function bonds({ geometry }, classes) {
  return geometry.edges.flatMap(({ from, to, path }) => {
    const shared = ["red", "blue", "counted"].filter(
      (name) => classes[from].has(name) && classes[to].has(name),
    );
    return shared.length ? [svg("path", { class: `bond ${shared.join(" ")}`, d: path })] : [];
  });
}

/**
 * A pair along its edge, or else as an arc.
 * @param {Picture} picture
 * @param {number[]} pair
 */
function pairing({ geometry }, [u, v]) {
  const edge = geometry.edges.find(
    ({ from, to }) => (from === u && to === v) || (from === v && to === u),
  );
  const [a, b] = [geometry.vertices[u], geometry.vertices[v]];
  const bend = `${(a.x + b.x) / 2 + (b.y - a.y) / 4} ${(a.y + b.y) / 2 - (b.x - a.x) / 4}`;
  return svg("path", {
    class: edge ? "pair" : "pair apart",
    d: edge?.path ?? `M${a.x} ${a.y}Q${bend} ${b.x} ${b.y}`,
  });
}

/**
 * A few characters on a ground of their own.
 * @param {import("./dom.js").Attributes} attributes
 * @param {string} text
 * @param {{x: number, y: number, size: number, corners: number[]}} place
 */
export function tag(attributes, text, { x, y, size, corners }) {
  const half = Math.max(7.5, 3.6 * text.length + 3.5);
  const [a, b, c, d] = corners.map((round) => 7.5 * round);
  /** @type {(r: number, dx: number, dy: number) => string} */
  const arc = (r, dx, dy) => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  const top = `M${-half} ${a - 7.5}${arc(a, 1, -1)}H${half - b}${arc(b, 1, 1)}`;
  const ground = svg("path", {
    d: `${top}V${7.5 - c}${arc(c, -1, 1)}H${d - half}${arc(d, -1, -1)}Z`,
  });
  return svg(
    "g",
    { ...attributes, transform: `translate(${x} ${y}) scale(${size})` },
    ground,
    svg("text", {}, text),
  );
}

/**
 * The number of each move on its edge.
 * @param {Picture} picture
 * @param {Position} position
 */
function numbers({ geometry, unit }, { after, players }) {
  return after.flatMap(({ edge }, i) => {
    if (edge === null) return [];
    const [[x, y], player] = [geometry.edges[edge].middle, (i % players) + 1];
    return [
      tag({ class: "tag number", "data-player": hue(player) }, `${i + 1}`, {
        x,
        y,
        size: unit,
        corners: shape(player),
      }),
    ];
  });
}

/**
 * @param {Picture} picture
 * @param {Position} position
 * @param {Hint} hint
 */
function verdict(picture, position, hint) {
  const { geometry, unit } = picture;
  const { x, y } = spot(picture, position, hint);
  const offset = isEdge(position, hint) ? 0 : geometry.radius * 0.72 + 5.5 * unit;
  const place = {
    x: x + offset,
    y: y - offset,
    size: unit * 1.1,
    corners: hint.verdict === "loses" ? SQUARE : DISC,
  };
  return tag({ class: `tag hint ${hint.verdict}` }, badge(hint), place);
}

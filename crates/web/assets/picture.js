/** A board's geometry as SVG, in layers that marks can be added to. */

import { fill, set, svg } from "./dom.js";

/** @import { Drawing, Geometry } from "./types.js" */

/** Room for the marks on the outermost vertices. */
const MARGIN = 12;
/** The least side of the view, so that a tiny board is not blown up. */
const SIDE = 270;

/**
 * The attributes that draw a generator's edges.
 * @param {Geometry["legend"][number] | undefined} generator
 */
export function pen(generator) {
  return { color: generator?.colour, "stroke-dasharray": generator?.dashes.join(" ") || undefined };
}

/**
 * A disc, or a square of about its weight.
 * @param {number} radius
 * @param {boolean} square
 */
export function outline(radius, square) {
  const half = square ? radius * 0.94 : radius;
  return { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: square ? half / 4 : half };
}

/**
 * Draws the unmarked board.
 * @param {SVGSVGElement} root
 * @param {Drawing} drawing
 */
export function drawBoard(root, { geometry }) {
  const { view, radius, font_size, legend } = geometry;
  const isThumbnail = root.classList.contains("thumbnail");
  const [width, height] = view
    .slice(2)
    .map((side) => (isThumbnail ? side - MARGIN : Math.max(side + 2 * MARGIN, SIDE)));
  const corner = [view[0] + (view[2] - width) / 2, view[1] + (view[3] - height) / 2];
  set(root, { viewBox: [...corner, width, height].join(" ") });
  // Marks are made for a vertex that has room for its name.
  const unit = Math.min(Math.max(radius / 17, 0.7), 1.3);
  // Lines must still show when a large board is shrunk to fit.
  const weight = Math.max(unit, Math.min(Math.max(width, height) / 800, radius / 4));
  root.style.setProperty("--near", `${unit}px`);
  root.style.setProperty("--far", `${weight}px`);
  const edges = geometry.edges.map(({ path, arrow, generator }) => {
    const attributes =
      generator === null
        ? { class: "edge" }
        : { class: "edge generator", ...pen(legend[generator]) };
    return svg(
      "g",
      attributes,
      svg("path", { d: path }),
      !isThumbnail && svg("path", { class: "reach", d: path }),
      arrow && svg("path", { class: "arrow", d: arrow }),
    );
  });
  const vertices = geometry.vertices.map(({ name, label, x, y }) => {
    const lines = label.map((line, i) =>
      svg("text", { y: (i - (label.length - 1) / 2) * 1.15 * font_size }, line),
    );
    const body = svg("rect", { class: "body", ...outline(radius, false) });
    const marks = svg("g", { class: "marks" });
    const group = svg("g", { class: "vertex", transform: `translate(${x} ${y})` }, body, marks);
    if (!isThumbnail) group.append(svg("title", {}, name), ...lines);
    return { group, body, marks };
  });
  const [below, above] = [svg("g", { class: "below" }), svg("g", { class: "above" })];
  const layer = svg("g", { "font-size": font_size }, ...vertices.map(({ group }) => group));
  const lines = svg("g");
  edges.forEach((edge) => lines.append(edge));
  fill(root, below, lines, layer, above);
  [below, above].forEach((part) => set(part, { "aria-hidden": "true" }));
  return { geometry, unit, vertices, edges, below, above };
}

/** @typedef {ReturnType<typeof drawBoard>} Picture */

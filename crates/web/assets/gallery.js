/** Boards worth a look, each with a game and a picture. */

import { call } from "./api.js";
import { button, byId, fill, html, svg, typed } from "./dom.js";
import { drawBoard } from "./picture.js";

/** @import { Drawing, Setup } from "./types.js" */
/** @typedef {Setup & {title: string, seats?: string[]}} Exhibit */

/** @type {Record<string, Exhibit[]>} */
const SHELVES = {
  "Cycle games": [
    { game: "mac", board: "gp(7,2)", title: "Generalized Petersen" },
    { game: "mac", board: "petersen", title: "Petersen graph" },
    {
      game: "mac",
      board: "sp(6,3)",
      title: "Against the mirror",
      seats: ["person", "mirror"],
    },
    { game: "mac", board: "frucht", title: "Frucht graph" },
    { game: "aac", board: "wheel(7)", title: "Wheel" },
    { game: "aac", board: "jahangir(3,4)", title: "Jahangir graph" },
  ],
  "Relator games": [
    { game: "rel", board: "dihedral(5)", title: "Dihedral group" },
    { game: "rel", board: "quaternion", title: "Quaternion group" },
    { game: "rel", board: "product(cyclic(5),cyclic(4))", title: "Two cyclic groups" },
    { game: "rel", board: "dihedral(7)", title: "Three players", players: 3 },
    { game: "rav", board: "dicyclic(3)", title: "Dicyclic group" },
    {
      game: "rav",
      board: "symmetric(4)",
      title: "Against a policy",
      seats: ["involution", "person"],
    },
  ],
  "Feedback and geography": [
    { game: "feedback", board: "triangular(4)", title: "Triangular grid" },
    { game: "feedback", board: "torus(4,6)", title: "Torus" },
    { game: "feedback", board: "torus(2,5)", title: "Doubled edges" },
    { game: "feedback", board: "feedback_gk(2)", title: "No kernel to win by" },
    { game: "edge-geography", board: "grid(5,5)", title: "Grid" },
    { game: "vertex-geography", board: "hexgrid(4,7)", title: "Hexagonal grid" },
  ],
  "Colouring games": [
    { game: "lcs", board: "grid(3,5)", title: "Grid" },
    { game: "lcs-connected", board: "king(2,7)", title: "King's graph" },
    { game: "lcs-scoring", board: "cycle(9)", title: "Cycle" },
    { game: "domination", board: "matched_spider(4,path(3))", title: "Spider" },
    { game: "connected-domination", board: "hypercube(3)", title: "Cube" },
    {
      game: "hex",
      board: "king(4,6)",
      title: "Two terminals",
      terminals: ["(0,0)", "(3,5)"],
    },
  ],
  "Positional games": [
    { game: "maker-maker", board: "mnk(3,3,3)", title: "Noughts and crosses" },
    { game: "maker-breaker", board: "mnk(5,5,4)", title: "Four in a row" },
    { game: "total-domination", board: "prism(4)", title: "Total domination" },
  ],
  "Other games": [
    { game: "node-kayles", board: "grid(3,5)", title: "Node Kayles" },
    { game: "node-kayles", board: "path(9)", title: "Dawson's chess" },
    { game: "arc-kayles", board: "grid(3,4)", title: "Cram" },
    { game: "gen", board: "dihedral(4)", title: "Generate" },
    { game: "dng", board: "cyclic(12)", title: "Do not generate" },
  ],
};

/**
 * The setup that a game starts with.
 * @param {string} game
 * @returns {Setup}
 */
export function firstBoard(game) {
  const exhibits = Object.values(SHELVES).flat();
  const { board, terminals } = exhibits.find((exhibit) => exhibit.game === game) ?? exhibits[0];
  return { game, board, terminals };
}

/** @param {(setup: Setup, seats: string[]) => void} choose */
export function offerGallery(choose) {
  const dialog = typed("gallery", HTMLDialogElement);
  /** @type {{board: string, picture: SVGSVGElement}[]} */
  const blank = [];
  /** @param {Exhibit} exhibit */
  const card = ({ title, seats = [], ...setup }) => {
    const picture = svg("svg", { class: "picture thumbnail", "aria-hidden": "true" });
    blank.push({ board: setup.board, picture });
    const open = () => {
      dialog.close();
      choose(setup, seats);
    };
    const caption = html("code", {}, `${setup.game} on `, html("span", {}, setup.board));
    return button(
      { class: "card", title: setup.board },
      open,
      picture,
      html("strong", {}, title),
      caption,
    );
  };
  const shelves = Object.entries(SHELVES).flatMap(([title, exhibits]) => [
    html("h3", {}, title),
    html("div", { class: "shelf" }, ...exhibits.map(card)),
  ]);
  fill(byId("shelves"), ...shelves);
  byId("open-gallery").addEventListener("click", async () => {
    dialog.showModal();
    for (let next; dialog.open && (next = blank.shift());) {
      /** @type {Drawing | undefined} A card works without its picture. */
      const drawing = await call("board", { board: next.board }).catch(() => undefined);
      if (drawing) drawBoard(next.picture, drawing);
    }
  });
}

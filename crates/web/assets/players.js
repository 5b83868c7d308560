/** How the players are told apart: by six colours and six shapes, paired anew for every six players. */

import { set } from "./dom.js";

/** How round each corner is, clockwise from the top left. */
export const DISC = [1, 1, 1, 1];
export const SQUARE = [0.3, 0.3, 0.3, 0.3];
const SHAPES = [DISC, SQUARE, [1, 1, 0, 0], [1, 0, 1, 0], [0, 0, 1, 1], [0, 1, 0, 1]];

/** @param {number} player */
export const hue = (player) => ((player - 1) % 6) + 1;

/** @param {number} player */
export const shape = (player) => SHAPES[(player - 1 + Math.floor((player - 1) / 6)) % 6];

/**
 * Gives an element a player's colour and shape, for the style sheet. Nobody's is a grey square.
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {number} player
 */
export function wear(element, player) {
  set(element, { "data-player": player && hue(player) });
  const corners = player ? shape(player).map((round) => `${50 * round}%`) : ["0"];
  element.style.setProperty("--corner", corners.join(" "));
  return element;
}

/**
 * Who makes the move that follows so many.
 * @param {Pick<import("./types.js").Position, "turns" | "players">} position
 * @param {number} ply
 */
export const playerAt = ({ turns, players }, ply) => turns?.[ply] ?? (ply % players) + 1;

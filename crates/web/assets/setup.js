/** What a game keeps of its options and its players when the board or the rules change. */

import { has, label, OPTIONS } from "./catalogue.js";

/** @import { Policy, Setup } from "./types.js" */

/**
 * The setup without the options that no longer fit, and a sentence about each of those.
 * @param {Setup} setup
 * @param {string[]} [names] The vertices, if the board is new.
 */
export function carryOptions(setup, names) {
  /** @type {Setup & Record<string, any>} */
  const kept = { ...setup };
  const notices = [];
  for (const { name, kind } of OPTIONS.filter(({ name }) => kept[name] !== undefined)) {
    const values = [kept[name]].flat();
    const holdsVertices = ["vertex", "vertices", "pair"].includes(kind);
    const missing = holdsVertices && names ? values.find((v) => !names.includes(v)) : undefined;
    if (has(setup.game, name) && missing === undefined) continue;
    const cause = has(setup.game, name)
      ? `${setup.board} has no vertex ${missing}`
      : `${setup.game} has no such option`;
    notices.push(`“${label(name)}” is no longer ${values.join(", ")}: ${cause}.`);
    delete kept[name];
  }
  return { setup: kept, notices };
}

/** @param {string} seat */
export const isPolicy = (seat) => !["person", "perfect"].includes(seat);

/**
 * The seats with perfect play in place of each policy that does not fit, and a sentence about those.
 * @param {string[]} wanted
 * @param {Policy[]} policies
 * @param {Setup} setup
 * @param {string[]} names The players'.
 */
export function carrySeats(wanted, policies, { game, board }, names) {
  /** @type {string[]} */
  const notices = [];
  const seats = wanted.slice(0, names.length).map((seat, i) => {
    const fits = policies.some(({ name, player }) => name === seat && player === i + 1);
    if (!isPolicy(seat) || fits) return seat;
    const cause = `${names[i]} has no policy \`${seat}\` in this game of ${game} on ${board}`;
    notices.push(`${cause}, so perfect play takes that seat.`);
    return "perfect";
  });
  return { seats, notices };
}

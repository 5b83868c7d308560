/** The games and their options, as the server lists them. */

/** @type {import("./types.js").Catalogue} */
export const catalogue = await (await fetch("api/catalogue")).json();

/** @param {string} name */
export const gameNamed = (name) => catalogue.games.find((game) => game.name === name);

/** @type {(game: string, keyword: string) => boolean} Whether a game has an option. */
export const has = (game, keyword) => !!gameNamed(game)?.keywords.includes(keyword);

/** @type {Record<string, string | undefined>} The controls whose labels are not their options' names. */
const LABELS = {
  players: "Number of players",
  at_least: "Alice must score",
  first: "Who begins",
  bias: "Moves in a turn",
  turns: "Order of turns",
  misere: "Whoever cannot move",
  time: "Time to search",
  directed: "Pairs are arcs",
  keep_parallel: "Keep parallel edges",
};

/** @param {string} option */
export const label = (option) =>
  LABELS[option] ?? option[0].toUpperCase() + option.slice(1).replaceAll("_", " ");

/** The options that fix a game before its moves. */
export const OPTIONS = catalogue.keywords.filter(({ kind }) => kind !== "moves");

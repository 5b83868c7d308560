/** The games and their options, as the server lists them. */

/** @type {import("./types.js").Catalogue} */
export const catalogue = await (await fetch("api/catalogue")).json();

/** @param {string} name */
export const gameNamed = (name) => catalogue.games.find((game) => game.name === name);

/** @type {(game: string, keyword: string) => boolean} Whether a game has an option. */
export const has = (game, keyword) => !!gameNamed(game)?.keywords.includes(keyword);

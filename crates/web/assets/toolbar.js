/**
 * The toolbar that chooses the game, the board, and how a file is read. It names the game in play, or
 * one that was refused for as long as the refusal is shown, so that it can be corrected.
 */

import { Fault } from "./api.js";
import { catalogue, has } from "./catalogue.js";
import { display, onChoice } from "./controls.js";
import { byId, fill, html, input, onSubmit, say, select, set } from "./dom.js";
import { begin, latestPlan } from "./match.js";
import { faultParts, plain } from "./messages.js";
import { report, state } from "./state.js";

/** @import { Game, Setup } from "./types.js" */

/** @param {Game} game */
function caption({ title, name }) {
  return title.toLowerCase().replace(" ", "-") === name ? title : `${title} (${name})`;
}

/**
 * Lists the games in a menu.
 * @param {HTMLSelectElement} menu
 */
export function listGames(menu) {
  /** @param {Game} game */
  const shelf = (game) => (has(game.name, "turns") ? 1 : has(game.name, "start") ? 0 : 2);
  const groups = ["Token games", "Colouring games", "Other games"].map((label, i) => {
    const members = catalogue.games.filter((game) => shelf(game) === i);
    return html("optgroup", { label }, ...members.map((g) => new Option(caption(g), g.name)));
  });
  fill(menu, ...groups);
}

const named = () => state.refusal?.draft?.play ?? state.shown?.plan.setup;

export function offerToolbar() {
  listGames(select("game"));
  const families = catalogue.families.map(([call, summary]) => new Option(summary, call));
  fill(byId("families"), ...families);
  onSubmit("choose", openTyped);
  onChoice(select("game"), () => input("board").reportValidity() && openTyped());
  byId("reading").addEventListener("change", reread);
  onSubmit("reading", reread);
}

/** @param {Pick<Setup, "board" | "file">} board */
function openBoard({ board, file }) {
  const game = select("game").value || catalogue.games[0].name;
  begin({ ...(latestPlan()?.setup ?? named()), game, board, file }, { carry: true });
}

/** The board in the field is a file while the file's name stands there. */
function openTyped() {
  const board = input("board").value;
  const setups = [named(), latestPlan()?.setup];
  openBoard({ board, file: setups.find((setup) => setup?.board === board)?.file });
}

/** @param {File} file */
export async function openFile(file) {
  const limit = catalogue.file_bytes;
  if (file.size > limit) {
    const message = `${file.name} has ${file.size} bytes, and the page reads ${limit}`;
    return report(new Fault({ message, help: "the command line takes larger files" }));
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  openBoard({ board: file.name, file: { base64, index: 0 } });
}

function reread() {
  const { board = "", file } = named() ?? {};
  if (!file || !input("file-index").reportValidity()) return;
  const reading = {
    index: input("file-index").valueAsNumber - 1,
    format: input("file-format").value.trim() || undefined,
    directed: input("file-directed").checked || undefined,
    keep_parallel: input("file-parallel").checked || undefined,
  };
  openBoard({ board, file: { ...file, ...reading } });
}

export function renderToolbar() {
  const setup = named();
  if (!setup || state.pending) return;
  const { game, board, file } = setup;
  display(select("game"), game);
  display(input("board"), board);
  set(byId("board"), { "aria-invalid": !!state.refusal?.draft?.play && "true" });
  byId("reading").hidden = !file;
  display(input("file-index"), `${(file?.index ?? 0) + 1}`);
  display(input("file-format"), file?.format ?? "");
  display(input("file-directed"), !!file?.directed);
  display(input("file-parallel"), !!file?.keep_parallel);

  const { plan, drawing } = state.shown ?? {};
  const survey = file?.base64 === plan?.setup.file?.base64 ? drawing?.file : undefined;
  const { graphs, more, fault } = survey ?? {};
  set(byId("file-index"), { max: graphs });
  say("file-count", graphs ? `of ${more ? "the first " : ""}${graphs.toLocaleString("en")}` : "");
  const rest = fault && {
    ...fault,
    message: `Reading stopped after graph ${graphs}: ${fault.message}`,
  };
  say("file-fault", ...(rest ? faultParts(new Fault(rest)) : []));
  const notes = state.shown?.drawing.notes.map((note) => `Note: ${plain(note)}.`);
  say("notes", notes?.join(" "));
}

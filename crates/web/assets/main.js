/** Puts the page together: what is rendered from the state, and the buttons and keys that change it. */

import { followAddress, writeAddress } from "./address.js";
import { advise, cancelSearches } from "./advice.js";
import { serverReturns, Unreachable } from "./api.js";
import { BoardView } from "./board.js";
import { byId, say, set } from "./dom.js";
import { offerGallery } from "./gallery.js";
import { amend, begin, latestPlan, play, showPlay, step } from "./match.js";
import { renderMessages } from "./messages.js";
import { renderOptions } from "./options.js";
import { renderPanel } from "./panel.js";
import { prover, renderResults } from "./results.js";
import { acceptFiles, offerExports } from "./share.js";
import { report, state, watch } from "./state.js";
import { cancelSweep } from "./survey.js";
import { offerSweeps, renderSweepForm, showSweep } from "./sweep.js";
import { offerTheme } from "./theme.js";
import { offerToolbar, openFile, renderToolbar } from "./toolbar.js";

const board = new BoardView((move) => void play(move));
/** @type {typeof state.shown} */
let drawn;
let isAway = false;

function render() {
  const { view, shown, pending } = state;
  for (const name of ["play", "sweep"]) {
    set(byId(name), { hidden: name !== view, "aria-busy": `${pending}` });
    set(byId(`show-${name}`), { "aria-pressed": `${name === view}` });
  }
  set(byId("play"), { "data-ply": shown?.plan.ply, "data-thinking": shown?.thinking });
  if (view === "sweep") [renderSweepForm, renderResults].forEach((part) => part());
  else renderPlay();
  renderMessages();
}

function renderPlay() {
  const { shown, pending } = state;
  renderToolbar();
  if (pending) say("shared", "");
  else if (shown) renderOptions(shown);
  if (!shown || shown === drawn) return;
  drawn = shown;
  board.render(shown);
  renderPanel(shown);
}

/** When a server that went away is back, the page takes up its address again. */
async function reconnect() {
  const isLost = () => state.refusal?.error instanceof Unreachable;
  if (isAway || !isLost()) return;
  isAway = true;
  await serverReturns();
  isAway = false;
  if (isLost()) followAddress();
}

/** @type {Record<string, () => void>} */
const actions = {
  "show-play": () => showPlay(),
  "show-sweep": showSweep,
  undo: () => step(-1),
  redo: () => step(1),
  restart: () => state.shown?.plan.line.length && begin(state.shown.plan.setup),
  go: () => state.shown?.thinking || amend({}, { thinking: true }),
  hints: () => amend({ hints: !latestPlan()?.hints }),
  why: () => amend({ why: !latestPlan()?.why }),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);

document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  if (document.querySelector("dialog[open]") || ctrlKey || metaKey || altKey) return;
  if (key === "Escape" && state.view === "play") cancelSearches();
  else if (key === "Escape") [cancelSweep, () => prover.cancel()].forEach((cancel) => cancel());
  if (state.view !== "play" || (target instanceof Element && target.closest("input, select")))
    return;
  Object.keys(actions)
    .filter((id) => byId(id).getAttribute("aria-keyshortcuts") === key?.toUpperCase())
    .forEach((id) => actions[id]());
});

offerTheme();
offerToolbar();
offerSweeps();
offerGallery((setup, seats) => begin(setup, { seats }));
offerExports();
acceptFiles((file) => void openFile(file).catch(report));
[render, writeAddress, advise, reconnect].forEach(watch);
addEventListener("popstate", followAddress);
followAddress();

/** Puts the page together: the two views, the address bar, the theme and the shortcuts. */

import { showFault } from "./api.js";
import { BoardView } from "./board.js";
import { catalogue, gameNamed } from "./catalogue.js";
import { byId, fill, say, set } from "./dom.js";
import { firstBoard, offerGallery } from "./gallery.js";
import { playLink, readLink, sweepLink } from "./link.js";
import { Match } from "./match.js";
import { renderPanel } from "./panel.js";
import { SetupForms } from "./setup.js";
import { acceptFiles, offerExports } from "./share.js";
import { SweepView } from "./sweep.js";

/** @param {unknown} error */
const failed = (error) => showFault(byId("fault"), error);
const match = new Match(byId("progress"), render, failed);
const forms = new SetupForms(match, failed);
const board = new BoardView((move) => match.play(move));
const sweep = new SweepView((setup) => {
  show("play");
  forms.begin(setup);
  byId("show-play").focus();
}, writeAddress);

function render() {
  const { shown, loading } = match;
  set(byId("play"), {
    "aria-busy": `${loading}`,
    "data-ply": shown?.plan.ply,
    "data-thinking": shown?.thinking,
  });
  if (loading) {
    fill(byId("fault"));
    say("shared", "");
  }
  if (!shown) return;
  board.render(shown);
  renderPanel(match, shown, gameNamed(shown.plan.setup.game)?.rules ?? "");
  forms.render(shown);
  if (!loading) writeAddress();
}

/** Keeps the address bar on what is shown, so that a reload or a bookmark comes back to it. */
function writeAddress() {
  const swept = byId("play").hidden && sweep.setup;
  const setup = swept || match.shown?.plan.setup;
  if (!setup) return;
  const link = (swept ? sweepLink(swept) : match.shown && playLink(match.shown.plan)) ?? "#";
  if (link !== (location.hash || "#")) history.replaceState(null, "", link);
  document.title = `${setup.game} on ${setup.board} – graphgames`;
}

function readAddress() {
  try {
    const { plan, sweep: swept } = readLink(location.hash);
    if (swept && JSON.stringify(swept) !== JSON.stringify(sweep.setup)) void sweep.run(swept);
    if (plan) forms.display(plan.setup);
    // The computer must not move a linked position on before it has been seen.
    if (plan) void match.open(plan, { paused: plan.ply > 0 });
    reveal(swept ? "sweep" : "play");
  } catch (error) {
    set(byId("play"), { "aria-busy": "false" });
    failed(error);
  }
}

/** @param {"play" | "sweep"} view */
function reveal(view) {
  for (const name of ["play", "sweep"]) {
    byId(name).hidden = name !== view;
    set(byId(`show-${name}`), { "aria-pressed": `${name === view}` });
  }
  if (view === "sweep") sweep.introduce();
  else if (!match.plan) forms.begin(firstBoard("mac"));
  if (!match.loading) writeAddress();
}

/**
 * Changes the view as a step that the browser's Back button undoes.
 * @param {"play" | "sweep"} view
 */
function show(view) {
  if (byId(view).hidden) history.pushState(null, "");
  reveal(view);
}

/** @param {boolean} dark */
function setTheme(dark) {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  set(byId("theme"), { "aria-pressed": `${dark}` });
}

/** @type {Record<string, () => void>} */
const actions = {
  "show-play": () => show("play"),
  "show-sweep": () => show("sweep"),
  theme: () => setTheme(document.documentElement.dataset.theme !== "dark"),
  undo: () => match.step(-1),
  redo: () => match.step(1),
  restart: () => match.plan && void match.open({ ...match.plan, line: [], ply: 0 }),
  go: () => void match.think(),
  hints: () => match.toggle("hints"),
  why: () => match.toggle("why"),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);

document.addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (event.key === "Escape") (byId("play").hidden ? sweep : match).cancel();
  if (typing || event.ctrlKey || event.metaKey || event.altKey || byId("play").hidden) return;
  const key = event.key.toUpperCase();
  Object.keys(actions)
    .filter((id) => byId(id).ariaKeyShortcuts === key)
    .forEach((id) => actions[id]());
});

const scheme = matchMedia("(prefers-color-scheme: dark)");
setTheme(scheme.matches);
scheme.addEventListener("change", () => setTheme(scheme.matches));

match.seconds = Math.min(match.seconds, catalogue.seconds);
offerGallery((setup, seats) => forms.begin(setup, { seats }));
offerExports(match, failed);
acceptFiles((file) => {
  show("play");
  forms.openFile(file).catch(failed);
});
addEventListener("hashchange", readAddress);
readAddress();

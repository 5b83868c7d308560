/** Files that come in, and links and figures that go out. */

import { call } from "./api.js";
import { byId, html, input, say } from "./dom.js";
import { playLink } from "./link.js";
import { badge, drawnReason } from "./marks.js";
import { request } from "./match.js";
import { report, state } from "./state.js";

/** @import { Setup } from "./types.js" */

/** The hints' signs in a figure, where TeX must be able to set them. */
const SIGNS = { wins: "+", best: "*", draws: "=", loses: "-", worse: "", unknown: "?" };

/**
 * Hands over each file that is chosen, or dropped anywhere on the page.
 * @param {(file: File) => void} open
 */
export function acceptFiles(open) {
  const chooser = input("file");
  byId("open-file").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) open(chooser.files[0]);
    chooser.value = "";
  });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      const transfer = event.dataTransfer;
      if (!transfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop" && transfer.files.length) open(transfer.files[0]);
    });
  }
}

export function offerExports() {
  byId("link").addEventListener("click", () => void copyLink());
  for (const control of document.querySelectorAll("button")) {
    const { format } = control.dataset;
    if (format) control.addEventListener("click", () => download(format).catch(report));
  }
}

async function copyLink() {
  if (!state.shown) return;
  if (!playLink(state.shown)) return say("shared", "The file is too large for a link.");
  try {
    await navigator.clipboard.writeText(location.href);
    say("shared", "The link to this position is copied.");
  } catch {
    say("shared", "The address bar holds the link to this position.");
  }
}

/**
 * Saves the position with the hints and the reason that are on the board.
 * @param {string} format
 */
async function download(format) {
  const { shown } = state;
  if (!shown) return;
  const [hints, reason] = [shown.plan.hints ? shown.hints : undefined, drawnReason(shown)];
  const badges = hints?.moves.map((hint) => [hint.vertex, badge(hint, { signs: SIGNS })]);
  // One example of each kind of mark explains the others.
  const kinds = new Map(hints?.moves.map((hint) => [hint.verdict, hint]));
  const key = [...kinds.values()].map((hint) => `${badge(hint, { signs: SIGNS })}: ${hint.text}`);
  const sentences = [
    hints?.summary,
    hints && `Each move has its value, as in ${key.join("; ")}.`,
    reason?.text,
  ];
  const advice = { badges, sentences: sentences.filter(Boolean), reasons: reason ? [reason] : [] };
  save(await call("export", { ...request(shown), ...advice, format }), shown.plan.setup, format);
}

/**
 * Saves a file that is named after the game and the board.
 * @param {string} text
 * @param {Setup} setup
 * @param {string} format
 */
export function save(text, { game, board }, format) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  const stem = `${game} ${board}`
    .match(/[a-z0-9]+/gi)
    ?.join("-")
    .slice(0, 60);
  html("a", { href, download: `${stem}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

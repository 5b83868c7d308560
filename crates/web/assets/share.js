/** Files that come in, and links and figures that go out. */

import { call } from "./api.js";
import { byId, html, input, say } from "./dom.js";
import { playLink } from "./link.js";

/** @import { Match } from "./match.js" */
/** @import { Setup } from "./types.js" */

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

/**
 * @param {Match} match
 * @param {(error: unknown) => void} failed
 */
export function offerExports(match, failed) {
  byId("link").addEventListener("click", () => void copyLink(match));
  for (const control of document.querySelectorAll("button")) {
    const { format } = control.dataset;
    if (format) control.addEventListener("click", () => download(match, format).catch(failed));
  }
}

/** @param {Match} match */
async function copyLink({ shown }) {
  if (!shown) return;
  if (!playLink(shown.plan)) return say("shared", "The file is too large for a link.");
  try {
    await navigator.clipboard.writeText(location.href);
    say("shared", "The link to this position is copied.");
  } catch {
    say("shared", "The address bar holds the link to this position.");
  }
}

/**
 * @param {Match} match
 * @param {string} format
 */
async function download({ shown, request }, format) {
  if (!shown) return;
  const { setup } = shown.plan;
  save(await call("export", { ...request, format }), setup, format);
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

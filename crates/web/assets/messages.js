/** Errors and notices, in the page's own terms. They stand below the toolbar of the view that is open. */

import { Fault } from "./api.js";
import { label } from "./catalogue.js";
import { button, byId, fill, html, say } from "./dom.js";
import { change, state } from "./state.js";

/** @type {typeof state.refusal} */
let shown;

/**
 * The library's advice names options as the command does. This gives them their controls' labels.
 * @param {string} advice
 */
export function plain(advice) {
  /** @type {(all: string, flag: string) => string} */
  const relabel = (_, flag) => `“${label(flag.replaceAll("-", "_"))}”`;
  return advice.replace(/(?<=^|[\s(])--([a-z][a-z-]+)/g, relabel);
}

/**
 * Sets what a message has between backquotes as code.
 * @param {string} message
 */
function quoting(message) {
  return message.split(/`([^`]+)`/).map((part, i) => (i % 2 ? html("code", {}, part) : part));
}

/** @param {unknown} error */
export function faultParts(error) {
  const { message, help, place } =
    error instanceof Fault ? error : new Fault({ message: `${error}` });
  const [before, at, after] = place ?? [];
  return [
    html("strong", {}, ...quoting(message)),
    place && html("code", {}, before, html("mark", {}, at || " "), after),
    help && html("span", {}, ...quoting(plain(help))),
  ];
}

function dismiss() {
  byId(state.view === "play" ? "board" : "sweep-board").focus({ preventScroll: true });
  void change(async () => ({}));
}

export function renderMessages() {
  const { view, refusal, notices } = state;
  const [box, toolbar] = [byId("messages"), byId(view === "play" ? "choose" : "sweep-form")];
  if (toolbar.nextElementSibling !== box) toolbar.after(box);
  say("notices", ...notices.map((notice) => html("p", {}, ...quoting(notice))));
  if (refusal === shown) return;
  shown = refusal;
  if (!refusal) return fill(byId("fault"));
  const hasWayBack = !!(view === "play" ? state.shown : state.sweep);
  fill(byId("fault"), ...faultParts(refusal.error), hasWayBack && button({}, dismiss, "Dismiss"));
  byId("fault").scrollIntoView({ block: "nearest" });
}

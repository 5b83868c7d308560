/**
 * The address bar and the browser's history. An entry of the history also keeps what a link cannot:
 * the moves that can be redone, and a file of any size.
 */

import { Unreachable } from "./api.js";
import { playLink, readLink, sweepLink } from "./link.js";
import { open, showPlay } from "./match.js";
import { change, state, update } from "./state.js";
import { runSweep } from "./survey.js";

/** @type {{place?: object, asked: number, steps: number}} What the address was last made from. */
let written = { asked: 0, steps: 0 };

export function writeAddress() {
  const { view, shown, sweep, pending, refusal, asked, steps } = state;
  const place = view === "play" ? shown?.plan : sweep?.setup;
  // An address that could not be followed for want of the server waits for it.
  if (!place || pending || refusal?.error instanceof Unreachable) return;
  if (place === written.place && asked === written.asked) return;
  const [plan, setup] = "setup" in place ? [place, place.setup] : [undefined, place];
  const link = ("setup" in place ? shown && playLink(shown) : sweepLink(place)) ?? "#";
  history[steps === written.steps ? "replaceState" : "pushState"]({ link, plan }, "", link);
  document.title = `${setup.game} on ${setup.board} – graphgames`;
  written = { place, asked, steps };
}

export function followAddress() {
  const origin = "address";
  try {
    const kept = history.state?.link === (location.hash || "#") && history.state.plan;
    /** @type {ReturnType<typeof readLink>} */
    const { plan, sweep, notices } = kept ? { plan: kept } : readLink(location.hash);
    if (sweep && !state.shown) update({ view: "sweep" });
    if (sweep) runSweep(sweep, { origin, notices });
    // The computer must not move a linked position on before it has been seen.
    else if (plan) void open(plan, { origin, notices, thinking: plan.ply ? false : undefined });
    else showPlay(origin);
  } catch (error) {
    void change(() => Promise.reject(error), { origin });
  }
}

/** The changes of the sweep on the page. The last few sweeps are kept, so that Back solves nothing again. */

import { catalogue } from "./catalogue.js";
import { byId } from "./dom.js";
import { Searches } from "./progress.js";
import { change, report, same, state, update } from "./state.js";

/** @import { Origin, Run, SweepEvent, SweepSetup } from "./types.js" */

const KEPT = 12;
/** The time for each board, unless a sweep has its own. */
export const SECONDS = Math.min(2, catalogue.seconds);

const searches = new Searches(byId("sweep-progress"), cancelSweep, byId("sweep-run"));
/** @type {Run[]} The latest first. */
let runs = [];

/**
 * Shows a sweep. If the server refuses it, the last one stays.
 * @param {SweepSetup} wanted
 * @param {{origin?: Origin, notices?: string[], afresh?: boolean}} [how]
 */
export function runSweep(wanted, { origin, notices = [], afresh } = {}) {
  const value = wanted.value === "winner" ? undefined : wanted.value;
  const setup = {
    ...wanted,
    value,
    seconds: wanted.seconds === SECONDS ? undefined : wanted.seconds,
  };
  /** @param {Run} run */
  const serves = (run) =>
    same(run.setup, setup) && (run.summary || (run === state.sweep && !run.failed));
  /** @param {AbortSignal} signal */
  const prepare = async (signal) => {
    const sweep = (!afresh && runs.find(serves)) || (await start(setup, signal));
    if (!sweep || signal.aborted) return {};
    if (sweep !== state.sweep) searches.stop(state.sweep);
    runs = [sweep, ...runs.filter((run) => !same(run.setup, setup))].slice(0, KEPT);
    const step = state.view !== "sweep" || !same(state.sweep?.setup, setup);
    return { view: /** @type {const} */ ("sweep"), sweep, notices, step };
  };
  void change(prepare, { origin, draft: { sweep: setup } });
}

/**
 * Starts a sweep, and gives it once the server is at work on a case that can be played.
 * @param {SweepSetup} setup
 * @param {AbortSignal} signal
 * @returns {Promise<Run | undefined>} Nothing, if it is cancelled before that.
 */
function start(setup, signal) {
  /** @type {Run} */
  const run = { setup, cells: [] };
  signal.addEventListener("abort", () => searches.stop(run));
  return new Promise((accept, refuse) => {
    /** @param {SweepEvent} event */
    const result = ({ cell, ...facts }) => {
      Object.assign(run, facts);
      if (cell) run.cells.push(cell);
      if (cell?.setup || run.summary) accept(run);
      if (run === state.sweep) update();
    };
    /** @param {{waiting: boolean}} progress */
    const progress = ({ waiting }) => {
      if (run.plan) accept(run);
      // It may be waiting for the very sweep that it is to replace.
      else if (waiting && run !== state.sweep) searches.stop(state.sweep);
    };
    const request = { ...setup, seconds: setup.seconds ?? SECONDS };
    searches.run("sweep", request, { doing: "Solving", result, progress, key: run }).then(
      () => {
        run.ended = true;
        accept(undefined);
        update();
      },
      (error) => {
        run.ended = run.failed = true;
        refuse(error);
        if (run === state.sweep) report(error);
      },
    );
  });
}

export function cancelSweep() {
  searches.stopAll();
}

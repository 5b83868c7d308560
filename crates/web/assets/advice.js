/** Keeps those searches running that the game on the page calls for, and no others. */

import { call } from "./api.js";
import { byId } from "./dom.js";
import { learn, play, request, seat } from "./match.js";
import { Searches } from "./progress.js";
import { isPolicy } from "./setup.js";
import { report, state, update } from "./state.js";

/** @import { Policy, Setup, Shown } from "./types.js" */

/** The least time that a position stays before the computer's move, so that the eye can follow. */
const PAUSE_MS = 350;
const TASKS = /** @type {const} */ (["reply", "hints", "reasons"]);
const DOING = { reply: "Thinking", hints: "Finding hints", reasons: "Finding reasons" };

const searches = new Searches(byId("progress"), cancelSearches, byId("go"));
/** @type {unknown[]} What the running searches depend on. */
let premises = [];
/** When the computer may move, and the timer that waits for it. */
let [due, timer] = [0, 0];
/** @type {{setup?: Setup, controller?: AbortController}} The search for a setup's policies. */
let fitting = {};

export function advise() {
  const { shown, view, pending } = state;
  clearTimeout(timer);
  if (!shown) return;
  const { plan, position, thinking, reply } = shown;
  const present = [position, plan.seconds, seat(plan, position.mover)];
  if (present.some((premise, i) => premise !== premises[i])) searches.stopAll();
  premises = present;
  const isLive = view === "play" && !position.ending;
  const wanted = {
    reply: thinking,
    hints: !thinking && plan.hints,
    reasons: !thinking && plan.why,
  };
  for (const task of TASKS) {
    const isMissing = !shown[task] && !shown.missed[task] && !searches.has(task);
    if (!isLive || !wanted[task]) searches.stop(task);
    else if (isMissing && !pending) void search(task, shown);
  }
  if (isLive && thinking && reply && !pending) {
    timer = setTimeout(async () => {
      await play(reply.move, { origin: "computer", note: reply.note ?? undefined });
      learn(position, { thinking: false, reply: undefined });
    }, due - performance.now());
  }
  if (!shown.policies && fitting.setup !== plan.setup) void findPolicies(plan.setup);
}

/**
 * @param {typeof TASKS[number]} task
 * @param {Shown} shown
 */
async function search(task, shown) {
  const { plan, position } = shown;
  const policy = task === "reply" ? [seat(plan, position.mover)].find(isPolicy) : undefined;
  if (task === "reply") due = performance.now() + PAUSE_MS;
  /** @param {any} found */
  const result = (found) => {
    const given = [...(state.shown?.given ?? [])];
    if (task === "reasons") given[plan.ply] = found.found;
    learn(position, { [task]: found, given });
  };
  try {
    await searches.run(task, { ...request(shown), policy }, { doing: DOING[task], result });
  } catch (error) {
    giveUp(task === "reply" ? TASKS : [task], "The search failed.");
    report(error);
  }
}

/** @param {Setup} setup */
async function findPolicies(setup) {
  fitting.controller?.abort();
  const controller = new AbortController();
  fitting = { setup, controller };
  /** @type {Policy[] | undefined} The seats can do without them. */
  const policies = await call("policies", setup, controller).catch(() => undefined);
  if (fitting.controller === controller) fitting = {};
  if (policies && state.shown?.plan.setup === setup)
    update({ shown: { ...state.shown, policies } });
}

/**
 * Leaves these tasks undone until the user's next change.
 * @param {readonly string[]} tasks
 * @param {string} cause
 */
function giveUp(tasks, cause) {
  if (!state.shown) return;
  const { position, missed } = state.shown;
  const causes = Object.fromEntries(tasks.map((task) => [task, cause]));
  learn(position, { thinking: false, reply: undefined, missed: { ...causes, ...missed } });
}

/** Stops every search, and leaves the position as it is. */
export function cancelSearches() {
  searches.stopAll();
  giveUp(TASKS, "The search was cancelled.");
}

/**
 * The page's one state. The controls, the address and the picture are all rendered from it.
 *
 * What is on the page changes only through `change`, once the server has accepted it. What is learnt
 * later about the same thing, such as a hint or a sweep's next cell, comes through `update`.
 */

/** @import { Draft, Origin, State } from "./types.js" */

/** @type {State} */
const current = { view: "play", notices: [], pending: false, asked: 0, steps: 0 };
/** @type {Readonly<State>} */
export const state = current;

/** @type {(() => void)[]} */
const watchers = [];
/** @type {AbortController | undefined} */
let coming;

/** @param {() => void} watcher Runs after every change. */
export function watch(watcher) {
  watchers.push(watcher);
}

/** @param {Partial<State>} [facts] */
export function update(facts) {
  Object.assign(current, facts);
  watchers.forEach((watcher) => watcher());
}

/**
 * Shows an error that no change caused.
 * @param {unknown} error
 */
export function report(error) {
  update({ refusal: { error } });
}

/**
 * Makes a change if it can be prepared, and otherwise only shows why not. A later one replaces it.
 * @param {(signal: AbortSignal) => Promise<Partial<State> & {step?: boolean}>} prepare With `step`
 *   the change is one that Back undoes.
 * @param {{origin?: Origin, draft?: Draft}} [how]
 */
export async function change(prepare, { origin = "user", draft } = {}) {
  coming?.abort();
  const { signal } = (coming = new AbortController());
  // The computer's move must not take away a message, or what a user is typing.
  const isAsked = origin !== "computer";
  update({ pending: true, asked: state.asked + Number(isAsked) });
  const isBlank = !state.shown && !state.sweep;
  const outcome = await prepare(signal).then(
    ({ step, ...next }) => ({
      ...(isAsked && { refusal: undefined, notices: [] }),
      ...next,
      steps: state.steps + Number(!!step && origin === "user" && !isBlank),
    }),
    (error) => ({ refusal: { error, draft: origin === "user" || isBlank ? draft : undefined } }),
  );
  if (signal.aborted) return;
  coming = undefined;
  update({ ...outcome, pending: false });
}

/**
 * Whether two pieces of data are equal. A field that is undefined counts as missing.
 * @type {(a: any, b: any) => boolean}
 */
export const same = (a, b) =>
  a === b ||
  (a instanceof Object &&
    b instanceof Object &&
    Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key])));

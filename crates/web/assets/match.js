/** The changes of the game on the page: to another setup, to another position, and of its advice. */

import { call, Fault, Unreachable } from "./api.js";
import { catalogue, has } from "./catalogue.js";
import { firstBoard } from "./gallery.js";
import { playerAt } from "./players.js";
import { carryOptions, carrySeats, isPolicy } from "./setup.js";
import { change, same, state, update } from "./state.js";

/** @import { Drawing, Origin, Plan, Policy, Position, Setup, Shown } from "./types.js" */

/**
 * @typedef {object} How
 * @property {Origin} [origin]
 * @property {boolean} [thinking] Whether the computer moves next. By default it does on its turn.
 * @property {string} [note] What the computer says about the last move.
 * @property {string[]} [notices]
 * @property {boolean} [carry] Whether the options that do not fit are left out, and not refused.
 * @property {boolean} [step] Whether Back undoes it even if the setup stays.
 */

/** @type {{plan: Plan, how: How} | undefined} The change on its way, on which the next one builds. */
let coming;

export const latestPlan = () => coming?.plan ?? state.shown?.plan;

/** @param {Setup} setup */
const boardOf = ({ board, file }) => ({ board, file });

/**
 * Who plays for `player`: `person`, `perfect` or the name of a policy.
 * @param {Plan} plan
 * @param {number} player
 */
export function seat({ seats }, player) {
  return seats[player - 1] ?? (player === 1 ? "person" : "perfect");
}

/** @param {Plan} plan */
export const searchTime = (plan) => plan.seconds ?? Math.min(10, catalogue.seconds);

/**
 * What the server needs to know of a position. With the last reasons shown, it keeps to them.
 * @param {Pick<Shown, "plan" | "given">} shown
 */
export function request({ plan, given }) {
  const { setup, line, ply, why } = plan;
  const reasons = why ? given.slice(0, ply + 1).findLast(Boolean) : undefined;
  return { ...setup, after: line.slice(0, ply), seconds: searchTime(plan), reasons };
}

/**
 * Adds to what is known of a position, if it is still on the page.
 * @param {Position} position
 * @param {Partial<Shown>} facts
 */
export function learn(position, facts) {
  if (state.shown?.position === position) update({ shown: { ...state.shown, ...facts } });
}

/**
 * Goes to a position. If the server refuses it, the last one stays.
 * @param {Plan} plan
 * @param {How} [how]
 */
export async function open(plan, how = {}) {
  const attempt = (coming = { plan, how });
  const isNew = !same(plan.setup, state.shown?.plan.setup);
  /** @param {AbortSignal} signal */
  const prepare = async (signal) => {
    const { shown, notices } = await loadAnyBoard(plan, how, signal);
    const step = isNew || how.step || state.view !== "play";
    const said = how.origin !== "computer" && { notices: [...(how.notices ?? []), ...notices] };
    return { view: /** @type {const} */ ("play"), shown, step, ...said };
  };
  await change(prepare, { origin: how.origin, draft: isNew ? { play: plan.setup } : undefined });
  if (coming === attempt) coming = undefined;
}

/**
 * A game that does not fit the open board gets one of its own. A file is never dropped so.
 * @type {typeof load}
 */
async function loadAnyBoard(plan, how, signal) {
  try {
    return await load(plan, how, signal);
  } catch (error) {
    const [{ game, board, file }, old] = [plan.setup, state.shown?.plan.setup];
    const isRefusal = error instanceof Fault && !(error instanceof Unreachable);
    if (!isRefusal || !how.carry || file || board !== old?.board || game === old.game) throw error;
    const setup = { ...plan.setup, ...firstBoard(game) };
    const { shown, notices } = await load({ ...plan, setup }, how, signal);
    const back = `Back returns to ${old.game} on ${board}.`;
    return {
      shown,
      notices: [`The board is now ${setup.board}: ${error.message}. ${back}`, ...notices],
    };
  }
}

/**
 * Asks the server for whatever the page does not know of a plan.
 * @param {Plan} wanted
 * @param {How} how
 * @param {AbortSignal} signal
 * @returns {Promise<{shown: Shown, notices: string[]}>}
 */
async function load(wanted, how, signal) {
  const board = boardOf(wanted.setup);
  const known = state.shown && same(boardOf(state.shown.plan.setup), board) && state.shown.drawing;
  /** @type {Drawing} */
  const drawing = known || (await call("board", board, { signal }));
  const { setup, notices } = how.carry
    ? carryOptions(wanted.setup, known ? undefined : drawing.names)
    : { setup: { ...wanted.setup }, notices: [] };
  if (has(setup.game, "terminals")) {
    setup.terminals ??= [0, -1].map((end) => drawing.names.at(end) ?? "");
  }

  const old = state.shown && same(state.shown.plan.setup, setup) ? state.shown : undefined;
  const parting = old?.plan.line.findIndex((move, i) => move !== wanted.line[i]) ?? -1;
  const given = old?.given.slice(0, parting < 0 ? undefined : parting + 1) ?? [];
  const asked = request({ plan: { ...wanted, setup }, given });
  const here = old && same(request(old).after, asked.after) ? old : undefined;
  /** @type {Position} */
  const position = here?.position ?? (await call("position", asked, { signal }));
  /** @type {Policy[] | undefined} Unless a seat needs them, they come later. */
  const policies =
    old?.policies ??
    (wanted.seats.some(isPolicy) ? await call("policies", setup, { signal }) : undefined);
  const seating = carrySeats(wanted.seats, policies ?? [], setup, position.names);

  // A link may have spelt several moves as one word.
  const line = [...position.after.map((step) => step.move), ...wanted.line.slice(wanted.ply)];
  const ply = position.after.length;
  const plan = { ...wanted, setup: old?.plan.setup ?? setup, seats: seating.seats, line, ply };
  if (plan.why && !here) given[ply] = position.held;
  // What a limit left open is searched again, perhaps with more time.
  const isAgain = here?.plan.seconds !== plan.seconds || here?.plan.hints !== plan.hints;
  const shown = {
    plan,
    drawing,
    position,
    policies,
    given,
    drawn: old?.drawn,
    hints: isAgain && here?.hints?.stopped ? undefined : here?.hints,
    reasons: plan.why && here?.plan.seconds === plan.seconds ? here?.reasons : undefined,
    missed: {},
    note: how.note ?? here?.note,
    thinking: !position.ending && (how.thinking ?? seat(plan, position.mover) !== "person"),
  };
  return { shown, notices: [...notices, ...seating.notices] };
}

/**
 * Starts a game with the present players. The game in progress goes on if its setup is this one.
 * @param {Setup} setup
 * @param {How & {seats?: string[]}} [how]
 */
export function begin(setup, { seats, ...how } = {}) {
  const plan = latestPlan() ?? { setup, seats: [], line: [], ply: 0, hints: false, why: false };
  const goesOn = state.shown && how.carry && same(setup, state.shown.plan.setup);
  if (goesOn) return amend(state.shown?.plan ?? {}, how);
  const fresh = { ...plan, setup, seats: seats ?? plan.seats, line: [], ply: 0 };
  void open(fresh, { step: plan.line.length > 0, ...how });
}

/**
 * Changes something besides the position. The computer goes on as it was.
 * @param {Partial<Plan>} changes
 * @param {How} [how]
 */
export function amend(changes, how) {
  const plan = latestPlan();
  const before = coming?.how ?? { thinking: state.shown?.thinking };
  if (plan) void open({ ...plan, ...changes }, { ...before, origin: "user", ...how });
}

/** @param {Origin} [origin] */
export function showPlay(origin) {
  if (state.shown) amend({}, { origin });
  else begin(firstBoard("mac"), { origin });
}

/**
 * @param {string} move
 * @param {How} [how]
 */
export async function play(move, how) {
  const { shown, pending } = state;
  if (!shown || pending || (shown.thinking && how?.origin !== "computer")) return;
  const line = [...shown.plan.line.slice(0, shown.plan.ply), move];
  await open({ ...shown.plan, line, ply: line.length }, how);
}

/**
 * Shows the position after so many moves of the line. The computer goes on only from its end.
 * @param {number} ply
 */
export function jump(ply) {
  const plan = latestPlan();
  if (plan) void open({ ...plan, ply }, { thinking: ply < plan.line.length ? false : undefined });
}

/**
 * Undoes or redoes the moves up to a person's turn, or one move if only the computer plays.
 * @param {-1 | 1} direction
 */
export function step(direction) {
  const plan = latestPlan();
  if (!plan || !state.shown) return;
  const { position } = state.shown;
  const end = direction < 0 ? 0 : plan.line.length;
  const watched = position.names.every((_, i) => seat(plan, i + 1) !== "person");
  let { ply } = plan;
  if (ply === end) return;
  do ply += direction;
  while (ply !== end && !watched && seat(plan, playerAt(position, ply)) !== "person");
  jump(ply);
}

/** The game on the page: what is shown, and what the server is being asked about it. */

import { call } from "./api.js";
import { has } from "./catalogue.js";
import { Searches } from "./progress.js";

/** @import { Drawing, Hints, Plan, Policy, Position, Reasons, Reply, Setup, Shown } from "./types.js" */

/** The least time that a position stays before the computer's move, so that the eye can follow. */
const PAUSE_MS = 350;

/** @param {Setup} setup */
const boardOf = ({ board, file }) => ({ board, file });
/** @type {(a: unknown, b: unknown) => boolean} */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Who plays for `player`: `person`, `perfect` or the name of a policy.
 * @param {Plan} plan
 * @param {number} player
 */
export function seat({ seats }, player) {
  return seats[player - 1] ?? (player === 1 ? "person" : "perfect");
}

/**
 * @param {Plan} plan
 * @param {number} ply
 */
function isPersons(plan, ply) {
  return seat(plan, (ply % (plan.setup.players ?? 2)) + 1) === "person";
}

export class Match {
  /** @type {Shown | undefined} */
  shown;
  /** The time for each search. */
  seconds = 10;
  /** @type {{plan: Plan, controller: AbortController} | undefined} The position on its way. */
  #coming;
  /** The policies of the last setup, once the server has named them. */
  #policies = Promise.resolve();
  #fitting = new AbortController();
  /** Ends the wait before the computer's move. */
  #waiting = new AbortController();
  #searches;
  #changed;
  #failed;

  /**
   * @param {HTMLElement} progress
   * @param {() => void} changed
   * @param {(error: unknown) => void} failed
   */
  constructor(progress, changed, failed) {
    this.#searches = new Searches(progress, () => this.cancel());
    this.#changed = changed;
    this.#failed = failed;
  }

  get loading() {
    return this.#coming !== undefined;
  }

  /** The latest plan, though it may not be shown yet. */
  get plan() {
    return this.#coming?.plan ?? this.shown?.plan;
  }

  /** The request for the position that is shown. */
  get request() {
    const { setup, line, ply } = this.shown?.plan ?? {};
    return { ...setup, after: line?.slice(0, ply), seconds: this.seconds };
  }

  /**
   * Goes to a position. If that fails, the last one stays.
   * @param {Plan} plan
   * @param {{paused?: boolean, note?: string, failed?: (error: unknown) => void}} [how]
   */
  async open(plan, { paused = false, note = "", failed = this.#failed } = {}) {
    this.#coming?.controller.abort();
    this.#stop();
    const coming = { plan, controller: new AbortController() };
    this.#coming = coming;
    this.#changed();
    try {
      const loaded = await this.#load(plan, coming.controller.signal);
      const kept = same(this.shown?.plan.setup, loaded.plan.setup)
        ? this.shown?.policies
        : undefined;
      this.shown = { ...loaded, policies: kept, note, thinking: false };
      this.#coming = undefined;
      if (!kept) this.#policies = this.#findPolicies(loaded.plan.setup);
      this.#proceed(paused);
    } catch (error) {
      if (coming.controller.signal.aborted) return;
      this.#coming = undefined;
      this.#proceed(true);
      failed(error);
    }
  }

  /**
   * @param {Plan} plan
   * @param {AbortSignal} signal
   */
  async #load(plan, signal) {
    const board = boardOf(plan.setup);
    const known = this.shown && same(boardOf(this.shown.plan.setup), board) && this.shown.drawing;
    /** @type {Drawing} */
    const drawing = known || (await call("board", board, { signal }));
    const setup = { ...plan.setup };
    if (has(setup.game, "terminals")) {
      setup.terminals ??= [0, -1].map((end) => drawing.names.at(end) ?? "");
    }
    /** @type {Position} */
    const position = await call(
      "position",
      { ...setup, after: plan.line.slice(0, plan.ply) },
      { signal },
    );
    signal.throwIfAborted();
    // A link may have spelt several moves as one word.
    const line = [...position.after.map((step) => step.move), ...plan.line.slice(plan.ply)];
    return { plan: { ...plan, setup, line, ply: position.after.length }, drawing, position };
  }

  /** @param {Setup} setup */
  async #findPolicies(setup) {
    this.#fitting.abort();
    this.#fitting = new AbortController();
    const { signal } = this.#fitting;
    /** @type {Policy[] | undefined} */
    const policies = await call("policies", setup, { signal }).catch(() => undefined);
    const { shown } = this;
    if (!policies || !shown || !same(shown.plan.setup, setup)) return;
    /** @type {(name: string, i: number) => boolean} */
    const fits = (name, i) =>
      name === "person" || policies.some((p) => p.name === name && p.player === i + 1);
    shown.policies = policies;
    shown.plan.seats = shown.plan.seats.map((name, i) => (fits(name, i) ? name : "perfect"));
    this.#changed();
  }

  /** @param {boolean} paused Whether the computer waits to be asked. */
  #proceed(paused) {
    const { shown } = this;
    if (shown && !paused && !isPersons(shown.plan, shown.plan.ply)) this.think();
    this.#advise();
  }

  /** Lets the computer make the next move. */
  async think() {
    const { shown } = this;
    if (!shown || shown.thinking || shown.position.ending || this.loading) return;
    this.#stop();
    const { signal } = this.#waiting;
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const policy = () =>
      [seat(shown.plan, shown.position.mover)].find((s) => !["person", "perfect"].includes(s));
    shown.thinking = true;
    this.#changed();
    if (policy()) await this.#policies;
    /** @type {Reply | undefined} */
    let reply;
    const request = { ...this.request, policy: policy() };
    const done =
      !signal.aborted && (await this.#search("reply", request, (found) => (reply = found)));
    if (done) await pause;
    if (signal.aborted) return;
    shown.thinking = false;
    if (reply) this.play(reply.move, reply.note ?? "");
    else this.#changed();
  }

  /** Asks for the hints and reasons that are wanted and missing. */
  #advise() {
    const { shown } = this;
    if (shown && !shown.thinking && !shown.position.ending && !this.loading) {
      /** @type {(task: string, wanted: boolean, keep: (found: any) => void) => void} */
      const ask = (task, wanted, keep) => {
        if (!wanted || this.#searches.has(task)) return;
        void this.#search(task, this.request, (found) => {
          keep(found);
          this.#changed();
        }).then(this.#changed);
      };
      const { plan, hints, reasons } = shown;
      ask("hints", plan.hints && !hints, (/** @type {Hints} */ found) => (shown.hints = found));
      ask(
        "reasons",
        plan.why && !reasons,
        (/** @type {Reasons} */ found) => (shown.reasons = found),
      );
    }
    this.#changed();
  }

  /** @type {(task: string, request: object, result: (found: any) => void) => Promise<boolean>} */
  #search(task, request, result) {
    return this.#searches.run(task, request, result).catch((error) => {
      this.#failed(error);
      return false;
    });
  }

  /** @param {string} task */
  isSearching(task) {
    return this.#searches.has(task);
  }

  #stop() {
    this.#searches.stopAll();
    this.#waiting.abort();
    this.#waiting = new AbortController();
    if (this.shown) this.shown.thinking = false;
  }

  /** Stops every search, and leaves the position as it is. */
  cancel() {
    this.#stop();
    this.#changed();
  }

  /**
   * @param {string} move
   * @param {string} [note] What the computer says about it.
   */
  play(move, note) {
    if (!this.shown || this.shown.thinking || this.loading) return;
    const { plan } = this.shown;
    const line = [...plan.line.slice(0, plan.ply), move];
    void this.open({ ...plan, line, ply: line.length }, { note });
  }

  /**
   * Shows the position after so many moves of the line. The computer goes on only from its end.
   * @param {number} ply
   */
  jump(ply) {
    const { plan } = this;
    if (plan) void this.open({ ...plan, ply }, { paused: ply < plan.line.length });
  }

  /**
   * Undoes or redoes the moves up to a person's turn, or one move if only the computer plays.
   * @param {-1 | 1} direction
   */
  step(direction) {
    const { plan } = this;
    if (!plan) return;
    const end = direction < 0 ? 0 : plan.line.length;
    const watched = Array.from({ length: plan.setup.players ?? 2 }).every(
      (_, i) => !isPersons(plan, i),
    );
    let { ply } = plan;
    if (ply === end) return;
    do ply += direction;
    while (ply !== end && !watched && !isPersons(plan, ply));
    this.jump(ply);
  }

  /** @param {number} reason Which one to put on the board. */
  draw(reason) {
    if (this.shown) this.shown.drawn = reason;
    this.#changed();
  }

  /** @param {"hints" | "why"} advice */
  toggle(advice) {
    const { plan, shown } = this;
    if (!plan || !shown) return;
    const wanted = !plan[advice];
    [plan[advice], shown.plan[advice]] = [wanted, wanted];
    this.#searches.stop(advice === "why" ? "reasons" : advice);
    // What a limit left open is searched again, perhaps with more time.
    if (advice === "hints" && shown.hints?.stopped) shown.hints = undefined;
    if (advice === "why") shown.reasons = undefined;
    this.#advise();
  }
}

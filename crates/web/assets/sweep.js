/** The sweep view: one game along a family of boards, and the rule that fits. */

import { showFault } from "./api.js";
import { gameNamed, has } from "./catalogue.js";
import { button, byId, fill, html, input, onSubmit, say, select } from "./dom.js";
import { HeatMap } from "./heatmap.js";
import { Searches } from "./progress.js";
import { Prover } from "./prove.js";
import { listGames } from "./setup.js";

/** @import { Setup, SweepEvent, SweepSetup, Summary } from "./types.js" */

/** @type {SweepSetup[]} */
const EXAMPLES = [
  { game: "mac", board: "gp(n,2)", ranges: ["n=5..44"] },
  { game: "rel", board: "dihedral(n)", ranges: ["n=4..33", "players=3"] },
  { game: "mac", board: "sp(n,m)", ranges: ["n=3..18", "m=2..7"] },
  { game: "feedback", board: "torus(m,n)", ranges: ["m=2..6", "n=2..12"] },
  { game: "lcs", board: "grid(m,n)", ranges: ["m=1..3", "n=1..12"] },
];

/** @param {string} game */
const isImpartial = (game) => gameNamed(game)?.scale === "LastMove";

export class SweepView {
  /** @type {SweepSetup | undefined} */
  setup;
  #searches = new Searches(byId("sweep-progress"), () => this.#cancelSweep());
  #prover = new Prover();
  #open;
  #started;

  /**
   * @param {(setup: Setup) => void} open Opens the board of a cell.
   * @param {() => void} started
   */
  constructor(open, started) {
    this.#open = open;
    this.#started = started;
    listGames(select("sweep-game"));
    select("sweep-game").addEventListener("change", () => this.#offerOptions());
    onSubmit("sweep-form", () => void this.run(this.#typed()));
    const examples = EXAMPLES.map((example) =>
      button(
        { class: "quiet code" },
        () => void this.run(example),
        `${example.game} on ${example.board}`,
      ),
    );
    fill(byId("sweep-examples"), html("span", { class: "muted" }, "Examples"), ...examples);
  }

  /** Runs the first example, unless there has been a sweep. */
  introduce() {
    if (!this.setup) void this.run(EXAMPLES[0]);
  }

  #offerOptions() {
    const game = select("sweep-game").value;
    byId("sweep-start-field").hidden = !has(game, "start");
    byId("sweep-value-field").hidden = !isImpartial(game);
    byId("sweep-terminals-field").hidden = !has(game, "terminals");
  }

  /** @returns {SweepSetup} */
  #typed() {
    const game = select("sweep-game").value;
    // A range begins where a name and an equals sign do, so it may hold spaces.
    const ranges = input("sweep-ranges")
      .value.trim()
      .split(/[\s,]+(?=\w+\s*=)/);
    const terminals = input("sweep-terminals").value.trim().split(/\s+/);
    return {
      game,
      board: input("sweep-board").value,
      ranges,
      start: (has(game, "start") && input("sweep-start").value.trim()) || undefined,
      value: isImpartial(game) ? select("sweep-value").value : undefined,
      terminals: has(game, "terminals") && terminals.length === 2 ? terminals : undefined,
    };
  }

  /** @param {SweepSetup} setup */
  #display({ game, board, ranges, start = "", value = "winner", terminals = [] }) {
    [select("sweep-game").value, select("sweep-value").value] = [game, value];
    [input("sweep-board").value, input("sweep-ranges").value] = [board, ranges.join(" ")];
    [input("sweep-start").value, input("sweep-terminals").value] = [start, terminals.join(" ")];
    this.#offerOptions();
    fill(byId("sweep-fault"));
    byId("sweep-results").hidden = true;
    say("sweep-title", `${game} on ${board}`);
    // It holds the rule's place, so that the cells do not jump when that comes.
    fill(
      byId("sweep-rule"),
      html("p", { class: "rule" }, html("span", {}, "Solving…"), html("code", {}, "\u00a0")),
      html("p", { class: "muted" }, "\u00a0"),
    );
  }

  /** @param {SweepSetup} setup */
  async run(setup) {
    this.setup = setup;
    this.#display(setup);
    this.#prover.offer();
    this.#started();
    /** @type {HeatMap | undefined} */
    let map;
    /** @param {SweepEvent} event */
    const show = ({ plan, provable, cell, summary }) => {
      if (plan) map = new HeatMap(plan, gameNamed(setup.game)?.players ?? [], this.#open);
      if (provable) {
        const { family, start } = provable;
        this.#prover.offer({ game: setup.game, board: family, start: start ?? undefined });
      }
      if (cell) map?.add(cell);
      if (summary) fill(byId("sweep-rule"), ...rule(summary));
      if (summary?.pattern) map?.follow(summary.pattern);
      byId("sweep-results").hidden = false;
    };
    try {
      await this.#searches.run(
        "sweep",
        { ...setup, seconds: input("sweep-seconds").valueAsNumber || 2 },
        show,
      );
    } catch (error) {
      showFault(byId("sweep-fault"), error);
      fill(byId("sweep-rule"));
    }
  }

  cancel() {
    this.#prover.cancel();
    this.#cancelSweep();
  }

  #cancelSweep() {
    if (!this.#searches.has("sweep")) return;
    this.#searches.stopAll();
    fill(
      byId("sweep-rule"),
      html("p", { class: "muted" }, "The sweep was cancelled, so no rule is proposed."),
    );
  }
}

/** @param {Summary} summary */
function rule({ pattern, unreached }) {
  const notes = [
    pattern
      ? `A conjecture: it fits ${pattern.checked} boards, which proves nothing beyond them.`
      : "No simple rule has enough evidence here.",
    pattern?.gaps && `${pattern.gaps} more are unknown.`,
    pattern?.exceptions.length && "It leaves out the starred cases.",
    unreached && `The server's time ran out with ${unreached} cases to go.`,
    "Choose a cell to play its board.",
  ];
  return [
    pattern &&
      html(
        "p",
        { class: "rule" },
        html("span", {}, "Proposed rule"),
        html("code", { class: pattern.formula.length > 80 && "long" }, pattern.formula),
      ),
    html("p", { class: "muted" }, notes.filter(Boolean).join(" ")),
  ];
}

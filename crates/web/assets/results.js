/** The results of a sweep: its cells, the rule that fits, and the offer to prove it. */

import { gameNamed } from "./catalogue.js";
import { byId, html, say } from "./dom.js";
import { HeatMap } from "./heatmap.js";
import { begin } from "./match.js";
import { Prover } from "./prove.js";
import { state } from "./state.js";

/** @import { Run, Setup, Summary } from "./types.js" */

export const prover = new Prover();
/** @type {{run: Run, map: HeatMap} | undefined} */
let drawn;

/** @param {Setup} setup */
function openCell(setup) {
  begin(setup);
  byId("show-play").focus();
}

export function renderResults() {
  const run = state.sweep;
  byId("sweep-results").hidden = !run;
  if (!run?.plan) return;
  const { game, board, players = 2 } = run.setup;
  if (drawn?.run !== run) {
    drawn = { run, map: new HeatMap(run.plan, gameNamed(game)?.players ?? [], openCell) };
    const { family, start } = run.provable ?? {};
    prover.offer(family ? { game, board: family, start: start ?? undefined } : undefined);
    say("sweep-title", `${game} on ${board}${players > 2 ? `, ${players} players` : ""}`);
  }
  drawn.map.show(run.cells, run.summary?.pattern);
  say("sweep-rule", ...(run.summary ? rule(run.summary) : standIn(run)));
}

/**
 * What holds the rule's place, so that the cells do not jump when that comes.
 * @param {Run} run
 */
function standIn({ ended, failed }) {
  const cause = `The sweep ${failed ? "broke off" : "was cancelled"}, so no rule is proposed.`;
  return [
    html(
      "p",
      { class: "rule" },
      html("span", {}, ended ? cause : "Solving…"),
      html("code", {}, "\u00a0"),
    ),
    html("p", { class: "muted" }, "\u00a0"),
  ];
}

/** @param {Summary} summary */
function rule({ pattern, unreached }) {
  const notes = [
    pattern
      ? `A conjecture: it fits ${pattern.checked} boards, which proves nothing beyond them.`
      : "No simple rule has enough evidence here.",
    pattern?.gaps && `${pattern.gaps} more are unknown.`,
    pattern?.exceptions.length && "It leaves out the starred cases.",
    pattern &&
      pattern.left_out > pattern.exceptions.length &&
      `It says nothing of ${pattern.left_out} boards.`,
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

/** The panel beside the board: whose turn it is, the moves, the hints and the history. */

import { button, byId, fill, html, say, set, spelt } from "./dom.js";
import { badge, drawnReason } from "./marks.js";
import { seat } from "./match.js";

/** @import { Match } from "./match.js" */
/** @import { Shown } from "./types.js" */

/**
 * @param {Match} match
 * @param {Shown} shown
 * @param {string} rules
 */
export function renderPanel(match, shown, rules) {
  const { plan, position, thinking } = shown;
  renderStatus(shown, rules);
  say("rules", rules);
  renderWords(shown);
  keepingFocus(byId("moves"), () => renderMoves(match, shown));
  keepingFocus(byId("history"), () => renderHistory(match, shown));
  renderAdvice(match, shown);
  // A disabled button would drop the keyboard's focus.
  const idle = {
    undo: !plan.ply,
    redo: plan.ply === plan.line.length,
    restart: !plan.line.length,
    go: thinking || !!position.ending,
  };
  for (const [id, isIdle] of Object.entries(idle)) set(byId(id), { "aria-disabled": `${isIdle}` });
  byId("go").classList.toggle("primary", !idle.go && seat(plan, position.mover) !== "person");
  set(byId("hints"), { "aria-pressed": `${plan.hints}` });
  set(byId("why"), { "aria-pressed": `${plan.why}` });
}

/**
 * Rebuilds a group of buttons without losing the keyboard's place in it.
 * @param {HTMLElement} group
 * @param {() => void} rebuild
 */
function keepingFocus(group, rebuild) {
  const focused = document.activeElement;
  const key = group.contains(focused) ? (focused?.getAttribute("data-key") ?? "") : undefined;
  rebuild();
  if (key === undefined) return;
  const buttons = [...group.querySelectorAll("button")];
  (buttons.find((one) => one.dataset.key === key) ?? buttons[0] ?? group).focus({
    preventScroll: true,
  });
}

/**
 * @param {Shown} shown
 * @param {string} rules They stand in for the last move until there is one.
 */
function renderStatus({ plan, position, thinking, note }, rules) {
  const { ending, names, mover, after, players } = position;
  const who = seat(plan, mover);
  const player = ending ? (ending.winner ?? 1) : mover;
  const headline = ending?.result ?? `${names[mover - 1]} ${thinking ? "is thinking" : "to move"}`;
  set(byId("status"), { "data-player": player && ((player - 1) % 4) + 1 });
  say("status", headline);
  const waiting = !ending && !thinking && who !== "person";
  const podium = ending?.podium.length ? ` The podium is ${ending.podium.join(", ")}.` : "";
  const paused = "The computer is paused. Press Auto move, or move for it.";
  const detail = ending
    ? ending.how + podium
    : waiting
      ? paused
      : (after.length && position.standing) || "";
  const isWord = position.word !== null;
  say("detail", isWord && detail ? sentence(detail) : detail);
  const last = after.at(-1);
  const played = last ? `${names[(after.length - 1) % players]} played ${last.move}.` : rules;
  say("last", isWord ? sentence(played) : played, note && html("span", { class: "caution" }, note));
}

/**
 * A sentence that quotes words of a group.
 * @param {string} text
 */
function sentence(text) {
  return html("span", {}, ...spelt(text, true).childNodes);
}

/** @param {Shown} shown */
function renderWords({ position: { word, after, ending }, drawing }) {
  const element = drawing.names[after.at(-1)?.vertex ?? 0];
  const rows = { Word: after.length ? word : null, Element: element, Relator: ending?.relator };
  const entries = Object.entries(word === null ? {} : rows).flatMap(([label, text]) =>
    text
      ? [
          html(
            "div",
            {},
            html("dt", {}, label),
            html("dd", { id: label.toLowerCase() }, spelt(text, true)),
          ),
        ]
      : [],
  );
  fill(byId("words"), ...entries);
}

/**
 * @param {Match} match
 * @param {Shown} shown
 */
function renderMoves(match, { plan, position, drawing, hints, thinking }) {
  const roomy = plan.hints && !!hints && position.legal.length <= 4;
  byId("moves").classList.toggle("roomy", roomy);
  const moves = position.legal.map(({ move, vertex }, i) => {
    const hint = plan.hints ? hints?.moves[i] : undefined;
    const dead = plan.why && position.dead.includes(vertex);
    const label = [move, hint?.text, dead && "dead to enter"].filter(Boolean).join(", ");
    const attributes = {
      class: hint?.verdict,
      "data-key": move,
      "aria-label": label,
      title: label,
      "aria-disabled": `${thinking}`,
    };
    const value =
      hint && html("small", {}, roomy ? `${badge(hint, true)} ${hint.text}` : badge(hint));
    return button(attributes, () => match.play(move), spelt(move, drawing.group), value);
  });
  fill(
    byId("moves"),
    ...moves,
    position.ending && html("span", { class: "muted" }, "The game is over."),
  );
}

/**
 * @param {Match} match
 * @param {Shown} shown
 */
function renderHistory(match, { plan, position, drawing }) {
  const entries = plan.line.map((move, i) => {
    const player = (i % position.players) + 1;
    const attributes = {
      class: i < plan.ply ? "quiet" : "quiet undone",
      "data-key": i,
      "data-player": ((player - 1) % 4) + 1,
      "aria-current": i + 1 === plan.ply && "step",
      "aria-label": `Move ${i + 1}, ${position.names[player - 1]}: ${move}`,
    };
    return html(
      "li",
      {},
      button(attributes, () => match.jump(i + 1), spelt(move, drawing.group)),
    );
  });
  fill(byId("history"), ...entries);
  byId("played").hidden = !entries.length;
}

/**
 * @param {Match} match
 * @param {Shown} shown
 */
function renderAdvice(match, shown) {
  const { plan, position, hints, reasons, thinking } = shown;
  const open = !position.ending && !thinking;
  /** @param {string} task */
  const missing = (task) => (match.isSearching(task) ? "Searching…" : "The search was cancelled.");
  say("summary", open && plan.hints ? (hints?.summary ?? missing("hints")) : "");
  const found = (reasons?.found ?? []).map((reason, i, all) => {
    const text = position.word === null ? reason.text : sentence(reason.text);
    const attributes = {
      class: "quiet",
      "data-key": i,
      "aria-pressed": `${reason === drawnReason(shown)}`,
    };
    return all.length > 1 ? button(attributes, () => match.draw(i), text) : html("p", {}, text);
  });
  const dead = "Whoever enters a crossed vertex lets the next player win at once.";
  const notes = [position.dead.length > 0 && dead, reasons ? reasons.note : missing("reasons")];
  const parts =
    open && plan.why ? [...found, ...notes.map((note) => note && html("p", {}, note))] : [];
  keepingFocus(byId("reasons"), () => say("reasons", ...parts));
}

/** The panel beside the board: whose turn it is, the moves, the hints and the history. */

import { button, byId, fill, html, say, set, spelt } from "./dom.js";
import { badge, drawnReason, toldReasons } from "./marks.js";
import { jump, learn, play, seat } from "./match.js";
import { playerAt, wear } from "./players.js";
import { state } from "./state.js";
import { rove, tabStop } from "./steer.js";

/** @import { Shown } from "./types.js" */

["moves", "history", "reasons"].forEach((id) => rove(byId(id)));

/** @param {Shown} shown */
export function renderPanel(shown) {
  const { plan, position, thinking } = shown;
  renderStatus(shown);
  say("rules", position.rules);
  renderWords(shown);
  keepingFocus(byId("moves"), () => renderMoves(shown));
  keepingFocus(byId("history"), () => renderHistory(shown));
  renderAdvice(shown);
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
 * Rebuilds a group of buttons, which is one stop for the Tab key, without losing the place in it.
 * @param {HTMLElement} group
 * @param {() => void} rebuild
 */
function keepingFocus(group, rebuild) {
  const focused = document.activeElement;
  const key = group.contains(focused) ? (focused?.getAttribute("data-key") ?? "") : undefined;
  rebuild();
  tabStop(group, group.querySelector("[aria-current]"));
  if (key === undefined) return;
  const buttons = [...group.querySelectorAll("button")];
  (buttons.find((one) => one.dataset.key === key) ?? buttons[0] ?? group).focus({
    preventScroll: true,
  });
}

/**
 * The rules stand in for the last move until there is one.
 * @param {Shown} shown
 */
function renderStatus({ plan, position, thinking, note }) {
  const { ending, names, mover, after, rules } = position;
  const who = seat(plan, mover);
  const player = ending ? (ending.winner ?? 1) : mover;
  const headline = ending?.result ?? `${names[mover - 1]} ${thinking ? "is thinking" : "to move"}`;
  wear(byId("status"), player);
  say("status", headline);
  const waiting = !ending && !thinking && who !== "person";
  const podium = ending?.podium.length ? ` The podium is ${ending.podium.join(", ")}.` : "";
  const paused = "The computer is paused. Press Auto move, or move for it.";
  const standing = [after.length && position.standing, waiting && paused].filter(Boolean).join(" ");
  const detail = ending ? ending.how + podium : standing;
  const isWord = position.word !== null;
  say("detail", isWord && detail ? sentence(detail) : detail);
  const last = after.at(-1);
  const played = last ? `${names[last.player - 1]} played ${last.move}.` : rules;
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

/** @param {Shown} shown */
function renderMoves({ plan, position, drawing, hints, thinking }) {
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
      hint &&
      html("small", {}, roomy ? `${badge(hint, { bare: true })} ${hint.text}` : badge(hint));
    return button(attributes, () => void play(move), spelt(move, drawing.group), value);
  });
  fill(
    byId("moves"),
    ...moves,
    position.ending && html("span", { class: "muted" }, "The game is over."),
  );
}

/** @param {Shown} shown */
function renderHistory({ plan, position, drawing }) {
  const entries = plan.line.map((move, i) => {
    const player = playerAt(position, i);
    const attributes = {
      class: i < plan.ply ? "quiet" : "quiet undone",
      "data-key": i,
      "aria-current": i + 1 === plan.ply && "step",
      "aria-label": `Move ${i + 1}, ${position.names[player - 1]}: ${move}`,
    };
    return html(
      "li",
      {},
      wear(
        button(attributes, () => jump(i + 1), spelt(move, drawing.group)),
        player,
      ),
    );
  });
  fill(byId("history"), ...entries);
  byId("played").hidden = !entries.length;
}

/** @param {Shown} shown */
function renderAdvice(shown) {
  const { plan, position, hints, reasons, thinking, missed } = shown;
  const open = !position.ending && !thinking;
  /** @param {string} task */
  const missing = (task) => missed[task] ?? "Searching…";
  say("summary", open && plan.hints ? (hints?.summary ?? missing("hints")) : "");
  const found = toldReasons(shown).map((reason, i, all) => {
    const text = position.word === null ? reason.text : sentence(reason.text);
    const attributes = {
      class: "quiet",
      "data-key": i,
      "aria-pressed": `${reason === drawnReason(shown)}`,
    };
    const draw = () => learn(state.shown?.position ?? position, { drawn: reason.player });
    return all.length > 1 ? button(attributes, draw, text) : html("p", {}, text);
  });
  const isKernel = drawnReason(shown)?.kind.endsWith("kernel");
  const dead = "Whoever enters a crossed vertex lets the next player win at once";
  const notes = [
    position.dead.length > 0 && `${dead}${isKernel ? ", so a kernel need not count them" : ""}.`,
    reasons ? reasons.note : open && !found.length && missing("reasons"),
  ];
  const isTold = plan.why && (open || found.length > 0);
  const parts = isTold ? [...found, ...notes.map((note) => note && html("p", {}, note))] : [];
  keepingFocus(byId("reasons"), () => say("reasons", ...parts));
}

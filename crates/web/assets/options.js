/** The menus in the panel: who has each seat, and the game's options. */

import { catalogue, has, label } from "./catalogue.js";
import { showMenus } from "./controls.js";
import { byId } from "./dom.js";
import { amend, begin, latestPlan, searchTime, seat } from "./match.js";

/** @import { Menu } from "./controls.js" */
/** @import { Setup, Shown } from "./types.js" */

/** The most players who get a seat of their own on the page. The computer takes any others. */
const SEATS = 12;
const TIMES = [1, 3, 10, 30, 60, 300, 1800];
const BIASES = ["1:1", "1:2", "2:1", "2:2", "1:3", "3:1"];
const TURNS = ["A(AB)", "B(BA)", "A(BBAA)"];

/** @type {(from: number, to: number) => number[]} */
const range = (from, to) => Array.from({ length: Math.max(0, to - from + 1) }, (_, i) => from + i);

/**
 * Numbers as choices, with the present one even if only a link could have asked for it.
 * @type {(offered: number[], present: number | undefined, unit?: string) => string[][]}
 */
const numbers = (offered, present, unit = "") =>
  [...new Set([...offered, ...(present === undefined ? [] : [present])])]
    .sort((a, b) => a - b)
    .map((k) => [`${k}`, `${k}${unit}`]);

/** @type {(offered: string[], present: string | undefined) => string[][]} The same for words. */
const words = (offered, present) =>
  [...new Set([...offered, ...(present ? [present] : [])])].map((word) => [word]);

/** @param {Shown} shown */
export function renderOptions(shown) {
  showMenus(byId("seats"), seats(shown));
  showMenus(byId("options"), options(shown));
}

/**
 * @param {Shown} shown
 * @returns {Menu[]}
 */
function seats({ plan, position, policies = [] }) {
  const names = position.names.slice(0, SEATS);
  return names.map((label, i) => {
    const own = policies.filter((policy) => policy.player === i + 1);
    const policy = own.find(({ name }) => name === seat(plan, i + 1));
    const erratum = policy?.erratum ? ` Erratum: ${policy.erratum}` : "";
    return {
      id: `seat-${i + 1}`,
      label,
      choices: [
        ["person", "A person"],
        ["perfect", "Perfect play"],
        ...own.map(({ name }) => [name, `Policy: ${name}`]),
      ],
      chosen: [seat(plan, i + 1)],
      choose: ([name]) => {
        const seats = names.map((_, k) => (k === i ? name : seat(latestPlan() ?? plan, k + 1)));
        amend({ seats }, { thinking: undefined });
      },
      remark: policy && `${policy.summary} (${policy.source}).${erratum}`,
    };
  });
}

/**
 * @param {Shown} shown
 * @returns {Menu[]}
 */
function options({ plan, position, drawing: { names } }) {
  const {
    game,
    players = 2,
    podium = "standard",
    at_least,
    first = 1,
    bias = "1:1",
    turns,
    misere,
  } = plan.setup;
  const vertices = names.map((name) => [name]);
  /** @param {number[]} numbered */
  const named = (numbered) => numbered.map((v) => names[v]);
  /**
   * @param {string} name
   * @param {string[][]} choices
   * @param {string[]} chosen
   * @param {(values: string[]) => Partial<Setup>} changes
   * @returns {Menu}
   */
  const option = (name, choices, chosen, changes) => ({
    id: name,
    label: label(name),
    choices,
    chosen,
    choose: (values) => {
      if (JSON.stringify(values) === JSON.stringify(chosen)) return amend({});
      begin({ ...(latestPlan() ?? plan).setup, ...changes(values) }, { carry: true });
    },
  });
  const terminals = named(position.terminals);
  const podiums = [
    ["standard", "Standard"],
    ["reverse", "Reverse"],
  ];
  const scores = numbers(
    range(1, position.turns ? names.length : Math.ceil(names.length / 2)),
    at_least,
  );
  const times = [...TIMES.filter((time) => time < catalogue.seconds), catalogue.seconds];
  /** @type {(Menu | false)[]} */
  const menus = [
    position.start !== null &&
      option("start", vertices, named([position.start]), ([start]) => ({ start })),
    has(game, "players") &&
      option("players", numbers(range(2, SEATS), players), [`${players}`], ([k]) =>
        k === "2" ? { players: undefined, podium: undefined } : { players: Number(k) },
      ),
    players > 2 &&
      option("podium", podiums, [podium], ([kind]) => ({
        podium: kind === "standard" ? undefined : kind,
      })),
    ...terminals.map((present, i) => {
      const others = vertices.filter(([name]) => name !== terminals[1 - i]);
      const menu = option("terminals", others, [present], ([v]) => ({
        terminals: (latestPlan()?.setup.terminals ?? terminals).with(i, v),
      }));
      return { ...menu, id: `terminal-${i + 1}`, label: `Terminal ${i + 1}` };
    }),
    has(game, "at_least") &&
      option("at_least", [["", "As much as she can"], ...scores], [`${at_least ?? ""}`], ([k]) => ({
        at_least: k ? Number(k) : undefined,
      })),
    has(game, "anchor") && {
      ...option("anchor", vertices, named(position.anchor), (set) => ({
        anchor: set.length ? set : undefined,
      })),
      multiple: true,
    },
    has(game, "first") &&
      option(
        "first",
        [
          ["1", "Alice"],
          ["2", "Bob"],
        ],
        [`${first}`],
        ([k]) => ({ first: k === "2" ? 2 : undefined, turns: undefined }),
      ),
    has(game, "bias") &&
      option("bias", words(BIASES, bias), [bias], ([moves]) => ({
        bias: moves === "1:1" ? undefined : moves,
        turns: undefined,
      })),
    has(game, "turns") &&
      option("turns", [["", "As above"], ...words(TURNS, turns)], [turns ?? ""], ([word]) => ({
        turns: word || undefined,
        first: undefined,
        bias: undefined,
      })),
    has(game, "misere") &&
      option(
        "misere",
        [
          ["", "Loses"],
          ["1", "Wins (misère)"],
        ],
        [misere ? "1" : ""],
        ([wins]) => ({ misere: wins ? true : undefined }),
      ),
    {
      id: "time",
      label: label("time"),
      choices: numbers(times, searchTime(plan), " s"),
      chosen: [`${searchTime(plan)}`],
      choose: ([time]) => amend({ seconds: Number(time) }),
    },
  ];
  return menus.filter((menu) => menu !== false);
}

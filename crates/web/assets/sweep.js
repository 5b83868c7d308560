/** The form of the sweep view: one game along a family of boards. */

import { Fault } from "./api.js";
import { gameNamed, has, label, OPTIONS } from "./catalogue.js";
import { display } from "./controls.js";
import { button, byId, fill, html, input, onSubmit, select } from "./dom.js";
import { report, state } from "./state.js";
import { runSweep, SECONDS } from "./survey.js";
import { listGames } from "./toolbar.js";

/** @import { SweepSetup } from "./types.js" */

/** @type {SweepSetup[]} */
const EXAMPLES = [
  { game: "mac", board: "gp(n,2)", ranges: ["n=5..44"] },
  { game: "rel", board: "dihedral(n)", ranges: ["n=4..33"], players: 3 },
  { game: "mac", board: "sp(n,m)", ranges: ["n=3..18", "m=2..7"] },
  { game: "feedback", board: "torus(m,n)", ranges: ["m=2..6", "n=2..12"] },
  { game: "lcs", board: "grid(m,n)", ranges: ["m=1..3", "n=1..12"] },
];

/** @type {Record<string, string | undefined>} */
const PLACEHOLDERS = {
  start: "first vertex",
  terminals: "0 {n-1}",
  anchor: "none",
  players: "2",
  first: "1",
  bias: "1:1",
  turns: "(AB)",
};

/** A labelled control for each option. A menu's first choice is the default. */
const fields = OPTIONS.map(({ name, kind, choices }) => {
  const [id, placeholder] = [`sweep-${name}`, PLACEHOLDERS[name]];
  const form = kind === "number" ? { type: "number", min: 0 } : { class: "code" };
  const entries =
    kind === "flag"
      ? [
          ["Loses", ""],
          ["Wins (misère)", "true"],
        ]
      : choices?.map(([word], i) => [label(word), i ? word : ""]);
  const control = entries
    ? html("select", { id }, ...entries.map(([text, value]) => new Option(text, value)))
    : html("input", { id, placeholder, ...form });
  return { name, kind, control, field: html("label", {}, label(name), control) };
});

export function offerSweeps() {
  listGames(select("sweep-game"));
  byId("sweep-value-field").before(...fields.map(({ field }) => field));
  byId("sweep-form").addEventListener("input", offerOptions);
  onSubmit("sweep-form", () => {
    try {
      runSweep(typed(), { afresh: true });
    } catch (error) {
      report(error);
    }
  });
  const examples = EXAMPLES.map((example) =>
    button({ class: "quiet code" }, () => runSweep(example), `${example.game} on ${example.board}`),
  );
  fill(byId("sweep-examples"), html("span", { class: "muted" }, "Examples"), ...examples);
}

/** Goes to the last sweep, or to the first example. */
export function showSweep() {
  runSweep(state.sweep?.setup ?? EXAMPLES[0]);
}

/** Shows the controls that the chosen game has. */
function offerOptions() {
  const game = select("sweep-game").value;
  const isRanked =
    input("sweep-players").valueAsNumber > 2 || /players/.test(input("sweep-ranges").value);
  for (const { name, field } of fields) {
    field.hidden = !has(game, name) || (name === "podium" && !isRanked);
  }
  const [menu, values] = [select("sweep-value"), gameNamed(game)?.values ?? ["winner"]];
  for (const option of menu.options)
    option.disabled = option.hidden = !values.includes(option.value);
  if (!values.includes(menu.value)) menu.value = "winner";
  byId("sweep-value-field").hidden = values.length < 2;
}

/**
 * What an option's control holds. Names part at spaces and commas outside brackets.
 * @param {typeof fields[number]} field
 */
function read({ name, kind, control }) {
  const text = control.value.trim();
  if (kind === "flag") return true;
  if (kind === "number") return Number(text);
  if (kind !== "pair" && kind !== "vertices") return text;
  const names = text.match(/(?:\([^)]*\)|\{[^}]*\}|[^\s,])+/g) ?? [];
  if (kind === "vertices" || names.length === 2) return names;
  throw new Fault({ message: `“${label(name)}” takes two vertices`, help: "part them by a space" });
}

/** @returns {SweepSetup} */
function typed() {
  const given = fields.filter(({ field, control }) => !field.hidden && control.value.trim());
  return {
    game: select("sweep-game").value,
    board: input("sweep-board").value,
    ...Object.fromEntries(given.map((field) => [field.name, read(field)])),
    // A range begins where a name and an equals sign do, so it may hold spaces.
    ranges: input("sweep-ranges")
      .value.trim()
      .split(/[\s,]+(?=\w+\s*=)/),
    value: select("sweep-value").value,
    seconds: input("sweep-seconds").valueAsNumber || undefined,
  };
}

export function renderSweepForm() {
  /** @type {(SweepSetup & Record<string, unknown>) | undefined} */
  const setup = state.refusal?.draft?.sweep ?? state.sweep?.setup;
  if (!setup) return;
  display(select("sweep-game"), setup.game);
  display(input("sweep-board"), setup.board);
  display(input("sweep-ranges"), setup.ranges.join(" "));
  display(select("sweep-value"), setup.value ?? "winner");
  display(input("sweep-seconds"), `${setup.seconds ?? SECONDS}`);
  for (const { name, control } of fields) display(control, [setup[name] ?? []].flat().join(" "));
  offerOptions();
}

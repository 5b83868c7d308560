/** A sweep's results: a strip for one variable, and a table for more. Each cell shows its value. */

import { button, byId, fill, html, set } from "./dom.js";
import { hue } from "./players.js";
import { rove } from "./steer.js";

/** @import { Cell, Params, Pattern, Setup, SweepPlan } from "./types.js" */

const SHADES = 6;
/** @type {(params: Params, names: string[]) => string} */
const spell = (params, names) => names.map((name) => `${name} = ${params[name]}`).join(", ");

export class HeatMap {
  #plan;
  #players;
  /** @type {HTMLButtonElement[]} One for each case. */
  #buttons;
  /** @type {Cell[]} The cases that are done, which come in order. */
  #cells = [];
  /** @type {Set<number>} */
  #values = new Set();
  /** @type {Pattern | undefined} */
  #pattern;

  /**
   * @param {SweepPlan} plan
   * @param {string[]} players The names of the first two.
   * @param {(setup: Setup) => void} open
   */
  constructor(plan, players, open) {
    this.#plan = plan;
    this.#players = players;
    this.#buttons = plan.cases.map((params, i) => {
      const label = `${spell(params, plan.variables)}: not solved yet`;
      const attributes = {
        class: "cell",
        "aria-label": label,
        "aria-disabled": "true",
        tabindex: i ? -1 : 0,
      };
      const choose = () => this.#cells[i]?.setup && open({ ...this.#cells[i].setup });
      return button(attributes, choose);
    });
    const map = this.#layOut();
    rove(map);
    fill(byId("sweep-cells"), map);
    fill(byId("sweep-legend"));
  }

  /**
   * The variable with most values runs across.
   * @returns {HTMLElement}
   */
  #layOut() {
    const { variables, cases } = this.#plan;
    /** @param {string} name */
    const range = (name) => [...new Set(cases.map((params) => params[name]))].sort((a, b) => a - b);
    const across = variables.reduce((best, name) =>
      range(name).length >= range(best).length ? name : best,
    );
    const [columns, others] = [range(across), variables.filter((name) => name !== across)];
    /** @type {Map<string, Map<number, HTMLElement>>} */
    const rows = new Map();
    cases.forEach((params, i) => {
      const row = spell(params, others);
      rows.set(row, (rows.get(row) ?? new Map()).set(params[across], this.#buttons[i]));
    });
    if (rows.size === 1) {
      const items = cases.map((params, i) =>
        html(
          "li",
          {},
          this.#buttons[i],
          html("span", { "aria-hidden": "true" }, `${i ? "" : `${across} = `}${params[across]}`),
        ),
      );
      return html("ol", { class: "strip" }, ...items);
    }
    const head = html(
      "tr",
      {},
      html("th", { scope: "row" }, across),
      ...columns.map((n) => html("th", { scope: "col" }, `${n}`)),
    );
    const body = [...rows].map(([label, cells]) =>
      html(
        "tr",
        {},
        html("th", { scope: "row" }, label),
        ...columns.map((n) => html("td", {}, cells.get(n))),
      ),
    );
    return html("table", { class: "heat" }, html("thead", {}, head), html("tbody", {}, ...body));
  }

  /**
   * Shows what has come since the last time.
   * @param {Cell[]} cells
   * @param {Pattern | null} [pattern]
   */
  show(cells, pattern) {
    cells.slice(this.#cells.length).forEach((cell) => this.#add(cell));
    if (pattern && pattern !== this.#pattern) this.#follow((this.#pattern = pattern));
  }

  /** @param {Cell} cell */
  #add(cell) {
    const { skipped, bounds } = cell;
    // A truth is shown as 1 or 0.
    const value = cell.value === null ? null : Number(cell.value);
    const place = this.#cells.push({ ...cell, value }) - 1;
    const unknown = bounds ? `from ${bounds[0]} to ${bounds[1]}` : "unknown";
    const meaning = skipped ?? (value === null ? unknown : this.#meaning(value));
    const label = `${spell(this.#plan.cases[place], this.#plan.variables)}: ${meaning}`;
    const kind = skipped ? "skipped" : value === null ? "open" : "";
    set(this.#buttons[place], {
      class: `cell ${kind}`,
      "aria-label": label,
      title: label,
      "aria-disabled": `${!!skipped}`,
    });
    fill(this.#buttons[place], skipped ? "–" : `${value ?? "?"}`);
    const isNew = value !== null && !this.#values.has(value);
    if (isNew) this.#values.add(value);
    // A new value may stretch the scale.
    for (let i = isNew ? 0 : place; i <= place; i++)
      set(this.#buttons[i], this.#paint(this.#cells[i].value));
    if (isNew || value === null) this.#explain();
  }

  /** @param {number} value */
  #meaning(value) {
    if (this.#plan.field === "a_perfect") return value ? "A-perfect" : "not A-perfect";
    if (this.#plan.field !== "winner") return `${this.#plan.field} ${value}`;
    return value ? `${this.#players[value - 1] ?? `Player ${value}`} wins` : "draw";
  }

  /** @param {number | null} value */
  #paint(value) {
    if (value === null) return {};
    if (this.#plan.field === "winner") return { "data-winner": value && hue(value) };
    const [least, most] = [Math.min(...this.#values), Math.max(...this.#values)];
    return { "data-shade": Math.round(((value - least) / (most - least || 1)) * (SHADES - 1)) };
  }

  #explain() {
    const values = [...this.#values].sort((a, b) => a - b);
    const named =
      this.#plan.field === "winner"
        ? values
        : new Set([...values.slice(0, 1), ...values.slice(-1)]);
    /** @type {(attributes: import("./dom.js").Attributes, text: string, meaning: string) => HTMLElement} */
    const entry = (attributes, text, meaning) =>
      html(
        "li",
        {},
        html("span", { class: "cell", "aria-hidden": "true", ...attributes }, text),
        meaning,
      );
    fill(
      byId("sweep-legend"),
      ...[...named].map((value) => entry(this.#paint(value), `${value}`, this.#meaning(value))),
      this.#cells.some((cell) => cell.value === null && !cell.skipped) &&
        entry({ class: "cell open" }, "?", "unknown within the limits"),
      this.#cells.some((cell) => cell.skipped) &&
        entry({ class: "cell skipped" }, "–", "no such game"),
    );
  }

  /**
   * Stars the cases that the rule leaves out.
   * @param {Pattern} pattern
   */
  #follow({ exceptions }) {
    const { cases, variables } = this.#plan;
    const left = new Set(exceptions.map((params) => spell(params, variables)));
    cases.forEach((params, i) => {
      if (!left.has(spell(params, variables))) return;
      const label = `${this.#buttons[i].title}; an exception to the rule`;
      this.#buttons[i].append("*");
      set(this.#buttons[i], { "aria-label": label, title: label });
    });
  }
}

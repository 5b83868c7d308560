/** Fields and menus that show the state, without getting in the way of a user who is editing them. */

import { arrange, fill, html } from "./dom.js";
import { same, state } from "./state.js";

/** How long a menu waits for the next key before it takes what has been typed. */
const TYPING_MS = 800;

/** @type {WeakMap<EventTarget, number>} For each control, how many changes came before its last edit. */
const edits = new WeakMap();
document.addEventListener("input", ({ target }) => target && edits.set(target, state.asked), true);

/**
 * Sets a control, unless it holds an edit that has not been sent yet.
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {string | string[] | boolean} value
 */
export function display(control, value) {
  if (state.pending || edits.get(control) === state.asked) return;
  if (control instanceof HTMLSelectElement && Array.isArray(value) && control.multiple) {
    for (const option of control.options) option.selected = value.includes(option.value);
  } else if (control instanceof HTMLInputElement && typeof value === "boolean") {
    control.checked = value;
  } else if (control.value !== `${value}`) control.value = `${value}`;
}

/**
 * Acts on a menu's choice. Keys pass through other values on their way, so it waits for the last.
 * @param {HTMLSelectElement} menu
 * @param {() => void} action
 */
export function onChoice(menu, action) {
  let [isKeyed, timer] = [false, 0];
  const wait = () => (clearTimeout(timer), (timer = setTimeout(act, TYPING_MS)));
  const act = () => (clearTimeout(timer), (timer = 0), action());
  menu.addEventListener("change", () => (isKeyed ? wait() : act()));
  menu.addEventListener("keydown", ({ key }) => {
    isKeyed = key !== "Enter";
    if (timer) (isKeyed ? wait : act)();
  });
  for (const type of ["keyup", "pointerdown"]) menu.addEventListener(type, () => (isKeyed = false));
  menu.addEventListener("blur", () => timer && act());
}

/**
 * @typedef {object} Menu
 * @property {string} id
 * @property {string} label
 * @property {string[][]} choices Each a value, and its text if that differs.
 * @property {string[]} chosen
 * @property {(values: string[]) => void} choose
 * @property {boolean} [multiple]
 * @property {string} [remark] What stands below it.
 */

/** @type {Map<string, {menu: Menu, label: HTMLElement, control: HTMLSelectElement, remark: HTMLElement}>} */
const made = new Map();

/**
 * Puts labelled menus into a form. A menu that is there stays, with its focus and what is being typed.
 * @param {HTMLElement} form
 * @param {Menu[]} menus
 */
export function showMenus(form, menus) {
  const parts = menus.flatMap((menu) => {
    const entry = made.get(menu.id) ?? make(menu);
    const { label, control, remark } = entry;
    if (!control.length || !same(entry.menu.choices, menu.choices)) {
      const edited = edits.get(control) === state.asked && control.value;
      fill(control, ...menu.choices.map(([value, text]) => new Option(text ?? value, value)));
      if (edited) control.value = edited;
    }
    entry.menu = menu;
    [label.textContent, remark.textContent] = [menu.label, menu.remark ?? ""];
    display(control, menu.multiple ? menu.chosen : menu.chosen[0]);
    return menu.remark ? [label, control, remark] : [label, control];
  });
  arrange(form, parts);
}

/** @param {Menu} menu */
function make(menu) {
  const control = html("select", { id: menu.id, multiple: menu.multiple });
  const [label, remark] = [html("label", { for: menu.id }), html("p", { class: "muted" })];
  const entry = { menu, label, control, remark };
  onChoice(control, () => entry.menu.choose([...control.selectedOptions].map((o) => o.value)));
  made.set(menu.id, entry);
  return entry;
}

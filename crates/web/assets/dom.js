/** Elements. Text enters the page only as text nodes and attribute values, never as markup. */

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | null | undefined | false} Child */

/**
 * Sets attributes. `false` and nothing leave one out.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/**
 * Replaces the children.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(
    ...children.filter((child) => child instanceof Node || typeof child === "string"),
  );
}

/**
 * Gives an element these children. Those that it has already are not moved, so they keep the focus.
 * @param {Element} element
 * @param {Element[]} children
 */
export function arrange(element, children) {
  [...element.children].filter((old) => !children.includes(old)).forEach((old) => old.remove());
  children.forEach((child, i) => {
    if (element.children[i] !== child) element.insertBefore(child, element.children[i] ?? null);
  });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

/**
 * The page's element with this id and class.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typed(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} called ${id}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => typed(id, HTMLElement);
/** @param {string} id */
export const input = (id) => typed(id, HTMLInputElement);
/** @param {string} id */
export const select = (id) => typed(id, HTMLSelectElement);

/**
 * Fills an element, unless nothing would change: a screen reader would repeat a live region.
 * @param {string} id
 * @param {Child[]} children
 */
export function say(id, ...children) {
  const [element, draft] = [byId(id), byId(id).cloneNode()];
  if (draft instanceof Element) fill(draft, ...children.filter(Boolean));
  if (!draft.isEqualNode(element)) element.replaceChildren(...draft.childNodes);
}

/**
 * Runs `action` in place of sending a form.
 * @param {string} id
 * @param {() => void} action
 */
export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * A word of a group in runs, of which every second is an exponent.
 * @param {string} word
 */
export function powers(word) {
  return word.split(/\^(-?\d+)/).map((run, i) => (i % 2 ? run.replace("-", "−") : run));
}

/**
 * A name, with its exponents raised if it is a word of a group.
 * @param {string} name
 * @param {boolean} isWord
 */
export function spelt(name, isWord) {
  const runs = isWord ? powers(name) : [name];
  const parts = runs.map((run, i) => (i % 2 ? html("sup", {}, run) : run));
  return html("bdi", { class: isWord ? "word" : "name" }, ...parts);
}

/** The searches of one view: their progress, and the button that cancels them. */

import { call } from "./api.js";
import { button, fill, html } from "./dom.js";

/** @import { Progress } from "./types.js" */

/**
 * @typedef {object} Search
 * @property {string} doing What the progress bar calls it.
 * @property {(result: any) => void} result
 * @property {(progress: Progress) => void} [progress]
 * @property {unknown} [key] What it is known by, if not its task.
 */

export class Searches {
  /** @type {Map<unknown, {controller: AbortController, text: string}>} */
  #running = new Map();
  #box;
  #heir;
  #text = html("span");

  /**
   * @param {HTMLElement} box
   * @param {() => void} cancel
   * @param {HTMLElement} heir It takes the focus when the button that has it goes.
   */
  constructor(box, cancel, heir) {
    this.#box = box;
    this.#heir = heir;
    fill(
      box,
      html("progress", { "aria-label": "Searching" }),
      this.#text,
      button({}, cancel, "Cancel"),
    );
  }

  /**
   * Runs a task until it ends or is stopped. A quick one never shows the progress bar.
   * @param {string} task
   * @param {object} request
   * @param {Search} how
   */
  async run(task, request, { doing, result, progress, key = task }) {
    this.stop(key);
    const search = { controller: new AbortController(), text: "" };
    const { signal } = search.controller;
    this.#running.set(key, search);
    /** @param {Progress} made */
    const show = (made) => {
      const work = made.waiting
        ? "waiting for other searches"
        : `${made.nodes.toLocaleString("en")} positions`;
      search.text = `${doing}: ${work}, ${made.seconds.toFixed(0)}\u00a0s`;
      this.#show();
      progress?.(made);
    };
    try {
      await call(task, request, { signal, progress: show, result });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.#running.delete(key);
      this.#show();
    }
  }

  /** @param {unknown} key */
  has(key) {
    return this.#running.has(key);
  }

  /** @param {unknown} key */
  stop(key) {
    this.#running.get(key)?.controller.abort();
    this.#running.delete(key);
    this.#show();
  }

  stopAll() {
    [...this.#running.keys()].forEach((key) => this.stop(key));
  }

  #show() {
    const slow = [...this.#running.values()].find((search) => search.text);
    if (!slow && this.#box.contains(document.activeElement))
      this.#heir.focus({ preventScroll: true });
    this.#box.hidden = !slow;
    this.#text.textContent = slow?.text ?? "";
  }
}

/** The searches of one view: their progress, and the button that cancels them. */

import { call } from "./api.js";
import { button, fill, html } from "./dom.js";

export class Searches {
  /** @type {Map<string, {controller: AbortController, text: string}>} */
  #running = new Map();
  #box;
  #text = html("span");

  /**
   * @param {HTMLElement} box
   * @param {() => void} cancel
   */
  constructor(box, cancel) {
    this.#box = box;
    fill(
      box,
      html("progress", { "aria-label": "Searching" }),
      this.#text,
      button({}, cancel, "Cancel"),
    );
  }

  /**
   * Runs a task in place of an earlier run of it. A quick one never shows the progress bar.
   * @template T
   * @param {string} task
   * @param {object} request
   * @param {(result: T) => void} result
   * @returns {Promise<boolean>} Whether it ran to its end.
   */
  async run(task, request, result) {
    this.stop(task);
    const search = { controller: new AbortController(), text: "" };
    const { signal } = search.controller;
    this.#running.set(task, search);
    /** @param {import("./types.js").Progress} progress */
    const progress = ({ waiting, nodes, seconds }) => {
      const work = waiting
        ? "Waiting for other searches"
        : `${nodes.toLocaleString("en")} positions`;
      search.text = `${work}, ${seconds.toFixed(0)} s`;
      this.#show();
    };
    try {
      await call(task, request, { signal, progress, result });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.#running.delete(task);
      this.#show();
    }
    return !signal.aborted;
  }

  /** @param {string} task */
  has(task) {
    return this.#running.has(task);
  }

  /** @param {string} task */
  stop(task) {
    this.#running.get(task)?.controller.abort();
    this.#running.delete(task);
    this.#show();
  }

  stopAll() {
    [...this.#running.keys()].forEach((task) => this.stop(task));
  }

  #show() {
    const slow = [...this.#running.values()].find((search) => search.text);
    this.#box.hidden = !slow;
    this.#text.textContent = slow?.text ?? "";
  }
}

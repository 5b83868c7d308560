/** The theorem for every n, under a sweep whose family is a ring. */

import { button, byId, fill, html } from "./dom.js";
import { Searches } from "./progress.js";
import { save } from "./share.js";
import { report } from "./state.js";

/** @import { Setup, Theorem } from "./types.js" */

export class Prover {
  /** @type {Setup | undefined} */
  #setup;
  #searches = new Searches(byId("prove-progress"), () => this.cancel(), byId("prove"));

  constructor() {
    byId("prove").addEventListener("click", () => void this.#run());
  }

  /**
   * Drops the last proof, and offers to prove this question, if there is one.
   * @param {Setup} [setup]
   */
  offer(setup) {
    this.#setup = setup;
    this.#searches.stopAll();
    byId("sweep-proof").hidden = !setup;
    this.#show(`Look for a theorem about ${setup?.board} for every n.`);
  }

  cancel() {
    if (!this.#searches.has("prove")) return;
    this.#searches.stopAll();
    this.#show("The proof was cancelled.");
  }

  async #run() {
    const setup = this.#setup;
    if (!setup || this.#searches.has("prove")) return;
    this.#show("Proving…");
    try {
      await this.#searches.run("prove", setup, {
        doing: "Proving",
        result: (/** @type {Theorem} */ theorem) => this.#state(setup, theorem),
      });
    } catch (error) {
      this.#show("");
      report(error);
    }
  }

  /**
   * @param {Setup} setup
   * @param {Theorem} theorem
   */
  #state(setup, { text, complete, stopped, notes, certificate }) {
    const cause = stopped ?? "the prover found no strategy that repeats";
    const remarks = [
      !complete && `${certificate ? "Some classes stand" : "Every class stands"}: ${cause}.`,
      certificate && "The checker accepts the proof.",
      ...notes.map((note) => `Note: ${note}.`),
    ];
    const title = complete ? "Theorem" : certificate ? "Partial theorem" : "No theorem";
    this.#show(
      remarks.filter(Boolean).join(" "),
      html("p", { class: "rule" }, html("span", {}, title), html("strong", {}, text)),
      certificate
        ? button({}, () => save(certificate, setup, "json"), "Download certificate")
        : undefined,
    );
  }

  /**
   * @param {string} remark
   * @param {HTMLElement} [theorem]
   * @param {HTMLElement} [download]
   */
  #show(remark, theorem, download) {
    fill(byId("prove-remark"), remark);
    fill(byId("prove-theorem"), theorem);
    fill(byId("prove-download"), download);
  }
}

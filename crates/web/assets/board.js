/** The board on the stage: pointer, keyboard and zoom. */

import { byId, set, typed } from "./dom.js";
import { renderLegend } from "./legend.js";
import { drawMarks, spot } from "./marks.js";
import { drawBoard } from "./picture.js";
import { wear } from "./players.js";
import { steer } from "./steer.js";

/** @import { Picture } from "./picture.js" */
/** @import { Shown } from "./types.js" */
/** @typedef {ReturnType<typeof spot> & {move: string}} Option */

const ZOOM = { step: 1.5, most: 12 };

export class BoardView {
  #root = typed("picture", SVGSVGElement);
  /** @type {Picture | undefined} */
  #picture;
  /** @type {Option[]} */
  #legal = [];
  /** @type {Option | undefined} The move that the keyboard points at, or did last. */
  #cursor;
  /** @type {number | undefined} */
  #token;
  #zoom = 1;
  #play;

  /** @param {(move: string) => void} play */
  constructor(play) {
    this.#play = play;
    this.#root.addEventListener("click", ({ target }) => {
      const clicked = target instanceof Element && target.closest(".legal");
      this.#choose(this.#legal.find(({ element }) => element === clicked));
    });
    this.#root.addEventListener("keydown", (event) => this.#press(event));
    byId("zoom-in").addEventListener("click", () => this.#magnify(this.#zoom * ZOOM.step));
    byId("zoom-out").addEventListener("click", () => this.#magnify(this.#zoom / ZOOM.step));
  }

  /** @param {Shown} shown */
  render(shown) {
    const { drawing, position } = shown;
    if (this.#picture?.geometry !== drawing.geometry) {
      this.#picture = drawBoard(this.#root, drawing);
      [this.#cursor, this.#token] = [undefined, undefined];
      this.#magnify(1);
    }
    [this.#root, byId("legend")].forEach((part) => wear(part, position.mover));
    renderLegend(shown, drawMarks(this.#picture, shown));
    const token =
      position.start === null ? undefined : (position.after.at(-1)?.vertex ?? position.start);
    const picture = this.#picture;
    if (token !== this.#token) this.#follow(picture.vertices[token ?? -1]?.body);
    this.#legal = position.legal.map((step) => ({
      ...spot(picture, position, step),
      move: step.move,
    }));
    this.#token = token;
    const from = this.#cursor ?? drawing.geometry.vertices[0];
    const distances = this.#legal.map(({ x, y }) => Math.hypot(x - from.x, y - from.y));
    this.#point(this.#legal[distances.indexOf(Math.min(...distances))]);
  }

  /** @param {Option | undefined} option */
  #point(option) {
    // A screen reader speaks when the active descendant's id changes.
    set(this.#root, { "aria-activedescendant": option?.id });
    this.#root
      .querySelectorAll("[aria-selected]")
      .forEach((one) => set(one, { "aria-selected": null }));
    if (!option) return;
    this.#cursor = option;
    set(option.element, { id: option.id, "aria-selected": "true" });
  }

  /** @param {Option | undefined} option */
  #choose(option) {
    if (!option) return;
    this.#point(option);
    this.#play(option.move);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const from = this.#legal.findIndex((option) => option === this.#cursor);
    if (from < 0) return;
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      return this.#choose(this.#cursor);
    }
    const turn = { PageDown: 1, PageUp: this.#legal.length - 1 }[event.key];
    if (turn !== undefined) event.preventDefault();
    const to =
      turn === undefined
        ? steer(event, () => this.#legal, from)
        : (from + turn) % this.#legal.length;
    if (to === undefined) return;
    this.#point(this.#legal[to]);
    this.#follow(this.#legal[to].element);
  }

  /**
   * Pans to a part that zooming has put out of view, or near the edge of it.
   * @param {Element | undefined} part
   */
  #follow(part) {
    if (!part) return;
    const viewport = byId("viewport");
    const [frame, box] = [viewport, part].map((element) => element.getBoundingClientRect());
    /** @type {(at: number, side: number) => number} */
    const shift = (at, side) => (Math.abs(at - side / 2) > side / 3 ? at - side / 2 : 0);
    viewport.scrollBy(shift(box.x - frame.x, frame.width), shift(box.y - frame.y, frame.height));
  }

  /**
   * Zooms about the middle of what is in view. The browser's own scrolling pans.
   * @param {number} wanted
   */
  #magnify(wanted) {
    const [viewport, zoom] = [byId("viewport"), Math.min(Math.max(wanted, 1), ZOOM.most)];
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = viewport;
    /** @type {(scroll: number, side: number) => number} */
    const moved = (scroll, side) => ((scroll + side / 2) * zoom) / this.#zoom - side / 2;
    viewport.style.setProperty("--zoom", `${zoom}`);
    viewport.scrollTo(moved(scrollLeft, clientWidth), moved(scrollTop, clientHeight));
    this.#zoom = zoom;
    this.#follow(this.#picture?.vertices[this.#token ?? -1]?.body);
  }
}

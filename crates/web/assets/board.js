/** The board on the stage: pointer, keyboard and zoom. */

import { byId, set, typed } from "./dom.js";
import { renderLegend } from "./legend.js";
import { drawMarks } from "./marks.js";
import { drawBoard } from "./picture.js";
import { wear } from "./players.js";
import { steer } from "./steer.js";

/** @import { Picture } from "./picture.js" */
/** @import { Shown, Step } from "./types.js" */

const ZOOM = { step: 1.5, most: 12 };

export class BoardView {
  #root = typed("picture", SVGSVGElement);
  /** @type {Picture | undefined} */
  #picture;
  /** @type {Step[]} */
  #legal = [];
  /** The vertex that the keyboard points at, or did last. */
  #cursor = 0;
  /** @type {number | undefined} */
  #token;
  #zoom = 1;
  #play;

  /** @param {(move: string) => void} play */
  constructor(play) {
    this.#play = play;
    this.#root.addEventListener("click", ({ target }) => {
      const vertex =
        target instanceof Element && target.closest(".legal")?.getAttribute("data-vertex");
      if (vertex) this.#choose(Number(vertex));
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
      [this.#cursor, this.#token] = [0, undefined];
      this.#magnify(1);
    }
    [this.#root, byId("legend")].forEach((part) => wear(part, position.mover));
    renderLegend(shown, drawMarks(this.#picture, shown));
    const token =
      position.start === null ? undefined : (position.after.at(-1)?.vertex ?? position.start);
    if (token !== this.#token) this.#follow(token);
    [this.#legal, this.#token] = [position.legal, token];
    const { vertices } = drawing.geometry;
    const from = vertices[this.#cursor];
    const distances = this.#legal.map(({ vertex }) =>
      Math.hypot(vertices[vertex].x - from.x, vertices[vertex].y - from.y),
    );
    this.#point(this.#legal[distances.indexOf(Math.min(...distances))]);
  }

  /** @param {Step | undefined} step */
  #point(step) {
    // A screen reader speaks when the active descendant's id changes.
    const id = step && `option-${step.vertex}`;
    set(this.#root, { "aria-activedescendant": id });
    this.#root
      .querySelectorAll("[aria-selected]")
      .forEach((one) => set(one, { "aria-selected": null }));
    if (!step || !this.#picture) return;
    this.#cursor = step.vertex;
    set(this.#picture.vertices[step.vertex].group, { id, "aria-selected": "true" });
  }

  /** @param {number} vertex */
  #choose(vertex) {
    const step = this.#legal.find((step) => step.vertex === vertex);
    this.#point(step);
    if (step) this.#play(step.move);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const [picture, from] = [
      this.#picture,
      this.#legal.findIndex((step) => step.vertex === this.#cursor),
    ];
    if (!picture || from < 0) return;
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      return this.#choose(this.#cursor);
    }
    const turn = { PageDown: 1, PageUp: this.#legal.length - 1 }[event.key];
    if (turn !== undefined) event.preventDefault();
    const points = () => this.#legal.map(({ vertex }) => picture.geometry.vertices[vertex]);
    const to = turn === undefined ? steer(event, points, from) : (from + turn) % this.#legal.length;
    if (to === undefined) return;
    this.#point(this.#legal[to]);
    this.#follow(this.#cursor);
  }

  /**
   * Pans to a vertex that zooming has put out of view, or near the edge of it.
   * @param {number | undefined} vertex
   */
  #follow(vertex) {
    if (vertex === undefined || !this.#picture) return;
    const viewport = byId("viewport");
    const [frame, spot] = [viewport, this.#picture.vertices[vertex].body].map((part) =>
      part.getBoundingClientRect(),
    );
    /** @type {(at: number, side: number) => number} */
    const shift = (at, side) => (Math.abs(at - side / 2) > side / 3 ? at - side / 2 : 0);
    viewport.scrollBy(shift(spot.x - frame.x, frame.width), shift(spot.y - frame.y, frame.height));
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
    this.#follow(this.#token);
  }
}

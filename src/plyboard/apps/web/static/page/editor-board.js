// The game's own picture in the editor: finding its squares, marking them, and zooming.

/** @import { Translator } from "../strings.js" */

import { h, patch, picture } from "../dom.js";
import { translatePicture } from "../phrases.js";

/** @typedef {"wrong" | "picked" | "over" | "cursor"} Mark */

const ZOOMS = [1, 1.5, 2.25, 3.5, 5];
const MOST_SQUARES_UNZOOMED = 200;
const SIDEWAYS_COST = 3; // An arrow key prefers a square straight ahead to a nearer one aside.

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export class EditorBoard {
  #holder = h("div", { class: "zoomed" });
  #zoom = 0;
  /** @type {Map<Mark, string[]>} */
  #marks = new Map();

  /** @param {Translator} t */
  constructor(t) {
    const attributes = { tabindex: 0, role: "application", "aria-label": t("editor-board") };
    this.element = h("div", { class: "board", "data-id": "board", ...attributes }, this.#holder);
  }

  /**
   * @param {string} svg
   * @param {Translator} t
   */
  show(svg, t) {
    const drawn = picture(svg);
    translatePicture(drawn, t);
    // The squares stay the same elements, so that a reply does not end a finger's gesture.
    drawn.querySelector("[data-coord]")?.parentElement?.setAttribute("data-id", "squares");
    patch(this.#holder, [drawn]);
    for (const [name, coords] of this.#marks) this.mark(name, coords);
    if (!this.isLarge) this.zoom(-ZOOMS.length);
  }

  get isLarge() {
    return this.#squares().length > MOST_SQUARES_UNZOOMED;
  }

  get isZoomed() {
    return this.#zoom > 0;
  }

  /** The width of a square in pixels. */
  get squareSize() {
    const { width = 0, height = 0 } = this.#squares()[0]?.getBoundingClientRect() ?? {};
    return Math.min(width, height);
  }

  /**
   * Zoom in or out by some steps, about the middle of what is in view.
   * @param {number} steps
   */
  zoom(steps) {
    const before = ZOOMS[this.#zoom];
    this.#zoom = Math.min(Math.max(this.#zoom + steps, 0), ZOOMS.length - 1);
    const ratio = ZOOMS[this.#zoom] / before;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    this.#holder.style.setProperty("--zoom", String(ZOOMS[this.#zoom]));
    this.element.scrollTo(
      (scrollLeft + clientWidth / 2) * ratio - clientWidth / 2,
      (scrollTop + clientHeight / 2) * ratio - clientHeight / 2,
    );
  }

  /**
   * Give a mark to these squares, and take it from all others.
   * @param {Mark} name
   * @param {(string | null)[]} coords
   */
  mark(name, coords) {
    const given = coords.filter((coord) => coord !== null);
    this.#marks.set(name, given);
    for (const old of this.#holder.querySelectorAll(`[data-${name}]`)) {
      old.removeAttribute(`data-${name}`);
    }
    for (const coord of given) this.#square(coord)?.setAttribute(`data-${name}`, "");
  }

  /**
   * The square under a pointer, or null.
   * @param {MouseEvent} event
   */
  coordAt({ clientX, clientY }) {
    const square = document.elementFromPoint(clientX, clientY)?.closest("[data-coord]");
    return square && this.element.contains(square) ? square.getAttribute("data-coord") : null;
  }

  /**
   * The next square in a direction of the screen, which is brought into view.
   * @param {string | null} coord Without one, this is the first square.
   * @param {{ x: number, y: number }} direction
   */
  stepFrom(coord, direction) {
    const start = coord && this.#square(coord);
    const next = start ? (this.#nearest(start, direction) ?? start) : this.#squares()[0];
    next?.scrollIntoView({ block: "nearest", inline: "nearest" });
    return next?.getAttribute("data-coord") ?? null;
  }

  /**
   * @param {Element} start
   * @param {{ x: number, y: number }} direction
   */
  #nearest(start, direction) {
    const from = centreOf(start);
    let best = null;
    let lowestCost = Infinity;
    for (const square of this.#squares()) {
      const { x, y } = centreOf(square);
      const ahead = (x - from.x) * direction.x + (y - from.y) * direction.y;
      const aside = Math.abs((x - from.x) * direction.y + (y - from.y) * direction.x);
      const cost = ahead + SIDEWAYS_COST * aside;
      if (ahead > 1 && ahead > aside && cost < lowestCost) [best, lowestCost] = [square, cost];
    }
    return best;
  }

  #squares() {
    return this.#holder.querySelectorAll("[data-coord]");
  }

  /** @param {string} coord */
  #square(coord) {
    return this.#holder.querySelector(`[data-coord="${CSS.escape(coord)}"]`);
  }
}

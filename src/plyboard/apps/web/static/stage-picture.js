// The host's SVG in the page, and where its squares and pieces are.

/** @import { Place, Point } from "./stage-types.js" */

import { h } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";

export class Picture {
  element = h("div", { class: "stage", tabindex: 0, role: "application" });

  /** @type {Map<string, SVGGraphicsElement>} */
  #squares = new Map();
  /** @type {Map<string, SVGGraphicsElement>} */
  #items = new Map();

  /** @param {string} svg It is drawn by the host, which escapes all text in it. */
  draw(svg) {
    this.element.innerHTML = svg;
    this.#squares = this.marked("coord");
    this.#items = this.marked("item");
  }

  /**
   * The elements that have a data attribute, by its value.
   * @param {string} name
   * @returns {Map<string, SVGGraphicsElement>}
   */
  marked(name) {
    /** @type {NodeListOf<SVGGraphicsElement>} */
    const all = this.element.querySelectorAll(`[data-${name}]`);
    return new Map([...all].map((each) => [each.dataset[name] ?? "", each]));
  }

  /** @param {string | undefined} coord */
  square(coord) {
    return this.#squares.get(coord ?? "");
  }

  /** @param {string | undefined} coord */
  item(coord) {
    return this.#items.get(coord ?? "");
  }

  /** @param {Place} place */
  pieceAt({ coord, hand }) {
    return hand ? this.marked("prefix").get(hand) : this.item(coord);
  }

  /**
   * What lies under a point of the window.
   * @param {Point} point
   * @returns {Place | null}
   */
  placeAt({ x, y }) {
    const root = /** @type {ShadowRoot} */ (this.element.getRootNode());
    const all = root.elementsFromPoint(x, y).filter((each) => this.element.contains(each));
    /** @param {string} selector */
    const first = (selector) => all.map((each) => each.closest(selector)).find(Boolean);
    const held = first("[data-prefix], [data-hand]");
    if (held) return { hand: held.getAttribute("data-prefix") ?? "" };
    const coord = first("[data-coord]")?.getAttribute("data-coord");
    return coord ? { coord } : null;
  }

  /**
   * Give an attribute to just these squares, each with its value.
   * @param {string} attribute
   * @param {Map<string, string>} values
   */
  markSquares(attribute, values) {
    for (const square of this.element.querySelectorAll(`[${attribute}]`)) {
      if (!values.has(square.getAttribute("data-coord") ?? "")) square.removeAttribute(attribute);
    }
    for (const [coord, value] of values) {
      const square = this.square(coord);
      if (square?.getAttribute(attribute) !== value) square?.setAttribute(attribute, value);
    }
  }

  /** Squares lie above the pieces, so they must show the pieces' tooltips. */
  lendTooltips() {
    for (const [coord, item] of this.#items) {
      const given = item.dataset.title ?? item.querySelector("title")?.textContent;
      if (!given) continue;
      const title = document.createElementNS(SVG, "title");
      title.textContent = given;
      this.square(coord)?.append(title);
    }
  }

  /**
   * Lay a group over the picture. It takes no clicks.
   * @param {string} className
   */
  addLayer(className) {
    const layer = document.createElementNS(SVG, "g");
    layer.setAttribute("class", className);
    this.element.querySelector("svg")?.append(layer);
    return layer;
  }

  /**
   * Lay a likeness of a piece over the picture, where the piece itself is.
   * @param {SVGGraphicsElement} piece
   * @param {string} className
   */
  addCopy(piece, className) {
    const layer = this.addLayer(className);
    const copy = /** @type {SVGGraphicsElement} */ (piece.cloneNode(true));
    for (const name of ["data-item", "data-prefix", "data-hand", "class", "style"]) {
      copy.removeAttribute(name);
    }
    for (const animation of copy.querySelectorAll("animate, animateTransform, set")) {
      animation.remove();
    }
    layer.append(copy);
    piece.parentNode?.append(layer);
    return layer;
  }
}

/**
 * The middle of an element, in the window.
 * @param {Element} element
 * @returns {Point}
 */
export function centreOf(element) {
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * The value of `translate` that moves a part of a picture as far as two points of the window lie
 * apart.
 * @param {Element} part
 * @param {Point} from
 * @param {Point} to
 */
export function shift(part, from, to) {
  const parent = /** @type {SVGGraphicsElement} */ (part.parentNode);
  const inverse = parent.getScreenCTM()?.inverse();
  const [start, end] = [from, to].map((point) =>
    DOMPoint.fromPoint(point).matrixTransform(inverse),
  );
  return `${end.x - start.x}px ${end.y - start.y}px`;
}

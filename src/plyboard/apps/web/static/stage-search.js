// Finding pieces by name on a large board.

/** @import { Picture } from "./stage-picture.js" */
/** @import { Zoom } from "./stage-zoom.js" */
/** @import { Translator } from "./strings.js" */
/** @import { State } from "./types.js" */

import { button } from "./buttons.js";
import { h, patch } from "./dom.js";
import { icon } from "./icons.js";

/** A piece that has been found is shown on a square of at least so many pixels. */
const READABLE_SQUARE = 40;

export class Search {
  #field = h("input", { type: "search", list: "piece-names", autocomplete: "off" });
  #names = h("datalist", { id: "piece-names" });
  #count = h("span", { class: "search-count" });
  #next = button("findNext", icon("search"), () => this.#goOn());
  element = h("div", { class: "search" }, this.#field, this.#names, this.#count, this.#next);

  #picture;
  #zoom;
  #describe;
  /** @type {{ state: State, t: Translator } | null} */
  #shown = null;
  /** @type {string[]} */
  #found = [];
  /** @type {string | undefined} */
  #current;

  /**
   * @param {Picture} picture
   * @param {Zoom} zoom
   * @param {(coord: string) => void} describe Tells a screen reader what is on a square.
   */
  constructor(picture, zoom, describe) {
    this.#picture = picture;
    this.#zoom = zoom;
    this.#describe = describe;
    this.#field.addEventListener("input", () => this.#begin());
    this.#field.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) this.#goOn();
    });
  }

  /**
   * @param {State} state
   * @param {Translator} t
   */
  show(state, t) {
    this.element.hidden = !state.has_search;
    this.#shown = state.has_search ? { state, t } : null;
    if (!state.has_search) return;
    this.#field.placeholder = t("findPiece");
    this.#field.ariaLabel = t("findPiece");
    this.#next.ariaLabel = t("findNext");
    this.#next.title = t("findNext");
    const kinds = new Set(Object.values(state.view.items).map((item) => item.name));
    const names = [...kinds].map(t.term).sort();
    patch(
      this.#names,
      names.map((value) => h("option", { value })),
    );
    this.#mark();
  }

  #begin() {
    this.#current = undefined;
    this.#mark();
    const first = this.#picture.square(this.#found[0]);
    if (first) this.#zoom.centreOn(first);
  }

  #goOn() {
    const found = this.#found;
    this.#current = found[(found.indexOf(this.#current ?? "") + 1) % found.length];
    this.#mark();
    const square = this.#picture.square(this.#current);
    if (!square) return this.#field.focus();
    this.#zoom.centreOn(square, READABLE_SQUARE);
    this.#describe(this.#current);
  }

  #mark() {
    if (!this.#shown) return;
    const { state, t } = this.#shown;
    const wanted = plain(this.#field.value);
    const found = wanted ? piecesNamed(wanted, state, t) : [];
    this.#found = found;
    /** @param {string} coord */
    const kindOf = (coord) => (coord === this.#current ? "current" : "other");
    this.#picture.markSquares("data-found", new Map(found.map((at) => [at, kindOf(at)])));
    const place = found.indexOf(this.#current ?? "") + 1;
    const count = place ? `${place}/${found.length}` : t("piecesFound", { count: found.length });
    this.#count.textContent = wanted ? count : "";
  }
}

/**
 * The squares of the pieces with just that name, or else with it in their names. Those of the side
 * to move come first.
 * @param {string} wanted
 * @param {State} state
 * @param {Translator} t
 */
function piecesNamed(wanted, { view }, t) {
  const pieces = Object.entries(view.items).map(([coord, { name, owner }]) => ({
    coord,
    names: [plain(name), plain(t.term(name))],
    rank: owner === view.turn ? 0 : 1,
  }));
  const exact = pieces.filter(({ names }) => names.includes(wanted));
  const partly = pieces.filter(({ names }) => names.some((name) => name.includes(wanted)));
  const found = exact.length > 0 ? exact : partly;
  return found.sort((one, other) => one.rank - other.rank).map(({ coord }) => coord);
}

/** @param {string} name */
function plain(name) {
  const lowerCase = name.normalize("NFKC").toLowerCase();
  return lowerCase.replace(/[-_\s]+/g, " ").trim();
}

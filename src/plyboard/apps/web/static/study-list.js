// The move list. It is laid out again only when its moves change: a step just moves the mark.

/** @import { Source } from "./study-sheet.js" */
/** @import { About } from "./study-types.js" */

import { h, patch } from "./dom.js";
import { endingText } from "./phrases.js";
import { Sheet } from "./study-sheet.js";

/** How much of the list stays in view above and below the current move, in pixels. */
const MARGIN = 36;

export class MoveList {
  element = h("div", { class: "list", role: "group" });

  /** @type {Map<string | undefined, HTMLElement>} */
  #buttons = new Map();
  /** @type {HTMLElement | undefined} */
  #marked;
  #current = -1;
  /**
   * The place that was last clicked, which must not move away under the pointer.
   * @type {number | null}
   */
  #clicked = null;

  constructor() {
    // The list has no height before it is in the page, and less while the analysis or a note shows.
    new ResizeObserver(() => this.#scrollToMark()).observe(this.element);
  }

  /**
   * @param {Source} source
   * @param {About | undefined} about
   */
  layOut(source, about) {
    const { players, countsEachMove, t } = source;
    /** @param {number} at */
    const choose = (at) => {
      this.#clicked = at;
      source.choose(at);
    };
    const marked = this.#marked;
    const belowTop = (marked?.offsetTop ?? 0) - this.element.scrollTop;
    patch(this.element, [
      about?.comment && h("div", { class: "comment" }, about.comment),
      ...this.#withKept(new Sheet({ ...source, choose }).blocks),
      about?.status && h("div", { class: "ending" }, endingText(about.status, t)),
    ]);
    this.element.ariaLabel = t("study-moves");
    this.element.dataset.players = String(players.length);
    this.element.style.setProperty("--players", String(players.length));
    this.element.classList.toggle("counts-each-move", countsEachMove);
    const buttons = [...this.element.querySelectorAll("button")];
    this.#buttons = new Map(buttons.map((each) => [each.dataset.id, each]));
    this.#moveMark();
    // What a review adds above the current move does not push that out of view.
    if (marked && this.#marked) this.element.scrollTop = this.#marked.offsetTop - belowTop;
  }

  /** @param {number} current */
  mark(current) {
    if (current === this.#current) return;
    this.#current = current;
    this.#moveMark();
    if (current !== this.#clicked) this.#scrollToMark();
    this.#clicked = null;
  }

  /**
   * The blocks, with those that the page has already in place of their likes. `patch` passes over
   * these, which in a large record saves most of its work.
   * @param {HTMLElement[]} blocks
   */
  #withKept(blocks) {
    const shown = [...this.element.children];
    const byId = new Map(shown.map((block) => [block.getAttribute("data-id"), block]));
    return blocks.map((block) => {
      const old = byId.get(block.getAttribute("data-id"));
      return old?.isEqualNode(block) ? old : block;
    });
  }

  /** Only the current move is a stop for the Tab key, and the focus goes along with it. */
  #moveMark() {
    const hadFocus = this.element.matches(":focus-within");
    this.#marked?.removeAttribute("aria-current");
    this.#marked?.setAttribute("tabindex", "-1");
    this.#marked = this.#buttons.get(`ply ${this.#current}`);
    this.#marked?.setAttribute("aria-current", "step");
    this.#marked?.setAttribute("tabindex", "0");
    if (hadFocus) this.#marked?.focus({ preventScroll: true });
  }

  /** Show the current move and as much of its comment as fits, without scrolling the page. */
  #scrollToMark() {
    const [list, marked] = [this.element, this.#marked];
    if (!marked) {
      list.scrollTop = 0;
      return;
    }
    const following = marked.closest(".move, .turns, .aside")?.nextElementSibling;
    const isSaidOfIt = following?.matches(".comment, .verdict, .fault, .ending");
    const end = isSaidOfIt && following ? following : marked;
    const frame = list.getBoundingClientRect();
    const above = marked.getBoundingClientRect().top - frame.top - MARGIN;
    const covered = Number.parseFloat(getComputedStyle(list).paddingBottom);
    const below = end.getBoundingClientRect().bottom - frame.bottom + Math.max(MARGIN, covered);
    list.scrollTop += Math.min(above, Math.max(below, 0));
  }
}

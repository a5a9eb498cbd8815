// The picture, and what a person does on it.

/** @import { PlyBoard } from "./board.js" */
/** @import { Session } from "./session.js" */
/** @import { Translator } from "./strings.js" */
/** @import { State } from "./types.js" */

import { h } from "./dom.js";
import { hasAdvanced } from "./events.js";
import { translatePicture } from "./phrases.js";
import { Stage as OldStage } from "./stage-old.js";

export class Stage {
  /** A row under the picture, for zooming and the search for pieces. */
  tools = h("div", { class: "stage-tools", hidden: true });
  #board;
  #session;
  #old;

  /**
   * @param {PlyBoard} board
   * @param {Session} session
   * @param {(text: string) => void} say Tells a screen reader.
   */
  constructor(board, session, say) {
    this.#board = board;
    this.#session = session;
    this.#old = new OldStage({
      click: (/** @type {string} */ coord) => this.pick(coord),
      prefix: (/** @type {string} */ prefix) => session.ask({ type: "show", clicked: [], prefix }),
      arrow: (/** @type {string} */ name) =>
        session.state?.keys[name] && board.play(session.state.keys[name]),
      look: (/** @type {{ coord: string }} */ place) => say(place.coord),
      mayDrag: () => board.getAttribute("drag") !== "off",
      escape: () => session.ask({ type: "show", clicked: [], prefix: "" }),
    });
    /** @type {HTMLElement} */
    this.element = this.#old.element;
  }

  /** @param {string} coord */
  pick(coord) {
    return this.#session.ask({
      type: "click",
      coord,
      confirm: this.#board.hasAttribute("confirm"),
    });
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.#old.zoomBy(factor);
  }

  /** @param {string | undefined} coord */
  boxOf(coord) {
    return this.element.querySelector(`[data-coord="${coord}"]`)?.getBoundingClientRect();
  }

  /**
   * Show a reply's picture with its motion and sounds. Returns the milliseconds that those take.
   * @param {State} state
   * @param {State | null} before
   * @param {Translator} t
   * @returns {number}
   */
  show(state, before, t) {
    const slide = hasAdvanced(state, before) && state.view.last_ply?.coords;
    const duration = this.#old.show(state.svg, {
      movable: state.can_move || state.can_mark,
      slide,
    });
    translatePicture(this.element, t);
    return duration;
  }

  /**
   * Take what a reply says beside its picture. It is called for every reply, before any `show`.
   * @param {State} state
   * @param {Translator} _t
   */
  showAside(state, _t) {
    this.element.classList.toggle("movable", state.can_move || state.can_mark);
  }

  /** A request has failed, so whatever a gesture has moved goes back. */
  putBack() {}
}

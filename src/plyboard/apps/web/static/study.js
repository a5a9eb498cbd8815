// Reading a game: the move list and the steps through it, the analysis and the review.

/** @import { PlyBoard } from "./board.js" */
/** @import { Session } from "./session.js" */
/** @import { Translator } from "./strings.js" */
/** @import { State } from "./types.js" */

import { button, named } from "./buttons.js";
import { h, patch } from "./dom.js";
import { icon } from "./icons.js";

export class Study {
  /** To the left of the picture, and as tall. */
  bar = h("div", { hidden: true });
  /** These three fill the middle of the side column. The list takes the height that is left. */
  panel = h("div", { hidden: true });
  list = h("div", { class: "list" });
  stepper = h("div", { class: "row stepper" });
  /** Under the picture. On a phone it comes last. */
  below = h("div");

  #session;

  /**
   * @param {PlyBoard} _board
   * @param {Session} session
   */
  constructor(_board, session) {
    this.#session = session;
  }

  /** @param {number} at */
  goTo(at) {
    return this.#session.ask({ type: "show", at, clicked: [], prefix: "" });
  }

  /** @param {KeyboardEvent} _event Any key within the element. */
  key(_event) {}

  /**
   * @param {State} state
   * @param {Translator} t
   */
  show(state, t) {
    const entries = state.moves.map(({ at, text }) =>
      button(`ply ${at}`, text, () => this.goTo(at), { "aria-current": at === state.at && "step" }),
    );
    patch(this.list, entries);
    const places = [0, ...state.moves.map(({ at }) => at)];
    const here = places.indexOf(state.at);
    /** @type {(id: "first" | "back" | "forward" | "last", at?: number) => HTMLElement} */
    const step = (id, at = state.at) =>
      button(id, icon(id), () => this.goTo(at), { ...named(t(id)), disabled: at === state.at });
    patch(this.stepper, [
      step("first", 0),
      step("back", places[here - 1]),
      step("forward", places[here + 1]),
      step("last", places.at(-1)),
    ]);
  }
}

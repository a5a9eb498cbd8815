// The buttons under the move list: the steps, and in a record what can be done with a variation.

/** @import { Session } from "./session.js" */
/** @import { Translator } from "./strings.js" */
/** @import { Walker } from "./study-walker.js" */
/** @import { State } from "./types.js" */

import { button, named, onceButton } from "./buttons.js";
import { askFirst } from "./dialogs.js";
import { h, patch } from "./dom.js";
import { icon } from "./icons.js";

/** @type {("first" | "back" | "forward" | "last")[]} */
const STEPS = ["first", "back", "forward", "last"];

export class Steppers {
  element = h("div", { class: "row stepper" });

  #session;
  #walker;

  /**
   * @param {Session} session
   * @param {Walker} walker
   */
  constructor(session, walker) {
    this.#session = session;
    this.#walker = walker;
  }

  /**
   * @param {State} state
   * @param {Translator} t
   * @param {boolean} mayEdit
   */
  show(state, t, mayEdit) {
    const steps = STEPS.map((way) => this.#stepButton(way, t));
    const { can_promote, can_remove } = (mayEdit && state.edits) || {};
    const edits = state.edits && [
      this.#stepButton("leave", t),
      onceButton("promote", icon("promote"), () => this.#promote(state, t), {
        ...named(t("study-promote")),
        disabled: !can_promote,
      }),
      onceButton("remove", icon("trash"), () => this.#remove(state, t), {
        ...named(t("study-remove")),
        disabled: !can_remove,
      }),
    ];
    patch(this.element, [...steps, ...(edits ?? [])]);
  }

  /**
   * It only looks disabled, since a press may be meant for the place that an earlier one leads to.
   * @param {(typeof STEPS)[number] | "leave"} way
   * @param {Translator} t
   */
  #stepButton(way, t) {
    return button(way, icon(way), () => this.#walker.step(way), {
      ...named(t(`study-${way}`)),
      "aria-disabled": !this.#walker.canStep(way) && "true",
    });
  }

  /**
   * @param {State} state
   * @param {Translator} t
   */
  #promote(state, t) {
    const action = () => this.#edit("promote", state);
    if (!state.edits?.would_lose_result) return action();
    const question = t("study-promote-sure");
    return askFirst(this.#holder(), { question, yes: t("study-promote-yes"), action }, t);
  }

  /**
   * @param {State} state
   * @param {Translator} t
   */
  #remove(state, t) {
    const action = () => this.#edit("remove", state);
    if (!this.#walker.canStep("forward")) return action();
    const question = t("study-remove-sure");
    return askFirst(this.#holder(), { question, yes: t("study-remove-yes"), action }, t);
  }

  /** A dialog cannot lie in the row itself, whose children are replaced by every reply. */
  #holder() {
    return this.element.closest(".table") ?? this.element;
  }

  /**
   * @param {"promote" | "remove"} edit
   * @param {State} state That in which the button was pressed.
   */
  #edit(edit, { at, version }) {
    return this.#session.ask({ type: "edit", edit, at, version });
  }
}

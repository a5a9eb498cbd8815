// A suggested line on the board, in place of the game. Looking at one changes nothing.

/** @import { Session } from "./session.js" */
/** @import { Translator } from "./strings.js" */
/** @import { Way } from "./study-tree.js" */
/** @import { Line } from "./study-types.js" */
/** @import { State } from "./types.js" */

import { button, named, onceButton } from "./buttons.js";
import { h, patch } from "./dom.js";
import { icon } from "./icons.js";
import { labelText } from "./phrases.js";

/**
 * A line with the place and the position that it starts from, and how many of its moves are made.
 * @typedef {{ at: number, position: string, line: Line, count: number }} Shown
 */

/** It alone sets `session.study`, which has either the line or the candidates of an analysis. */
export class Preview {
  /** It lies over the foot of the list, so that it moves nothing. */
  element = h("div", { class: "line-note", hidden: true });
  /** @type {Shown | null} */
  shown = null;

  #session;
  /** @type {State | undefined} */
  #latest;
  /** @type {{ position: string, look: object } | undefined} */
  #candidates;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {Shown} shown */
  enter(shown) {
    const version = this.#session.state?.version;
    return this.#session.ask((state) => {
      if (state.version !== version) return null;
      this.#set(shown);
      return { type: "show", at: shown.at, clicked: [], prefix: "" };
    });
  }

  leave() {
    return this.#session.ask(() => {
      this.forget();
      return { type: "show" };
    });
  }

  /** The next message will be answered with the game itself. */
  forget() {
    this.#set(null);
  }

  /**
   * How many moves of the line are made after a step. With none, the line is left.
   * @param {Way} way
   */
  countAfter(way) {
    const { count = 0, line } = this.shown ?? {};
    const length = line?.moves.length ?? 0;
    if (way === "back") return count - 1;
    if (way === "forward") return Math.min(count + 1, length);
    if (way === "last") return length;
    return way === "up" || way === "down" ? count : 0;
  }

  /** @param {number} count */
  setCount(count) {
    this.#set(this.shown && count > 0 ? { ...this.shown, count } : null);
  }

  /**
   * Have the candidates of an analysis drawn, or none. Returns whether the picture must change.
   * @param {{ position: string, look: object } | undefined} candidates
   */
  setCandidates(candidates) {
    const hasChanged = candidates !== this.#candidates;
    this.#candidates = candidates;
    this.#set(this.shown);
    return hasChanged && !this.shown;
  }

  /**
   * @param {State} state
   * @param {Translator} t
   * @param {string} format That of the record.
   */
  show(state, t, format) {
    // A host leaves the line by itself when the game changes.
    if (state !== this.#latest && !state.in_line) this.forget();
    this.#latest = state;
    const isTrial = Boolean(state.edits?.is_trial);
    this.element.hidden = !this.shown && !isTrial;
    if (this.shown) patch(this.element, this.#lineParts(this.shown, state, t));
    else patch(this.element, [isTrial && h("span", {}, t("study-trial", { format }))]);
  }

  /**
   * @param {Shown} shown
   * @param {State} state
   * @param {Translator} t
   */
  #lineParts({ at, line, count }, { is_live, version }, t) {
    const keep = () =>
      this.#session.ask(() => {
        this.forget();
        return { type: "edit", edit: "keep", at, version, line: line.moves.slice(0, count) };
      });
    const move = labelText(line.labels[count - 1], t);
    return [
      h("span", {}, t("study-in-line", { move, count, length: line.moves.length })),
      !is_live && onceButton("keep", t("study-keep"), keep),
      button("leave-line", icon("close"), () => this.leave(), named(t("study-leave-line"))),
    ];
  }

  /** @param {Shown | null} shown */
  #set(shown) {
    this.shown = shown;
    const { position, look } = this.#candidates ?? {};
    this.#session.study = shown
      ? { position: shown.position, line: shown.line.moves.slice(0, shown.count) }
      : look && { position, look };
  }
}

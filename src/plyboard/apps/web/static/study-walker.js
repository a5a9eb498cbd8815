// Takes the steps through a game, or through the suggested line that is in view.

/** @import { Session } from "./session.js" */
/** @import { Preview } from "./study-preview.js" */
/** @import { MoveTree, Way } from "./study-tree.js" */
/** @import { Message } from "./types.js" */

const SHOW = { type: "show", clicked: [], prefix: "" };

export class Walker {
  #session;
  #preview;
  #tree;

  /**
   * @param {Session} session
   * @param {Preview} preview
   * @param {() => MoveTree} tree
   */
  constructor(session, preview, tree) {
    this.#session = session;
    this.#preview = preview;
    this.#tree = tree;
  }

  /** @param {number} at */
  goTo(at) {
    // A line is left only when this message's turn has come, as the steps before it may need it.
    this.#session.settled().then(() => this.#preview.forget());
    return this.#session.ask({ ...SHOW, at });
  }

  /** @param {Way} way */
  canStep(way) {
    const { shown } = this.#preview;
    if (shown) return this.#preview.countAfter(way) !== shown.count;
    const current = this.#session.state?.current ?? 0;
    return this.#tree().follow(way, current) !== current;
  }

  /**
   * The step is worked out in its turn, so that each of several quick presses counts.
   * @param {Way} way
   */
  step(way) {
    let isTakenInLine = false;
    // The session may call this twice for one message.
    return this.#session.ask(({ current }) => {
      if (isTakenInLine) return SHOW;
      if (!this.canStep(way)) return null;
      if (!this.#preview.shown) return this.#stepMessage(way, current);
      this.#preview.setCount(this.#preview.countAfter(way));
      isTakenInLine = true;
      return SHOW;
    });
  }

  /**
   * @param {Way} way
   * @param {number} current
   * @returns {Message}
   */
  #stepMessage(way, current) {
    return { ...SHOW, at: this.#tree().follow(way, current), is_step: way === "forward" };
  }
}

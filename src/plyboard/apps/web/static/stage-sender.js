// Turns gestures into messages. `clicks.py` says what each means.

/** @import { Session } from "./session.js" */
/** @import { Gesture, Place } from "./stage-types.js" */
/** @import { State } from "./types.js" */

export class Sender {
  /**
   * The gesture whose reply is awaited or being shown.
   * @type {Gesture | null}
   */
  gesture = null;

  #board;
  #session;
  /** How far the game had come when the last click was sent. */
  #progressAtLastClick = "";

  /**
   * @param {HTMLElement} board
   * @param {Session} session
   */
  constructor(board, session) {
    this.#board = board;
    this.#session = session;
  }

  /**
   * @param {Place} place
   * @param {object} [how]
   * @param {boolean} [how.preview] Whether a move is shown first, and made by a second click.
   * @param {boolean} [how.isRepeat] Whether this is the second half of a double click.
   */
  click(place, { preview = false, isRepeat = false } = {}) {
    return this.#send((state) => {
      if (isRepeat && this.#wouldActTwice(state, place)) return null;
      this.#progressAtLastClick = progressOf(state);
      const from = state.picked ?? undefined;
      this.gesture = place.coord ? { from, to: place.coord, isDrop: false } : null;
      return { ...place, preview };
    });
  }

  /** @param {Place} origin A piece that a drag has taken up. */
  lift({ coord, hand }) {
    return this.#send(() => ({ from: coord, hand, lift: true }));
  }

  /**
   * @param {Place} origin
   * @param {string} target
   * @param {boolean} isDrop Whether the piece has followed the pointer.
   */
  drag({ coord, hand }, target, isDrop) {
    return this.#send(() => {
      this.gesture = { from: coord, to: target, isDrop };
      return { from: coord, hand, coord: target };
    });
  }

  /** Put the picked piece down. The steps that a turn has made already stay. */
  putDown() {
    return this.#session.ask(({ clicked, picked, prefix, is_under_way }) => {
      if (is_under_way || !(picked || prefix)) return null;
      const kept = picked ? clicked.slice(0, clicked.lastIndexOf(picked)) : [];
      return { type: "show", clicked: kept, prefix: "" };
    });
  }

  /** Give up all of a move in the making. */
  letGo() {
    return this.#session.ask({ type: "show", clicked: [], prefix: "" });
  }

  /** @param {(state: State) => object | null} describe */
  async #send(describe) {
    const confirm = this.#board.hasAttribute("confirm");
    /** @type {Gesture | null} */
    let own = null;
    await this.#session.ask((state) => {
      this.gesture = null;
      const keys = describe(state);
      own = this.gesture;
      return keys && { type: "click", confirm, ...keys };
    });
    if (this.gesture === own) this.gesture = null;
  }

  /**
   * The first half of a double click may have made a move, or a jump that the second would undo.
   * @param {State} state
   * @param {Place} place
   */
  #wouldActTwice(state, { coord }) {
    const hasJustLanded = state.is_under_way && state.picked === coord;
    return hasJustLanded || progressOf(state) !== this.#progressAtLastClick;
  }
}

/** @param {State} state */
function progressOf({ version, at }) {
  return `${version} ${at}`;
}

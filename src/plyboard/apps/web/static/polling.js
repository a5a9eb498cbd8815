// With the attribute `poll`, asks every so many milliseconds whether another page has moved.

/** @import { Session } from "./session.js" */

const RETRY_MILLISECONDS = 2000;

export class Polling {
  #board;
  #session;
  #isPaused;
  /** @type {number | undefined} */
  #timer;
  /** @type {number | undefined} */
  #retryTimer;

  /**
   * @param {HTMLElement} board
   * @param {Session} session
   * @param {() => boolean} isPaused
   */
  constructor(board, session, isPaused) {
    this.#board = board;
    this.#session = session;
    this.#isPaused = isPaused;
  }

  /** Wait out the interval from now. */
  restart() {
    clearTimeout(this.#timer);
    const interval = Number(this.#board.getAttribute("poll"));
    if (interval > 0 && this.#board.isConnected) {
      this.#timer = setTimeout(() => this.#poll(), interval);
    }
  }

  /** A board whose first request has failed has no button, so it asks again without being told. */
  askAgainSoon() {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => {
      const { send, state } = this.#session;
      if (send && !state && this.#board.isConnected) this.#session.refresh();
    }, RETRY_MILLISECONDS);
  }

  async #poll() {
    const { send, state } = this.#session;
    const message = { type: "poll", version: state?.version, revision: state?.live?.revision };
    try {
      const hasChanged = send && this.#isIdle() && (await send(message)).has_changed;
      if (hasChanged && this.#isIdle()) await this.#session.refresh();
    } catch {
      // Nobody asked for this request, so its failure is not shown. The next one may succeed.
    }
    this.restart();
  }

  #isIdle() {
    return !this.#session.isBusy && !this.#isPaused() && !document.hidden;
  }
}

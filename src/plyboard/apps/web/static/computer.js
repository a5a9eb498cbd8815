// Asks for the computer's moves while they are due, and tries again when a request fails.

/** @import { Session } from "./session.js" */

import { prefers, sleep } from "./dom.js";

/** The milliseconds before the computer's move shows, unless the attribute `pause` has others. */
const PAUSE = 450;
const PAUSE_IN_A_SOLUTION = 140;
const LONG_SCENE = 1000;
const FIRST_RETRY = 1000;
const LONGEST_RETRY = 15_000;

export class Computer {
  /** Whether the last attempt has failed. */
  isStalled = false;

  #board;
  #session;
  #report;
  #isThinking = false;
  #stillAt = 0;
  #retryDelay = FIRST_RETRY;
  /** @type {number | undefined} */
  #retryTimer;

  /**
   * @param {HTMLElement} board
   * @param {Session} session
   * @param {(error?: unknown) => void} report Is called when `isStalled` changes, with any failure.
   */
  constructor(board, session, report) {
    this.#board = board;
    this.#session = session;
    this.#report = report;
  }

  get isThinking() {
    return this.#isThinking;
  }

  /** @param {number} milliseconds How long the picture will be moving, which no move cuts short. */
  waitFor(milliseconds) {
    this.#stillAt = performance.now() + milliseconds;
  }

  /** Make the moves that are due. After a failure only `retry` does. */
  async goOn() {
    if (!this.#session.state?.computer_is_due) this.isStalled = false;
    if (this.#isThinking || this.isStalled) return;
    this.#isThinking = true;
    await this.#session.settled(); // What a person has asked for comes first.
    while (this.#session.state?.computer_is_due && this.#board.isConnected && !this.isStalled) {
      await this.#think();
      await this.#session.settled();
    }
    this.#isThinking = false;
  }

  retry() {
    clearTimeout(this.#retryTimer);
    if (!this.isStalled) return;
    this.isStalled = false;
    this.#report();
    this.goOn();
  }

  async #think() {
    const hasClocks = this.#session.state?.clocks !== undefined;
    const motionLeft = Math.max(this.#stillAt - performance.now(), 0);
    // The host has started the next clock by the time it replies, so then nothing is held back.
    // The computer sits out a long scene, such as a goal, on its own time.
    if (hasClocks && motionLeft > LONG_SCENE) await sleep(motionLeft);
    const notBefore = hasClocks ? 0 : performance.now() + motionLeft + this.#pause();
    try {
      const reply = await this.#session.askAside({ type: "think" }, notBefore);
      this.#retryDelay = FIRST_RETRY;
      // An exception or a dead engine would only happen again, so that waits for a person.
      if (reply.error && this.#session.state?.computer_is_due) this.#stall();
    } catch (error) {
      this.#stall(error);
      this.#retryTimer = setTimeout(() => this.retry(), this.#retryDelay);
      this.#retryDelay = Math.min(2 * this.#retryDelay, LONGEST_RETRY);
    }
  }

  /** @param {unknown} [error] */
  #stall(error) {
    this.isStalled = true;
    this.#report(error);
  }

  #pause() {
    if (prefers("reduced-motion: reduce")) return 0;
    const usual = this.#session.state?.is_solving ? PAUSE_IN_A_SOLUTION : PAUSE;
    return Number(this.#board.getAttribute("pause") ?? usual);
  }
}

// Reviews the main line, a few moves a request, and keeps what is said of each move.

/** @import { Session } from "./session.js" */
/** @import { Entry, Verdict } from "./study-types.js" */

import { askJudge, mayAdvise } from "./study-analysis.js";

export class Reviewer {
  isRunning = false;
  /** How many plies have been gone through. */
  done = 0;
  /**
   * By place, in the order of the moves. It is another map whenever it changes.
   * @type {Map<number, Verdict>}
   */
  verdicts = new Map();
  /**
   * Why the review has stopped, if it has failed.
   * @type {unknown}
   */
  error = null;

  #board;
  #session;
  #changed;
  #judge = "";
  #isAsking = false;
  /** @type {Entry[]} */
  #line = [];

  /**
   * @param {HTMLElement} board
   * @param {Session} session
   * @param {() => void} changed Is called when there is something new to show.
   */
  constructor(board, session, changed) {
    this.#board = board;
    this.#session = session;
    this.#changed = changed;
  }

  get total() {
    return this.#line.at(-1)?.plies ?? 0;
  }

  /** @param {string} judge */
  hasWorkFor(judge) {
    return this.total > (judge === this.#judge ? this.done : 0);
  }

  /**
   * Take the main line as it now is. What was said of moves that it no longer has is dropped.
   * @param {Entry[]} mainLine
   */
  follow(mainLine) {
    const line = mainLine.filter((entry) => !entry.is_unplayable);
    const kept = this.#line.findIndex((entry, index) => !isSameMove(entry, line[index]));
    if (kept >= 0) this.#keepUpTo(line[kept - 1]?.plies ?? 0);
    this.#line = line;
  }

  /**
   * Review what has not been reviewed by this judge.
   * @param {string} judge
   */
  start(judge) {
    if (!this.hasWorkFor(judge)) return;
    if (judge !== this.#judge) this.#keepUpTo(0);
    this.#judge = judge;
    this.isRunning = true;
    this.error = null;
    this.#changed();
  }

  stop() {
    this.isRunning = false;
    this.#changed();
  }

  /** Ask for the next moves, unless the computer's own move comes first. */
  async goOn() {
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#mayAsk()) {
      await this.#session.settled(); // What a person has asked for comes first.
      if (this.#mayAsk()) await this.#ask();
    }
    this.#isAsking = false;
  }

  #mayAsk() {
    const { state } = this.#session;
    return this.isRunning && this.#board.isConnected && state !== null && mayAdvise(state);
  }

  async #ask() {
    const [line, before, judge] = [this.#line, this.verdicts, this.#judge];
    const message = { type: "review", judge, at: line.at(-1)?.at ?? 0, done: this.done };
    try {
      const findings = await askJudge(this.#session, message);
      if (findings && line === this.#line && before === this.verdicts) this.#take(findings);
    } catch (error) {
      this.error = error;
      this.isRunning = false;
    }
    this.#changed();
  }

  /** @param {{ verdicts: Verdict[], done: number }} findings */
  #take({ verdicts, done }) {
    this.verdicts = new Map(this.verdicts);
    for (const verdict of verdicts) {
      const entry = this.#line.find(({ plies }) => plies >= verdict.plies);
      if (entry) this.verdicts.set(entry.at, verdict);
    }
    this.done = done;
    if (done >= this.total) this.isRunning = false;
  }

  /** @param {number} plies */
  #keepUpTo(plies) {
    this.done = Math.min(this.done, plies);
    this.verdicts = new Map([...this.verdicts].filter(([, verdict]) => verdict.plies <= plies));
  }
}

/**
 * @param {Entry} one
 * @param {Entry | undefined} other
 */
function isSameMove(one, other) {
  return one.at === other?.at && JSON.stringify(one.label) === JSON.stringify(other.label);
}

// Keeps an analysis of the position in view. One search runs at a time, for the latest position.

/** @import { Session } from "./session.js" */
/** @import { Analysis } from "./study-types.js" */
/** @import { Message, State } from "./types.js" */

import { sleep } from "./dom.js";

/** Someone who is stepping on has no use for a search, and should not wait behind one. */
const SETTLING_MILLISECONDS = 120;

export class Analyser {
  isOn = false;
  /** The engine that is chosen, or "" for our own player. */
  judge = "";

  #board;
  #session;
  #changed;
  #isSearching = false;
  /**
   * The answers for the present version of the game.
   * @type {Map<string, Analysis>}
   */
  #answers = new Map();
  /** @type {{ key: string, error: unknown } | null} */
  #failure = null;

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

  /** The analysis of the position in view, and never that of another. */
  get analysis() {
    return this.isOn ? this.#answers.get(this.#key()) : undefined;
  }

  /** Why the search of the position in view has failed, if it has. */
  get error() {
    return this.#failure?.key === this.#key() ? this.#failure.error : null;
  }

  /** The game has changed. */
  forget() {
    this.#answers = new Map();
    this.#failure = null;
  }

  /** @param {{ isOn?: boolean, judge?: string }} settings Setting them again is a new try. */
  set({ isOn = this.isOn, judge = this.judge }) {
    this.isOn = isOn;
    this.judge = judge;
    this.#failure = null;
    this.#changed();
  }

  /** Search for as long as the position in view has no final answer. */
  async goOn() {
    if (this.#isSearching) return;
    this.#isSearching = true;
    while (this.#isWanted()) {
      const key = this.#key();
      await sleep(SETTLING_MILLISECONDS);
      await this.#session.settled();
      if (key === this.#key() && this.#isWanted()) await this.#search(key);
    }
    this.#isSearching = false;
  }

  #key() {
    const { version, at } = this.#session.state ?? {};
    return `${version} ${at} ${this.judge}`;
  }

  #isWanted() {
    const { state } = this.#session;
    const isOpen = this.isOn && this.#board.isConnected && state !== null && mayAdvise(state);
    return isOpen && !this.analysis?.is_final && !this.error;
  }

  /** @param {string} key */
  async #search(key) {
    const answers = this.#answers;
    const message = { type: "analyse", judge: this.judge, is_quick: !this.analysis };
    try {
      const answer = await askJudge(this.#session, message);
      if (answer) answers.set(key, answer);
    } catch (error) {
      this.#failure = { key, error };
    }
    this.#changed();
  }
}

/**
 * A search would take time from a computer that is to move.
 * @param {State} state
 */
export function mayAdvise({ can_advise, computer_is_due }) {
  return Boolean(can_advise) && !computer_is_due;
}

/**
 * What a host finds, or null if the game has changed meanwhile. A refusal is thrown.
 * @param {Session} session
 * @param {Message} message
 */
export async function askJudge(session, message) {
  const version = session.state?.version;
  const reply = await session.request({ ...message, study: null });
  if (reply.findings) return reply.findings;
  if (!reply.is_outdated) throw new Error(reply.error?.message);
  await session.settled();
  if (session.state?.version === version) await session.refresh();
  // Without the new version, asking again would only be refused again.
  if (session.state?.version === version) throw new TypeError("The board could not be fetched.");
  return null;
}

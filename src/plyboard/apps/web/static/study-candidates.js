// Has the candidates of the analysis drawn, at a moment when a new picture disturbs nothing.

/** @import { Session } from "./session.js" */
/** @import { Analyser } from "./study-analysis.js" */
/** @import { Preview } from "./study-preview.js" */

export class Candidates {
  #session;
  #preview;
  #analyser;
  #isPressed = false;
  /** @type {number | undefined} */
  #motionTimer;

  /**
   * @param {HTMLElement} board
   * @param {Session} session
   * @param {Preview} preview
   * @param {Analyser} analyser
   */
  constructor(board, session, preview, analyser) {
    this.#session = session;
    this.#preview = preview;
    this.#analyser = analyser;
    board.addEventListener("pointerdown", () => this.#waitForRelease(), { capture: true });
  }

  /** A new picture would end a drag, and cut a motion short, so those are waited for. */
  draw() {
    const { analysis, isOn } = this.#analyser;
    // The host draws nothing of another position, so what it has may stay until there is more.
    if (this.#isPressed || this.#motionTimer !== undefined || (isOn && !analysis)) return;
    const { error, hint } = this.#session.state ?? {};
    // It would also take a refusal or a hint away. Then the next reply brings the candidates.
    const isToBeRead = isOn && Boolean(error || hint);
    if (this.#preview.setCandidates(analysis) && !isToBeRead) this.#session.refresh();
  }

  /** @param {number} milliseconds */
  waitFor(milliseconds) {
    if (milliseconds <= 0) return;
    clearTimeout(this.#motionTimer);
    this.#motionTimer = setTimeout(() => {
      this.#motionTimer = undefined;
      this.draw();
    }, milliseconds);
  }

  #waitForRelease() {
    this.#isPressed = true;
    const waiting = new AbortController();
    const release = () => {
      waiting.abort();
      this.#isPressed = false;
      // The gesture's own message goes first.
      setTimeout(() => this.#session.settled().then(() => this.draw()));
    };
    for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
      addEventListener(type, release, { capture: true, signal: waiting.signal });
    }
  }
}

// How the game stands, the line below that, and what a screen reader is told.

/** @import { Translator } from "./strings.js" */
/** @import { State } from "./types.js" */

import { h } from "./dom.js";
import { offerText } from "./offers.js";
import { failureText, noticeText, playedText, statusText } from "./phrases.js";

export class News {
  #status = h("div", { class: "status" });
  #notice = h("div", { class: "notice" });
  /** The news that was last spoken, with the number of plies, since two moves may read alike. */
  #lastNews = "";

  element = h("div", { class: "news" }, this.#status, this.#notice);
  spoken = h("div", { class: "unseen", role: "status", "aria-live": "polite" });

  /**
   * @param {State} state
   * @param {Translator} t
   * @param {boolean} isStalled Whether the computer's move has failed.
   */
  show(state, t, isStalled) {
    const player = t.player(state.view.turn);
    const status = isStalled ? t("stalled", { player }) : statusText(state, t);
    const offer = state.live && offerText(state.live, t);
    const news = [playedText(state, t), status, offer].filter(Boolean).join(" ");
    if (`${state.view.plies} ${news}` !== this.#lastNews) this.say(news);
    this.#lastNews = `${state.view.plies} ${news}`;
    if (this.#status.textContent !== status) this.#status.textContent = status;
    this.element.classList.toggle("has-failure", isStalled || state.error?.reason === "crash");
    this.#notify(noticeText(state, t), Boolean(state.error), Boolean(state.error || state.hint));
  }

  /**
   * @param {unknown} error
   * @param {Translator} t
   */
  showFailure(error, t) {
    this.element.classList.add("has-failure");
    this.#notify(failureText(error, t), true, true);
  }

  /** @param {string} text What only a screen reader is told. */
  say(text) {
    this.spoken.textContent = text;
  }

  /**
   * @param {string} text
   * @param {boolean} isError
   * @param {boolean} isSpoken
   */
  #notify(text, isError, isSpoken) {
    this.#notice.classList.toggle("error", isError);
    if (text === this.#notice.textContent) return;
    this.#notice.textContent = text;
    if (isSpoken) this.say(text);
  }
}

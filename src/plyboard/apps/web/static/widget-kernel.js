// Carries the board's messages to the notebook's kernel. Each gets a reply, or fails with words.

/** @import { Message, State } from "./types.js" */
/** @import { Answer, View } from "./widget-types.js" */

import { translator } from "./strings.js";
import { en, ja } from "./words-widget.js";

/** The milliseconds of silence after which messages fail. A computer may think for half of it. */
const PATIENCE = 20_000;
const STATUSES_OF_LOSS = ["restarting", "autorestarting", "dead"];

export class Kernel {
  #view;
  #onLateAnswer;
  /** @type {Map<string, { resolve: (reply: State) => void, reject: (error: Error) => void }>} */
  #waiting = new Map();
  /** @type {Set<string>} */
  #givenUp = new Set();
  /** @type {number | undefined} */
  #timer;

  /**
   * @param {View} view
   * @param {() => void} onLateAnswer Is called when a message that had failed is answered after all.
   */
  constructor(view, onLateAnswer) {
    this.#view = view;
    this.#onLateAnswer = onLateAnswer;
    view.model.on("msg:custom", this.#hear);
    // Only JupyterLab and its kin tell of a kernel's end. Elsewhere, silence does.
    view.model.widget_manager?.kernel?.statusChanged?.connect(this.#hearStatus);
  }

  /**
   * @param {Message} message
   * @returns {Promise<State>}
   */
  send(message) {
    return new Promise((resolve, reject) => {
      const id = String(Math.random()); // Every view of a widget hears all of its answers.
      this.#waiting.set(id, { resolve, reject });
      if (this.#waiting.size === 1) this.renewPatience();
      if (!this.#post({ id, message })) this.#failAll("kernelGone");
    });
  }

  /** Count the silence from now, as after any sign of life. */
  renewPatience() {
    clearTimeout(this.#timer);
    if (this.#waiting.size > 0) {
      this.#timer = setTimeout(() => this.#failAll("kernelSilent"), PATIENCE);
    }
  }

  close() {
    clearTimeout(this.#timer);
    this.#view.model.off("msg:custom", this.#hear);
    this.#view.model.widget_manager?.kernel?.statusChanged?.disconnect(this.#hearStatus);
  }

  /**
   * Returns whether there was a kernel to send to.
   * @param {object} content
   */
  #post(content) {
    if (this.#view.el.classList.contains("jupyter-widgets-disconnected")) return false;
    try {
      this.#view.model.send(content);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {Answer} answer */
  #hear = ({ id, reply, failure }) => {
    const waiter = this.#waiting.get(id);
    this.#waiting.delete(id);
    this.renewPatience();
    if (failure) waiter?.reject(new Error(failure));
    else waiter?.resolve(reply);
    if (this.#givenUp.delete(id)) this.#onLateAnswer();
  };

  /** @type {(kernel: unknown, status: string) => void} */
  #hearStatus = (_kernel, status) => {
    if (STATUSES_OF_LOSS.includes(status)) this.#failAll("kernelGone");
  };

  /** @param {keyof typeof en} reason */
  #failAll(reason) {
    const language = this.#view.el.closest("[lang]")?.getAttribute("lang") || navigator.language;
    const error = new Error(translator({ language, strings: { en, ja } })(reason));
    for (const [id, { reject }] of this.#waiting) {
      this.#givenUp.add(id);
      reject(error);
    }
    this.#waiting.clear();
  }
}

// The conversation with a host. Messages go one after another, so each builds on the last reply.

/** @import { Message, Pushed, Send, State } from "./types.js" */

import { sleep } from "./dom.js";

/**
 * What a session needs of the element.
 * @typedef {object} Listener
 * @property {() => { look: object, language: string }} appearance
 * @property {(state: State, before: State | null) => void} show
 * @property {(state: State) => void} showAside Takes a reply about the picture that is in view.
 * @property {(error: unknown) => void} fail
 * @property {(isBusy: boolean) => void} setBusy
 */

/** These were chosen on the position in view, so no held reply may be put before them. */
const MOVES = ["click", "play"];

/**
 * Equal for two messages whose pictures of one position are the same.
 * @param {{ look: object, language?: string, study?: object }} message
 */
function appearanceOf({ look, language, study }) {
  return JSON.stringify([{ ...look, animate: null }, language, study]);
}

/** The key of a method of the element that is no part of its public face. */
export const SHOW_PUSHED = Symbol.for("plyboard.showPushed");

const MOST_CHARACTERS_QUOTED = 120;

class ForeignReply extends Error {
  reason = "foreign-reply";

  /** @param {unknown} reply */
  constructor(reply) {
    const quoted = String(JSON.stringify(reply)).slice(0, MOST_CHARACTERS_QUOTED);
    super(`The server has refused, or failed: ${quoted}`);
  }
}

export class Session {
  /**
   * The host's latest reply.
   * @type {State | null}
   */
  state = null;

  /**
   * What the analysis wants drawn. It goes with every message.
   * @type {object | undefined}
   */
  study = undefined;

  /** @type {Send | null} */
  #send = null;
  #listener;
  #queue = Promise.resolve();
  #waiting = 0;
  #shownCount = 0;
  /** @type {string | null} */
  #appearanceShown = null;
  /** @type {(() => Promise<void>) | null} */
  #showHeld = null;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get send() {
    return this.#send;
  }

  /** Another host is another game, so the state is forgotten. */
  set send(send) {
    this.#send = send;
    this.state = null;
    this.#showHeld = null;
  }

  get isBusy() {
    return this.#waiting > 0;
  }

  /** Resolves once all that has been asked so far is shown. */
  settled() {
    return this.#queue;
  }

  /**
   * Send a message in its turn, and show the reply. It never rejects: a failure is shown too.
   * A function makes the message from the state of that moment, or gives null to send nothing.
   * @param {Message | ((state: State) => Message | null)} message
   */
  ask(message) {
    return this.#enqueue(async () => {
      const make = () =>
        typeof message === "function" ? this.state && message(this.state) : message;
      let made = make();
      // The host has made the held move already, and would refuse what comes from before it.
      if (made && this.#showHeld && !MOVES.includes(made.type)) {
        await this.#showHeld();
        made = make();
      }
      if (made) await this.#exchange(made, false);
    });
  }

  /** Show what has changed. If nothing has, a message, a hint and a move in the making all stay. */
  refresh() {
    return this.#enqueue(async () => {
      await this.#showHeld?.();
      await this.#exchange({ type: "show" }, true);
    });
  }

  /**
   * Send a message at once, outside the queue, and resolve to the reply without showing it.
   * @param {Message} message
   */
  async request(message) {
    if (!this.#send) throw new Error("The board has no `send` function.");
    const reply = await this.#send(this.#envelope(message));
    if (!isFromAHost(reply)) throw new ForeignReply(reply);
    return reply;
  }

  /**
   * Ask for something slow, while the board stays usable. The reply is held until `notBefore`, on
   * the scale of `performance.now()`, or until a person asks for something else.
   * @param {Message} message
   * @returns {Promise<State>} It rejects if the request fails.
   */
  async askAside(message, notBefore = 0) {
    const [send, shownCount] = [this.#send, this.#shownCount];
    const reply = await this.request(message);
    const show = async () => {
      if (this.#showHeld !== show) return;
      this.#showHeld = null;
      // Once the page has shown something else, this reply is of another place or look.
      const isOvertaken = shownCount !== this.#shownCount && !reply.error;
      if (isOvertaken) await this.#exchange({ type: "show" }, true);
      else this.#show(reply);
    };
    if (send === this.#send) this.#showHeld = show;
    await sleep(notBefore - performance.now());
    await this.#enqueue(show);
    return reply;
  }

  /**
   * Show a reply that nobody asked for, ahead of the queue. Returns whether it was news.
   * @param {Pushed} pushed
   */
  showPushed(pushed) {
    if (this.state && pushed.version <= this.state.version) return false;
    this.#appearanceShown = appearanceOf(pushed);
    if (pushed.reply.view) this.#show(pushed.reply);
    else this.#listener.fail(new Error(pushed.reply.error?.message));
    return true;
  }

  /** @param {Message} message */
  #envelope(message) {
    const { version, clicked, prefix, at, is_present } = this.state ?? {};
    const where = { version, clicked, prefix, at: is_present ? null : at };
    return { ...where, ...this.#listener.appearance(), study: this.study, ...message };
  }

  /** @param {() => Promise<void>} task */
  #enqueue(task) {
    this.#waiting += 1;
    this.#listener.setBusy(true);
    this.#queue = this.#queue.then(async () => {
      try {
        await task();
      } catch (error) {
        this.#appearanceShown = null; // So the next refresh takes the failure's message away.
        this.#listener.fail(error);
      }
      this.#waiting -= 1;
      this.#listener.setBusy(this.isBusy);
    });
    return this.#queue;
  }

  /**
   * @param {Message} message
   * @param {boolean} isRefresh
   */
  async #exchange(message, isRefresh) {
    const send = this.#send;
    const appearance = appearanceOf({ ...this.#listener.appearance(), study: this.study });
    const reply = await this.request(message);
    if (send !== this.#send) return;
    const isAsShown = reply.version === this.state?.version && appearance === this.#appearanceShown;
    this.#appearanceShown = appearance;
    if (this.state && isRefresh && isAsShown && !reply.error) {
      const { svg, hint, error } = this.state;
      /** @type {State} */
      const state = { ...reply, svg, hint, error };
      this.state = state;
      this.#listener.showAside(state);
    } else {
      this.#show(reply);
    }
  }

  /** @param {State} reply */
  #show(reply) {
    // A game that is too broken to be drawn sends its error alone.
    if (!reply.view) throw new Error(reply.error?.message);
    const before = this.state;
    this.state = reply;
    this.#shownCount += 1;
    this.#listener.show(reply, before);
  }
}

/**
 * A site may answer in its own JSON instead, as when a visitor is not signed in.
 * @param {any} reply
 */
function isFromAHost(reply) {
  return Boolean(reply?.view || reply?.findings || reply?.is_outdated || reply?.error?.squares);
}

// <ply-board>: any plyboard game in a page. It knows no rules. Give it a `send` function that takes
// a message to a `plyboard.BoardHost` or `plyboard.LiveHost`, and resolves to the reply.

/** @import { Action, Pushed, Send, State } from "./types.js" */

import { Computer } from "./computer.js";
import { prefers } from "./dom.js";
import { eventsOf } from "./events.js";
import { Polling } from "./polling.js";
import { Session, SHOW_PUSHED } from "./session.js";
import { playSound } from "./sounds.js";
import { translator } from "./strings.js";
import { NARROW, Table } from "./table.js";

export class PlyBoard extends HTMLElement {
  static observedAttributes = ["theme", "lang", "flipped", "confirm", "poll"];

  /**
   * The game's own picture options.
   * @type {Record<string, string>}
   */
  look = this.#setEarly("look") ?? {};

  /**
   * What to call the players, as in `{ white: "Ada" }`.
   * @type {Record<string, string>}
   */
  names = this.#setEarly("names") ?? {};

  /**
   * Words in place of ours, or in another language, as in `{ de: { undo: "Zurück" } }`.
   * @type {Record<string, Record<string, string>>}
   */
  strings = this.#setEarly("strings") ?? {};

  /**
   * Replace this to make other sounds. It gets clack, hit, dice, cube or end.
   * @type {(name: string) => void}
   */
  playSound = this.#setEarly("playSound") ?? playSound;

  /** @type {Session} */
  #session = new Session({
    appearance: () => ({ look: this.#wholeLook(), language: this.#language() }),
    show: (state, before) => this.#show(state, before),
    showAside: (state) => this.#showAside(state),
    fail: (error) => this.#fail(error),
    setBusy: (isBusy) => this.setAttribute("aria-busy", String(isBusy)),
  });

  /** @type {Computer} */
  #computer = new Computer(this, this.#session, (error) => this.#showStall(error));
  #polling = new Polling(this, this.#session, () => this.#computer.isThinking);
  /** @type {Table} */
  #table = new Table(this, this.#session, this.#computer);

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).append(this.#table.style, this.#table.element);
    const send = this.#setEarly("send");
    Reflect.deleteProperty(this, "send"); // It would hide the setter.
    if (send) this.send = send;
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      if (this.isConnected && this.send) this.refresh();
    });
  }

  /** The host's latest reply. */
  get state() {
    return this.#session.state;
  }

  /** @type {Send | null} */
  get send() {
    return this.#session.send;
  }

  set send(send) {
    this.#session.send = send;
    this.refresh();
  }

  connectedCallback() {
    this.#polling.restart();
    this.#computer.goOn();
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (name === "poll") this.#polling.restart();
    else if (this.send) this.refresh();
  }

  /** Show what has changed. If nothing has, a message, a hint and a move in the making all stay. */
  refresh() {
    return this.#session.refresh();
  }

  /**
   * For the notebook widget alone, whose host cannot be asked while a cell runs. It is not promised.
   * @param {Pushed} pushed
   */
  [SHOW_PUSHED](pushed) {
    return this.#session.showPushed(pushed);
  }

  /** @param {unknown} move */
  play(move) {
    return this.#session.ask({ type: "play", move });
  }

  /**
   * Click a square, as a person would.
   * @param {string} coord
   */
  pick(coord) {
    return this.#table.stage.pick(coord);
  }

  /** @param {Action} action */
  act(action) {
    return this.#session.ask({ type: "act", action });
  }

  /** @param {"draw" | "takeback" | "abort"} kind What to offer in a live game. */
  offer(kind) {
    return this.#session.ask({ type: "offer", kind });
  }

  /**
   * Accept or decline the offer that the board shows, and never one that has come since.
   * @param {boolean} accept
   */
  answer(accept) {
    return this.#session.ask({ type: "answer", accept, revision: this.state?.live?.revision });
  }

  /** Take back a part of a move in the making, or else the last move. */
  undo() {
    return this.#session.ask(({ clicked, prefix }) => {
      if (clicked.length === 0 && !prefix) return { type: "undo", at: null };
      const isPieceInHand = clicked.length % 2 === 1;
      return { type: "show", clicked: clicked.slice(0, isPieceInHand ? -1 : -2), prefix: "" };
    });
  }

  redo() {
    return this.#session.ask({ type: "redo", at: null });
  }

  /** Go on from the end of one game of a match. */
  nextGame() {
    return this.#session.ask({ type: "next", at: null });
  }

  reset() {
    return this.#session.ask({ type: "reset", at: null });
  }

  /** Resolves to whether the host has answered without a refusal. */
  async hint() {
    try {
      return !(await this.#session.askAside({ type: "hint" })).error;
    } catch (error) {
      this.#fail(error);
      return false;
    }
  }

  /** @param {number} at A place in the move list. */
  goTo(at) {
    return this.#table.study.goTo(at);
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.#table.stage.zoomBy(factor);
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  setLook(name, value) {
    this.look = { ...this.look, [name]: value };
    return this.refresh();
  }

  /**
   * What a page has assigned to a property before this module had loaded.
   * @param {string} name
   */
  #setEarly(name) {
    return Object.getOwnPropertyDescriptor(this, name)?.value;
  }

  #language() {
    return this.closest("[lang]")?.getAttribute("lang") || navigator.language;
  }

  #theme() {
    return this.getAttribute("theme") ?? (prefers("color-scheme: dark") ? "dark" : "light");
  }

  #translator() {
    return translator({
      language: this.#language(),
      strings: this.strings,
      names: this.names,
      seatNames: this.state?.seat_names,
      family: this.state?.family,
      gameWords: this.state?.game_words,
    });
  }

  #standsUpright() {
    const orientations = this.state?.picture_options.orientation ?? [];
    return orientations.includes("portrait") && this.clientWidth < NARROW;
  }

  #wholeLook() {
    return {
      ...(this.#standsUpright() && { orientation: "portrait" }),
      ...this.look,
      theme: this.#theme(),
      flipped: this.hasAttribute("flipped"),
      animate: this.state !== null && !prefers("reduced-motion: reduce"),
    };
  }

  /**
   * @param {State} state
   * @param {State | null} before
   */
  #show(state, before) {
    this.style.colorScheme = this.#theme();
    this.#computer.goOn();
    this.#computer.waitFor(this.#table.show(state, before, this.#translator()));
    for (const [name, detail] of eventsOf(state, before)) this.#emit(name, detail);
    // Only the first reply tells that the picture can be turned.
    if (!before && this.#standsUpright()) this.refresh();
  }

  /** @param {State} state */
  #showAside(state) {
    this.#computer.goOn();
    this.#table.showAside(state, this.#translator());
    this.#emit("update", state);
  }

  /** @param {unknown} error */
  #showStall(error) {
    if (this.state) this.#table.showAside(this.state, this.#translator());
    if (error) this.#fail(error);
  }

  /** @param {unknown} error */
  #fail(error) {
    this.style.colorScheme = this.#theme();
    this.#table.showFailure(error, this.#translator());
    if (!this.state) this.#polling.askAgainSoon();
    this.#emit("refusal", { message: error instanceof Error ? error.message : String(error) });
  }

  /**
   * @param {string} name
   * @param {unknown} detail
   */
  #emit(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
  }
}

if (!customElements.get("ply-board")) customElements.define("ply-board", PlyBoard);

// Puts a board's file behind one element: first the reply in the file, and then Python's.

/** @import { PlyBoard } from "./board.js" */
/** @import { Phase } from "./published-bar.js" */
/** @import { BoardFile } from "./published-types.js" */
/** @import { Send } from "./types.js" */

import { prefers } from "./dom.js";
import { Bar } from "./published-bar.js";
import { Host } from "./published-host.js";
import { Store } from "./published-storage.js";
import { languageOf, translatorFor } from "./published-words.js";
import { SHOW_PUSHED } from "./session.js";
import { NARROW } from "./table.js";

export class PublishedBoard {
  /**
   * The `src` attribute that the board shows.
   * @type {string | null}
   */
  src = null;

  #board;
  #bar;
  /** @type {Phase} */
  #phase = "loading";
  #failure = "";
  /** @type {Store | null} */
  #store = null;
  /** It is aborted when another file is opened. */
  #opening = new AbortController();

  /** @param {PlyBoard} board */
  constructor(board) {
    this.#board = board;
    this.#bar = new Bar(board);
    board.addEventListener("update", () => this.#noteUpdate());
  }

  /**
   * @param {string} src
   * @param {typeof fetchBoardFile} load The manual's site makes the file for a visitor's seed.
   */
  async open(src, load = fetchBoardFile) {
    this.#opening.abort();
    this.#opening = new AbortController();
    const { signal } = this.#opening;
    this.src = src;
    this.#enter(this.#board.state ? "restoring" : "loading");
    try {
      if (location.protocol === "file:") {
        throw new Error(translatorFor(this.#board)("published-fromFile"));
      }
      const address = new URL(src, document.baseURI);
      await this.#start(address, await load(address, signal), signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#failure = error instanceof Error ? error.message : String(error);
      this.#enter("failed");
      const detail = { message: this.#failure };
      this.#board.dispatchEvent(new CustomEvent("refusal", { detail, bubbles: true }));
    }
  }

  /**
   * @param {URL} address
   * @param {BoardFile} file
   * @param {AbortSignal} signal
   */
  async #start(address, file, signal) {
    const board = this.#board;
    const store = new Store(address, file.id, () => this.#showBar());
    const isRestoring = store.hasNews || store.place !== null;
    this.#store = store;
    this.#enter(isRestoring ? "restoring" : "loading");
    const host = new Host(file, store);
    const gate = loadedOrAborted(host, signal);
    /** @type {Send} */
    const send = async (message) => {
      await gate;
      const reply = await host.send(message);
      if (this.#phase !== "ready" && !signal.aborted) this.#enter("ready");
      return reply;
    };
    // Gestures wait in the element's queue until Python answers. A stored game gets a new `send`,
    // with which the element forgets the first reply, so that the stored moves cause no events.
    board.send = isRestoring ? () => gate.then(() => file.first) : send;
    showFirstReply(board, file);
    await host.ready;
    signal.throwIfAborted();
    if (isRestoring) board.send = send;
    const follow = () => board.isConnected && store.hasNews && board.refresh();
    addEventListener("storage", follow, { signal });
    addEventListener("pageshow", follow, { signal });
  }

  #noteUpdate() {
    const { state } = this.#board;
    if (this.#phase === "ready" && this.#store && state && !state.is_live) {
      this.#store.place = state.at;
    }
    this.#showBar(); // The language may have changed.
  }

  /** @param {Phase} phase */
  #enter(phase) {
    this.#phase = phase;
    this.#showBar();
  }

  #showBar() {
    this.#bar.show(this.#phase, this.#store, this.#failure);
  }
}

/**
 * It stays pending if the host fails to load, which the bar reports.
 * @param {Host} host
 * @param {AbortSignal} signal
 */
function loadedOrAborted(host, signal) {
  return new Promise((resolve, reject) => {
    host.ready.then(resolve, () => {});
    signal.addEventListener("abort", () => reject(signal.reason));
  });
}

/**
 * @param {URL} address
 * @param {AbortSignal} signal
 * @returns {Promise<BoardFile>}
 */
async function fetchBoardFile(address, signal) {
  const response = await fetch(address, { cache: "no-cache", signal });
  if (!response.ok) throw new Error(`${address}: ${response.status} ${response.statusText}`);
  const file = await response.json().catch(() => null);
  signal.throwIfAborted();
  if (file?.format !== 1) throw new Error(`${address} is not a file of plyboard publish.`);
  return file;
}

/**
 * @param {PlyBoard} board
 * @param {BoardFile} file
 */
function showFirstReply(board, { first, japanese, looks }) {
  const theme = board.getAttribute("theme") ?? (prefers("color-scheme: dark") ? "dark" : "light");
  const fitting = looks.filter(
    ({ look }) => look.theme === theme && look.flipped === board.hasAttribute("flipped"),
  );
  const upright = board.clientWidth < NARROW && fitting.find(({ look }) => look.orientation);
  const { look, reply: drawn } = upright || fitting[0] || looks[0];
  const language = languageOf(board);
  const reply = { ...first, ...(/^ja\b/i.test(language) && japanese), ...drawn };
  board[SHOW_PUSHED]({ version: reply.version, reply, look, language });
}

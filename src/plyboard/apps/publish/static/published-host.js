// Answers one board's messages with Python in two workers, and stores the game after each change.
// `in_page/__init__.py` is the other end.

/** @import { Store } from "./published-storage.js" */
/** @import { BoardFile } from "./published-types.js" */
/** @import { Message } from "./types.js" */

import { Python, PythonError } from "./python.js";

const MODULE = "plyboard.apps.publish.in_page";
const SEARCHES = ["think", "hint", "analyse", "review"];

/**
 * The boards of a page share their workers, unless they bring different code.
 * @type {Map<string, Python>}
 */
const workers = new Map();
let boardCount = 0;

/**
 * @param {"hosts" | "searches"} job
 * @param {Pick<BoardFile, "sources">} file
 */
export function workerFor(job, { sources }) {
  const key = job + JSON.stringify(sources);
  const known = workers.get(key);
  const worker = known && !known.hasEnded ? known : new Python(sources);
  workers.set(key, worker);
  return worker;
}

export class Host {
  #number = boardCount++;
  #file;
  #store;
  #python;
  /** The host's snapshot as JSON, by which a change is told. */
  #snapshot = "";
  /**
   * The place that the next reply shows, whichever the board asks for.
   * @type {{ at: number | null } | null}
   */
  #jump = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {BoardFile} file
   * @param {Store} store
   */
  constructor(file, store) {
    this.#file = file;
    this.#store = store;
    this.#python = workerFor("hosts", file);
    this.ready = this.#start();
  }

  /** @param {Message} message It may be sent once `ready` has resolved. */
  async send(message) {
    if (message.type === "reset") {
      await this.#inTurn(() => this.#startAgain());
      return this.#inTurn(() => this.#answer({ ...message, type: "show" }, null));
    }
    const found = SEARCHES.includes(message.type) ? await this.#search(message) : null;
    return this.#inTurn(() => this.#answer(message, found));
  }

  /** The worker for searches is started ahead only where a computer will need it. */
  async #start() {
    await this.#openStored();
    if (this.#file.setup.record) this.#jump = { at: this.#store.place };
    if (Object.keys(this.#file.first.computers).length > 0) {
      const searcher = workerFor("searches", this.#file);
      // A failure here shows when the first search is asked for.
      searcher.call(`${MODULE}.open_board`, this.#number, this.#file.setup, null).catch(() => {});
    }
  }

  async #startAgain() {
    const snapshot = await this.#python.call(`${MODULE}.new_game`, this.#file.setup);
    await this.#open(snapshot);
    this.#store.write(snapshot);
    this.#jump = { at: null };
  }

  async #openStored() {
    try {
      await this.#open(this.#store.read());
    } catch (error) {
      if (this.#python.hasEnded) throw error;
      await this.#open(null); // If this fails too, the stored game is not at fault, and stays.
      if (error instanceof PythonError) console.warn(error.traceback);
      this.#store.setAside();
    }
  }

  /** @param {object | null} stored */
  async #open(stored) {
    this.#snapshot = JSON.stringify(await this.#call("open_board", this.#file.setup, stored));
    if (!stored) this.#jump = { at: null };
  }

  /** Take over what another tab has stored. A click from before that is then refused as stale. */
  async #catchUp() {
    if (this.#store.hasNews) await this.#openStored();
  }

  /** @param {Message} message */
  async #search(message) {
    const wanted = await this.#inTurn(() => this.#call("search_for", message));
    const { setup } = this.#file;
    return wanted && workerFor("searches", this.#file).call(`${MODULE}.search`, setup, wanted);
  }

  /**
   * @param {Message} message
   * @param {object | null} found
   * @returns {Promise<any>}
   */
  async #answer(message, found) {
    const jump = message.type === "show" ? this.#jump : null;
    const { reply, snapshot } = await this.#call("answer", { ...message, ...jump }, found);
    if (reply.view) this.#jump = null;
    const text = JSON.stringify(snapshot);
    if (text !== this.#snapshot) {
      if (this.#store.hasNews) {
        // Another tab has moved meanwhile, and its move stands.
        await this.#catchUp();
        return this.#answer({ ...message, type: "show", version: null }, null);
      }
      this.#snapshot = text;
      this.#store.write(snapshot);
    }
    return reply;
  }

  /**
   * Run a task once those before it are done, on the game as it is stored by then.
   * @template T
   * @param {() => Promise<T>} task
   */
  #inTurn(task) {
    const result = this.#queue.then(() => this.#catchUp()).then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  /**
   * @param {string} name
   * @param {...unknown} args
   */
  #call(name, ...args) {
    return this.#python.call(`${MODULE}.${name}`, this.#number, ...args);
  }
}

// Python with plyboard in a web worker, which a page calls with JSON. This module is internal.

/**
 * Files by their paths, which Python can import or open. Each is text, or bytes in Base64.
 * @typedef {Record<string, string | { base64: string }>} Sources
 */

/** An exception. Its message is the last line of its `traceback`. */
export class PythonError extends Error {
  /**
   * @param {string} message
   * @param {string} traceback
   */
  constructor(message, traceback) {
    super(message);
    this.traceback = traceback;
  }
}

export class Python {
  #worker = new Worker(new URL("python-worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number, { resolve: (value: any) => void, reject: (error: Error) => void }>} */
  #waiting = new Map();
  #count = 0;
  /** @type {Error | null} */
  #ending = null;

  /** @param {Sources} sources */
  constructor(sources = {}) {
    this.#worker.onmessage = ({ data }) => this.#settle(data);
    this.#worker.onerror = (event) => {
      this.#end(new Error(event.message || "python-worker.js could not be loaded"));
    };
    /**
     * Resolves once Python has started, and rejects if it cannot. A call need not wait for it.
     * @type {Promise<void>}
     */
    this.ready = this.#post({ sources });
    this.ready.catch((error) => this.#end(error));
  }

  /** Whether it has been terminated, or has failed. Every call is then rejected. */
  get hasEnded() {
    return this.#ending !== null;
  }

  /**
   * Import a module, and call one of its functions. Calls run one after another.
   * @param {string} name Such as `"package.module.function"`.
   * @param {...unknown} args JSON data, as the result is.
   * @returns {Promise<any>} An exception rejects it with a `PythonError`.
   */
  call(name, ...args) {
    return this.#post({ name, args: JSON.stringify(args) });
  }

  /** Stop Python for good, even within an endless loop. */
  terminate() {
    this.#end(new DOMException("Python was terminated.", "AbortError"));
  }

  /** @param {object} request */
  #post(request) {
    if (this.#ending) return Promise.reject(this.#ending);
    const id = this.#count++;
    this.#worker.postMessage({ id, ...request });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** @param {{ id: number, outcome?: string, failure?: string }} answer */
  #settle({ id, outcome = "{}", failure }) {
    if (failure !== undefined) return this.#end(new Error(failure));
    const { result, error, traceback } = JSON.parse(outcome);
    const waiting = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (error === undefined) waiting?.resolve(result);
    else waiting?.reject(new PythonError(error, traceback));
  }

  /** @param {Error} reason */
  #end(reason) {
    this.#ending ??= reason;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.values()) reject(this.#ending);
    this.#waiting.clear();
  }
}

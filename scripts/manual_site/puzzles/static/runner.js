// Runs a visitor's code in a worker. Ending the worker is the only way to stop an endless loop.

import { startPython } from "../../assets/playing.js";

const MOST_SECONDS = 10;

/**
 * What `judge.py` says of a run. A run that was stopped has only a verdict.
 * @typedef {object} Report
 * @property {string} verdict
 * @property {boolean} [solved]
 * @property {string} [printed]
 * @property {string} [traceback]
 * @property {string} [caption]
 * @property {string} [description]
 * @property {Record<string, string>} [pictures]
 */

/** All the puzzles of the page share one worker, which does one run at a time. */
export class Runner {
  /** @type {ReturnType<typeof startPython> | undefined} */
  #python;
  /** @type {((verdict: string) => void) | undefined} Ends the run that is under way. */
  #abort;

  /** Starts Python, unless it has been started. */
  load() {
    this.#python ??= startPython(new URL("sources.json", import.meta.url));
    return this.#python;
  }

  /**
   * @param {string} name
   * @param {string} code
   * @param {() => void} onLoaded
   * @returns {Promise<Report>}
   */
  run(name, code, onLoaded) {
    this.stop();
    return new Promise((resolve) => {
      let timer = 0;
      /** @param {Report} report */
      const finish = (report) => {
        clearTimeout(timer);
        if (this.#abort === abort) this.#abort = undefined;
        resolve(report);
      };
      /** @param {string} verdict */
      const abort = (verdict) => {
        if (this.#abort === abort) this.#discardWorker();
        finish({ verdict });
      };
      this.#abort = abort;
      const judge = async () => {
        const python = await this.load();
        // The first call imports the judge, and that must not count as the visitor's time.
        await python.call("puzzles.judge.judge", name, "");
        if (this.#abort !== abort) return;
        onLoaded();
        const tooLong = `Stopped after ${MOST_SECONDS} seconds. Does a loop never end?`;
        timer = setTimeout(abort, MOST_SECONDS * 1000, tooLong);
        finish(await python.call("puzzles.judge.judge", name, code));
      };
      judge().catch((error) => abort(`Python could not run. ${error}`));
    });
  }

  stop() {
    this.#abort?.("Stopped.");
  }

  #discardWorker() {
    // A worker that failed to start has nothing to end.
    this.#python?.then(
      (python) => python.terminate(),
      () => {},
    );
    this.#python = undefined;
  }
}

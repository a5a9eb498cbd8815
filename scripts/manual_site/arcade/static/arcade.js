// Plays a real-time game in the page. The rules run in Python, in a worker: this sends them the
// keys and the time that has passed, and paints the frame that comes back.

import { part, startPython } from "../../assets/playing.js";
import { Controls } from "./controls.js";
import { Screen } from "./screen.js";

/**
 * @typedef {object} Frame
 * @property {number} kept
 * @property {import("./screen.js").Outline[]} outlines
 * @property {string} counters
 * @property {string | null} ending
 */
/** @typedef {"loading" | "ready" | "playing" | "paused" | "over" | "failed"} State */

/** @type {Record<State, string>} What the main button does in each state. */
const ACTIONS = {
  loading: "Start",
  ready: "Start",
  playing: "Pause",
  paused: "Resume",
  over: "Play again",
  failed: "Start",
};

class Arcade {
  /** @type {State} */
  #state = "loading";
  /** @type {number | undefined} The time up to which the game has been advanced. */
  #advancedTo;
  #isWaiting = false;
  #animation = 0;
  #python = startPython(new URL("sources.json", import.meta.url));
  #root;
  #name;
  #field;
  #screen;
  #controls;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#name = root.dataset.game;
    this.#field = part(root, ".arcade-field", HTMLElement);
    this.#screen = new Screen(part(root, "canvas", HTMLCanvasElement));
    const pad = part(root, ".arcade-pad", HTMLElement);
    this.#controls = new Controls(this.#field, pad, () => this.#state === "playing");
    this.#listen();
    this.#newGame(false);
  }

  #listen() {
    const main = this.#button("main");
    main.addEventListener("click", () => this.#act());
    // Safari gives a clicked button no focus, so the game would pause before the click arrives.
    main.addEventListener("mousedown", (event) => event.preventDefault());
    this.#button("new").addEventListener("click", () => {
      const address = new URL(location.href);
      address.searchParams.delete("seed");
      history.replaceState(history.state, "", address);
      this.#newGame(true);
    });
    this.#field.addEventListener("click", () => this.#state === "playing" || this.#act());
    this.#field.addEventListener("keydown", (event) => this.#onKey(event));
    this.#field.addEventListener("blur", () => this.#pause());
    document.addEventListener("visibilitychange", () => document.hidden && this.#pause());
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
    event.stopPropagation(); // The theme has shortcuts of its own, such as S for the search.
    if (event.repeat) return;
    if (event.key === "Enter" || event.code === "KeyP") this.#act();
    else if (event.key === "Escape") this.#pause();
    else if (event.code === "Space" && this.#state === "ready") this.#play();
  }

  #act() {
    if (this.#state === "playing") this.#pause();
    else if (this.#state === "over") this.#newGame(true);
    else if (this.#state === "ready" || this.#state === "paused") this.#play();
  }

  /** @param {boolean} playsAtOnce */
  async #newGame(playsAtOnce) {
    this.#enter("loading", "Loading Python…");
    const address = new URL(location.href);
    const started = await this.#call("start", address.searchParams.get("seed"));
    if (!started) return;
    this.#controls.takeChanges();
    address.searchParams.set("seed", started.seed);
    const link = part(this.#root, ".arcade-seed", HTMLAnchorElement);
    link.href = address.href;
    link.textContent = `Seed ${started.seed}`;
    this.#write(".arcade-warning", started.warning);
    this.#show(started.frame);
    this.#enter("ready", "Click or tap here to start.");
    if (playsAtOnce) this.#play();
  }

  #play() {
    this.#advancedTo = undefined;
    this.#enter("playing", "");
    this.#field.focus({ preventScroll: true });
    this.#root.scrollIntoView({ block: "nearest" });
  }

  #pause() {
    if (this.#state === "playing") this.#enter("paused", "Paused");
  }

  /** @param {number} time */
  async #onAnimationFrame(time) {
    this.#animation = requestAnimationFrame((next) => this.#onAnimationFrame(next));
    // While Python works on one frame the time adds up, so a slow device keeps the game's speed.
    if (this.#isWaiting) return;
    const now = Math.round(time);
    const ms = now - (this.#advancedTo ?? now);
    this.#advancedTo = now;
    this.#isWaiting = true;
    const frame = await this.#call("advance", this.#controls.takeChanges(), ms);
    this.#isWaiting = false;
    if (frame && this.#state !== "loading") this.#show(frame);
  }

  /** @param {Frame} frame */
  #show({ kept, outlines, counters, ending }) {
    this.#screen.show(kept, outlines);
    this.#write(".arcade-counters", counters);
    if (ending) this.#enter("over", ending);
  }

  /**
   * @param {State} state
   * @param {string} notice
   */
  #enter(state, notice) {
    this.#state = state;
    this.#root.dataset.state = state;
    this.#write(".arcade-notice", notice);
    this.#button("main").textContent = ACTIONS[state];
    for (const name of ["main", "new"]) {
      this.#button(name).disabled = state === "loading" || state === "failed";
    }
    cancelAnimationFrame(this.#animation);
    if (state === "playing") {
      this.#animation = requestAnimationFrame((time) => this.#onAnimationFrame(time));
    } else {
      this.#controls.releaseAll();
    }
  }

  /**
   * The result of a function of `session.py`. A failure is shown, and gives `null`.
   * @param {string} name
   * @param {unknown[]} values
   */
  async #call(name, ...values) {
    try {
      return await (await this.#python).call(`arcade.session.${name}`, this.#name, ...values);
    } catch (error) {
      this.#enter("failed", "The game could not run. Reload the page to try again.");
      this.#write(".arcade-warning", String(error));
      return null;
    }
  }

  /** @param {string} name */
  #button(name) {
    return part(this.#root, `.arcade-${name}`, HTMLButtonElement);
  }

  /**
   * @param {string} selector
   * @param {string} text
   */
  #write(selector, text) {
    const element = part(this.#root, selector, HTMLElement);
    if (element.textContent !== text) element.textContent = text;
  }
}

new Arcade(part(document, ".arcade", HTMLElement));

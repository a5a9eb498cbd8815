// The puzzles of the core's page: each has an editor, and shows what Python made of the code.

import { part } from "../../assets/playing.js";
import { Editor } from "./editor.js";
import { Runner } from "./runner.js";

const runner = new Runner();

class Puzzle {
  #root;
  #name;
  #editor;
  #isRunning = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#name = root.dataset.puzzle ?? "";
    const area = part(root, "textarea", HTMLTextAreaElement);
    const code = this.#recall("code") ?? area.defaultValue;
    const save = () => this.#remember("code", area.value);
    this.#editor = new Editor(area, this.#part("numbers"), code, save);
    this.#part("solved").hidden = !this.#recall("solved");

    const board = this.#part("board");
    const firstBoard = board.innerHTML;
    this.#onClick("run", () => this.#run());
    this.#onClick("stop", () => runner.stop());
    this.#onClick("reset", () => {
      if (this.#isRunning) runner.stop();
      this.#editor.replace(area.defaultValue);
      board.innerHTML = firstBoard;
      this.#show({ verdict: "" }, "none");
    });
    this.#onClick("show", () => this.#toggleSolution());
    this.#onClick("use", () => {
      this.#editor.replace(part(root, ".puzzle-solution div", HTMLElement).textContent ?? "");
    });
    area.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#run();
    });
    // Python is a large download, so it waits for a visitor who does more than read. If it fails
    // to load, the next run says so.
    area.addEventListener("focus", () => runner.load().catch(() => {}));
  }

  async #run() {
    if (this.#isRunning) return;
    this.#setRunning(true);
    this.#show({ verdict: "Loading Python…" }, "running");
    const onLoaded = () => this.#show({ verdict: "Running…" }, "running");
    const report = await runner.run(this.#name, this.#editor.code, onLoaded);
    this.#setRunning(false);
    this.#show(report, report.solved ? "solved" : "wrong");
    if (report.solved) {
      this.#remember("solved", "yes");
      this.#part("solved").hidden = false;
    }
  }

  /** @param {boolean} isRunning */
  #setRunning(isRunning) {
    this.#isRunning = isRunning;
    const stop = part(this.#root, ".puzzle-stop", HTMLButtonElement);
    if (document.activeElement === stop) this.#part("run").focus();
    stop.disabled = !isRunning;
  }

  /**
   * @param {import("./runner.js").Report} report
   * @param {"none" | "running" | "solved" | "wrong"} result
   */
  #show(report, result) {
    this.#root.dataset.result = result;
    for (const name of /** @type {const} */ (["verdict", "traceback", "printed"])) {
      this.#part(name).textContent = report[name] ?? "";
    }
    if (report.caption) this.#part("caption").textContent = report.caption;
    for (const [theme, svg] of Object.entries(report.pictures ?? {})) {
      const image = part(this.#root, `.puzzle-${theme}`, HTMLImageElement);
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      image.alt = report.description ?? "";
    }
  }

  #toggleSolution() {
    const isShown = !this.#part("solution").toggleAttribute("hidden");
    this.#part("show").ariaExpanded = String(isShown);
    this.#part("show").textContent = isShown ? "Hide solution" : "Show solution";
  }

  /** @param {string} name */
  #part(name) {
    return part(this.#root, `.puzzle-${name}`, HTMLElement);
  }

  /**
   * @param {string} name
   * @param {() => void} act
   */
  #onClick(name, act) {
    this.#part(name).addEventListener("click", act);
  }

  /** @param {string} what */
  #recall(what) {
    try {
      return localStorage.getItem(`plyboard-puzzle ${this.#name} ${what}`);
    } catch {
      return null; // The browser allows this site no storage.
    }
  }

  /**
   * @param {string} what
   * @param {string} text
   */
  #remember(what, text) {
    try {
      localStorage.setItem(`plyboard-puzzle ${this.#name} ${what}`, text);
    } catch {
      this.#part("verdict").textContent = "This browser cannot keep your code across a reload.";
    }
  }
}

for (const root of document.querySelectorAll(".puzzle")) {
  if (root instanceof HTMLElement) new Puzzle(root);
}

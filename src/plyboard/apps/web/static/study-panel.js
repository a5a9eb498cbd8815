// The panel above the move list: the switch of the analysis, its lines, and the button to review.

/** @import { Translator } from "./strings.js" */
/** @import { Analyser } from "./study-analysis.js" */
/** @import { Preview } from "./study-preview.js" */
/** @import { Reviewer } from "./study-review.js" */
/** @import { Analysis, Line } from "./study-types.js" */
/** @import { State } from "./types.js" */

import { button, onceButton } from "./buttons.js";
import { h, menu, patch } from "./dom.js";
import { engineText, failureText, labelText } from "./phrases.js";
import { scoreText, summaryText } from "./study-values.js";

export class Panel {
  element = h("div", { class: "analysis", hidden: true });

  #analyser;
  #reviewer;
  #preview;

  /**
   * @param {Analyser} analyser
   * @param {Reviewer} reviewer
   * @param {Preview} preview
   */
  constructor(analyser, reviewer, preview) {
    this.#analyser = analyser;
    this.#reviewer = reviewer;
    this.#preview = preview;
  }

  /**
   * @param {State} state
   * @param {Translator} t
   */
  show(state, t) {
    this.element.hidden = !state.can_advise;
    if (!state.can_advise) return;
    const { isOn } = this.#analyser;
    const toggle = () => this.#analyser.set({ isOn: !this.#analyser.isOn });
    const switchButton = button("analyse", [h("i"), t("study-analysis")], toggle, {
      role: "switch",
      "aria-checked": String(isOn),
    });
    const head = [switchButton, this.#judgeMenu(state.judges ?? [], t), this.#reviewButton(t)];
    patch(this.element, [
      h("div", { class: "analysis-head" }, head),
      isOn && h("div", { class: "findings" }, this.#findings(state, t)),
    ]);
    this.#revealCurrent();
  }

  /** A step may lead past the end of the row. A move that was clicked is in view already. */
  #revealCurrent() {
    const current = this.element.querySelector("[aria-current]");
    const row = current?.parentElement;
    if (!current || !row || row.matches(":hover")) return;
    const [own, frame] = [current.getBoundingClientRect(), row.getBoundingClientRect()];
    row.scrollLeft += Math.min(own.left - frame.left, Math.max(own.right - frame.right, 0));
  }

  /**
   * @param {string[]} engines
   * @param {Translator} t
   */
  #judgeMenu(engines, t) {
    if (engines.length === 0) return null;
    /** @type {[string, string][]} */
    const choices = engines.map((engine) => [engine, engineText(engine)]);
    const attributes = {
      "data-id": "judge",
      "aria-label": t("study-judge"),
      disabled: this.#reviewer.isRunning,
      /** @param {{ target: HTMLSelectElement }} event */
      onchange: ({ target }) => this.#analyser.set({ judge: target.value }),
    };
    return menu(attributes, [["", t("study-our-player")], ...choices], this.#analyser.judge);
  }

  /** @param {Translator} t */
  #reviewButton(t) {
    const reviewer = this.#reviewer;
    const { judge } = this.#analyser;
    const share = percentDone(reviewer);
    const text = reviewer.isRunning ? t("study-stop", { share }) : t("study-review");
    const toggle = () => (reviewer.isRunning ? reviewer.stop() : reviewer.start(judge));
    return onceButton("review", text, toggle, {
      "aria-busy": String(reviewer.isRunning),
      "aria-disabled": !reviewer.isRunning && !reviewer.hasWorkFor(judge) && "true",
    });
  }

  /**
   * @param {State} state
   * @param {Translator} t
   */
  #findings(state, t) {
    const { analysis, error } = this.#analyser;
    if (error) {
      const retry = button("analyse-again", t("retry"), () => this.#analyser.set({}));
      return [
        h("div", { class: "error" }, t("study-failed", { cause: failureText(error, t) })),
        retry,
      ];
    }
    const waiting = t(state.computer_is_due ? "study-waiting" : "study-searching");
    const summary = analysis ? summaryText(analysis, state.view.players, t) : waiting;
    const lines = analysis?.lines.map((line) => this.#line(line, analysis, state, t)) ?? [];
    return [h("div", { class: "summary", title: summary }, summary), ...lines];
  }

  /**
   * @param {Line} line
   * @param {Analysis} analysis
   * @param {State} state
   * @param {Translator} t
   */
  #line(line, analysis, { at, view }, t) {
    const rank = analysis.lines.indexOf(line) + 1;
    const { shown } = this.#preview;
    const moves = line.labels.map((label, index) => {
      const count = index + 1;
      const enter = () => this.#preview.enter({ at, position: analysis.position, line, count });
      return button(`line ${rank} ${count}`, labelText(label, t), enter, {
        "aria-current": shown?.line === line && shown.count === count && "step",
        tabindex: index > 0 && -1,
      });
    });
    const score = scoreText(line, analysis, view.players);
    return h(
      "div",
      { class: "line" },
      h("span", { class: "rank" }, rank),
      score && h("b", {}, score),
      h("span", { class: "line-moves" }, moves),
    );
  }
}

/** @param {Reviewer} reviewer */
function percentDone({ done, total }) {
  return Math.floor((100 * done) / Math.max(total, 1));
}

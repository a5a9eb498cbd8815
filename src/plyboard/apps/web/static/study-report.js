// The outcome of a review: its graph, and each player's accuracy and errors.

/** @import { Translator } from "./strings.js" */
/** @import { Reviewer } from "./study-review.js" */
/** @import { Verdict } from "./study-types.js" */
/** @import { State } from "./types.js" */

import { button } from "./buttons.js";
import { h, patch } from "./dom.js";
import { failureText } from "./phrases.js";
import { GLYPHS } from "./study-notation.js";
import { percent } from "./study-values.js";

export class Report {
  #note = h("div", { class: "review-note" });
  #totals = h("table", { class: "totals" });

  #reviewer;
  #chooseNext;

  /**
   * @param {Reviewer} reviewer
   * @param {HTMLElement} graph
   * @param {(places: number[]) => unknown} chooseNext Goes to the next one of some places.
   */
  constructor(reviewer, graph, chooseNext) {
    this.#reviewer = reviewer;
    this.#chooseNext = chooseNext;
    this.element = h("section", { class: "review", hidden: true }, graph, this.#totals, this.#note);
  }

  /**
   * @param {State} state
   * @param {Translator} t
   */
  show({ view: { players } }, t) {
    const { verdicts, error, isRunning } = this.#reviewer;
    this.element.hidden = verdicts.size === 0 && !error && !isRunning;
    if (this.element.hidden) return;
    this.element.ariaLabel = t("study-review");
    const columns = ["accuracy", ...Object.keys(GLYPHS)].map((name) =>
      h("th", { scope: "col", class: name }, t(`study-total-${name}`)),
    );
    const rows = players.map((player) => this.#row(player, t));
    this.#totals.hidden = !this.#hasValues();
    patch(this.#totals, [h("tr", {}, h("td"), columns), ...rows]);
    this.#note.classList.toggle("error", Boolean(error));
    patch(this.#note, [this.#noteText(t)]);
  }

  /** @param {Translator} t */
  #noteText(t) {
    const { error, done, total } = this.#reviewer;
    if (error) return t("study-failed", { cause: failureText(error, t) });
    if (done < total) return t("study-progress", { share: Math.floor((100 * done) / total) });
    return this.#hasValues() ? "" : t("study-no-values");
  }

  #hasValues() {
    return [...this.#reviewer.verdicts.values()].some(({ value }) => value !== null);
  }

  /**
   * @param {string} player
   * @param {Translator} t
   */
  #row(player, t) {
    const own = [...this.#reviewer.verdicts].filter(([, verdict]) => verdict.player === player);
    const counts = Object.keys(GLYPHS).map((name) => {
      const places = own.filter(([, { judgement }]) => judgement === name).map(([at]) => at);
      const count = button(`${name} ${player}`, places.length, () => this.#chooseNext(places), {
        title: t("study-next-error"),
        disabled: places.length === 0,
      });
      return h("td", { class: name }, count);
    });
    const accuracy = accuracyText(own.map(([, verdict]) => verdict));
    const name = h("th", { scope: "row" }, t.player(player));
    return h("tr", {}, name, h("td", { class: "accuracy" }, accuracy), counts);
  }
}

/**
 * The mean mark of the moves that have one.
 * @param {Verdict[]} verdicts
 */
function accuracyText(verdicts) {
  const marks = verdicts.flatMap(({ mark }) => (mark === null ? [] : [mark]));
  if (marks.length === 0) return "–";
  return percent(marks.reduce((sum, mark) => sum + mark) / marks.length);
}

// All that a judge says: the analysis with its panel and bar, and the review with its graph.

/** @import { Session } from "./session.js" */
/** @import { Translator } from "./strings.js" */
/** @import { Preview } from "./study-preview.js" */
/** @import { MoveTree } from "./study-tree.js" */
/** @import { State } from "./types.js" */

import { Analyser } from "./study-analysis.js";
import { Bar } from "./study-bar.js";
import { Candidates } from "./study-candidates.js";
import { Graph } from "./study-graph.js";
import { Panel } from "./study-panel.js";
import { Report } from "./study-report.js";
import { Reviewer } from "./study-review.js";

/**
 * What the advice needs of the study.
 * @typedef {object} Reader
 * @property {() => MoveTree} tree
 * @property {(at: number) => unknown} goTo
 * @property {(at: number) => string} describe
 * @property {() => void} redraw
 */

export class Advice {
  #session;
  #reader;
  #analyser;
  #graph;
  /** @type {unknown[]} */
  #graphed = [];

  /**
   * @param {HTMLElement} board
   * @param {Session} session
   * @param {Preview} preview
   * @param {Reader} reader
   */
  constructor(board, session, preview, reader) {
    this.#session = session;
    this.#reader = reader;
    this.#analyser = new Analyser(board, session, reader.redraw);
    this.reviewer = new Reviewer(board, session, reader.redraw);
    this.#graph = new Graph(reader.goTo, reader.describe);
    this.bar = new Bar(board);
    this.panel = new Panel(this.#analyser, this.reviewer, preview);
    this.report = new Report(this.reviewer, this.#graph.element, (at) => this.#chooseNext(at));
    this.candidates = new Candidates(board, session, preview, this.#analyser);
  }

  /**
   * The game has changed, or is another.
   * @param {boolean} isAnother
   */
  forget(isAnother) {
    this.#analyser.forget();
    if (isAnother) {
      this.#analyser.judge = "";
      this.reviewer.isRunning = false;
      this.reviewer.follow([]);
    }
    this.reviewer.follow(this.#reader.tree().mainLine);
  }

  /**
   * @param {State} state
   * @param {Translator} t
   */
  show(state, t) {
    this.panel.show(state, t);
    this.bar.show(state, t, this.#analyser);
    this.report.show(state, t);
    this.#showGraph(state, t);
    this.candidates.draw();
    this.#analyser.goOn();
    this.reviewer.goOn();
  }

  /**
   * @param {State} state
   * @param {Translator} t
   */
  #showGraph(state, t) {
    const [tree, { verdicts }] = [this.#reader.tree(), this.reviewer];
    if (this.#graphed[0] !== tree || this.#graphed[1] !== verdicts) {
      this.#graph.draw(tree.mainLine, verdicts, state);
      this.#graphed = [tree, verdicts];
    }
    this.#graph.mark(tree.onMainLine(state.current));
    this.#graph.element.ariaLabel = t("study-graph");
  }

  /** @param {number[]} places Some of the main line, in order. */
  #chooseNext(places) {
    const tree = this.#reader.tree();
    const here = tree.entry(tree.onMainLine(this.#session.state?.current ?? 0))?.plies ?? 0;
    const next = places.find((at) => Number(tree.entry(at)?.plies) > here);
    return this.#reader.goTo(next ?? places[0]);
  }
}

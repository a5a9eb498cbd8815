// The graph of a review: the chances after each move, or the scores in a game for one.

/** @import { Entry, Verdict } from "./study-types.js" */
/** @import { State } from "./types.js" */

import { h } from "./dom.js";
import { colourOf } from "./study-bar.js";

const SVG = "http://www.w3.org/2000/svg";

/**
 * `x` and `y` are percentages of the graph, from its top left.
 * @typedef {{ x: number, y: number, verdict: Verdict }} Point
 */

export class Graph {
  #plot = h("div", { class: "plot" });
  #cursor = h("div", { class: "cursor" });
  element = h("div", { class: "graph", role: "img" }, this.#plot, this.#cursor);

  /**
   * The places of the main line, with the start.
   * @type {number[]}
   */
  #places = [0];

  /**
   * @param {(at: number) => unknown} choose
   * @param {(at: number) => string} describe
   */
  constructor(choose, describe) {
    this.element.addEventListener("click", (event) => choose(this.#placeUnder(event)));
    this.element.addEventListener("pointermove", (event) => {
      this.element.title = describe(this.#placeUnder(event));
    });
  }

  /**
   * @param {Entry[]} line
   * @param {Map<number, Verdict>} verdicts
   * @param {State} state
   */
  draw(line, verdicts, state) {
    this.#places = [0, ...line.map(({ at }) => at)];
    const heightOf = scale([...verdicts.values()], state.view.players);
    /** @type {Point[]} */
    const points = line.flatMap(({ at }, index) => {
      const verdict = verdicts.get(at);
      if (!verdict || verdict.value === null) return [];
      return [{ x: (100 * (index + 1)) / line.length, y: 100 * (1 - heightOf(verdict)), verdict }];
    });
    const shapes = curves(points, state);
    const dots = points.filter(({ verdict }) => verdict.judgement).map(dot);
    this.element.hidden = points.length === 0;
    const canvas = shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
    canvas.append(...shapes);
    this.#plot.replaceChildren(canvas, ...dots);
  }

  /** @param {number} at A place of the main line. */
  mark(at) {
    const share = Math.max(this.#places.indexOf(at), 0) / Math.max(this.#places.length - 1, 1);
    this.#cursor.style.left = `${100 * share}%`;
  }

  /** @param {MouseEvent} event */
  #placeUnder({ clientX }) {
    const { left, width } = this.element.getBoundingClientRect();
    const share = Math.max(0, Math.min((clientX - left) / width, 1));
    return this.#places[Math.round(share * (this.#places.length - 1))];
  }
}

/**
 * The function from a verdict to its height, from 0 to 1. Two players share the first one's curve.
 * @param {Verdict[]} verdicts
 * @param {string[]} players
 * @returns {(verdict: Verdict) => number}
 */
function scale(verdicts, players) {
  if (players.length === 2) {
    return ({ player, value }) => (player === players[0] ? Number(value) : 1 - Number(value));
  }
  const values = verdicts.map(({ value }) => Number(value));
  const low = Math.min(0, ...values);
  // An even chance is at most halfway up, and a score has no bound.
  const high = Math.max(low + 2 / players.length, ...values);
  return ({ value }) => (Number(value) - low) / (high - low);
}

/**
 * @param {Point[]} points
 * @param {State} state
 */
function curves(points, state) {
  const { players } = state.view;
  if (players.length !== 2) {
    return players.map((player) => {
      const own = points.filter(({ verdict }) => verdict.player === player);
      const stroke = players.length > 1 && colourOf(player, state);
      return shape("path", { class: "curve", d: pathThrough(own), ...(stroke && { stroke }) });
    });
  }
  // As in the bar, each of two players has the area on their side of the curve.
  const path = pathThrough(points);
  const areas = players.map((player, seat) => {
    const d = path && `${path}V${seat === 0 ? 100 : 0}H0z`;
    return shape("path", { class: "area", d, fill: colourOf(player, state) });
  });
  const even = shape("path", { class: "even", d: "M0 50H100" });
  return [...areas, even, shape("path", { class: "curve", d: path })];
}

/** @param {Point[]} points */
function pathThrough(points) {
  if (points.length === 0) return "";
  const steps = points.map(({ x, y }) => `L${x.toFixed(2)} ${y.toFixed(2)}`);
  return `M0 ${points[0].y.toFixed(2)}${steps.join("")}`;
}

/** @param {Point} point */
function dot({ x, y, verdict }) {
  const element = h("i", { class: verdict.judgement });
  element.style.left = `${x}%`;
  element.style.top = `${y}%`;
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

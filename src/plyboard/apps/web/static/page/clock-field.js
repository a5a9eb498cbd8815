// The form's clock: none, a usual time control, or minutes with an increment or with byo-yomi.

/** @import { Translator } from "../strings.js" */
/** @import { InputEvent } from "./fields.js" */

import { h } from "../dom.js";
import { choice, labelled } from "./fields.js";

const USUAL = [
  "60",
  "180+2",
  "300+3",
  "600",
  "600+5",
  "900+10",
  "1800",
  "120+12d",
  "600+1x30",
  "600+5x30",
];
const CUSTOM = "custom";
const MINUTE = 60;

/** A main time in seconds, and then perhaps an increment, a delay, or periods of byo-yomi. */
const CONTROL = /^(?<main>[\d.]+)(?:\+(?:(?<periods>\d+)x)?(?<extra>\d+)(?<delay>d)?)?$/;

/** @typedef {{ minutes: number, kind: string, seconds: number, periods: number }} Parts */

export class ClockField {
  /** The time control as `LiveGame` reads it, or "" for none. */
  control;
  #isCustom;
  #parts;
  #redraw;

  /**
   * @param {string | null} control
   * @param {() => void} redraw
   */
  constructor(control, redraw) {
    this.control = control ?? "";
    this.#isCustom = Boolean(control) && !USUAL.includes(this.control);
    this.#parts = partsOf(control || "600+5");
    this.#redraw = redraw;
  }

  /** @param {Translator} t */
  rows(t) {
    /** @type {[string, string][]} */
    const usual = USUAL.map((control) => [control, controlText(control, t)]);
    const menu = choice(
      "clock",
      [["", t("page-noClock")], ...usual, [CUSTOM, t("page-customClock")]],
      this.#isCustom ? CUSTOM : this.control,
      (value) => this.#choose(value),
    );
    return [
      labelled("clock", t("page-clock"), menu),
      ...(this.#isCustom ? this.#customRows(t) : []),
    ];
  }

  /** @param {string} value */
  #choose(value) {
    this.#isCustom = value === CUSTOM;
    if (this.#isCustom && this.control) this.#parts = partsOf(this.control);
    this.control = this.#isCustom ? controlOf(this.#parts) : value;
    this.#redraw();
  }

  /** @param {Partial<Parts>} change */
  #customise(change) {
    this.control = controlOf(Object.assign(this.#parts, change));
    this.#redraw();
  }

  /** @param {Translator} t */
  #customRows(t) {
    /** @type {[string, string][]} */
    const kinds = ["increment", "delay", "byoyomi"].map((kind) => [kind, t(`page-${kind}`)]);
    const menu = choice("clock kind", kinds, this.#parts.kind, (kind) => this.#customise({ kind }));
    return [
      this.#numberRow("minutes", { min: 0, max: 6000, step: "any" }, t),
      labelled("clock kind", t("page-clock-kind"), menu),
      this.#numberRow("seconds", { min: 0, max: 3600 }, t),
      this.#parts.kind === "byoyomi" && this.#numberRow("periods", { min: 1, max: 100 }, t),
    ];
  }

  /**
   * @param {"minutes" | "seconds" | "periods"} part
   * @param {{ min: number, max: number, step?: string }} limits
   * @param {Translator} t
   */
  #numberRow(part, limits, t) {
    /** @param {InputEvent} event */
    const onchange = ({ target }) => {
      if (target.reportValidity()) this.#customise({ [part]: target.valueAsNumber });
    };
    const [name, value] = [`clock ${part}`, this.#parts[part]];
    const input = h("input", { type: "number", required: true, name, value, ...limits, onchange });
    return labelled(name, t(`page-clock-${part}`), input);
  }
}

/**
 * @param {string} control
 * @returns {Parts}
 */
function partsOf(control) {
  const { main = 0, periods, extra = 0, delay } = CONTROL.exec(control)?.groups ?? {};
  const withoutPeriods = delay ? "delay" : "increment";
  return {
    minutes: Number(main) / MINUTE,
    kind: periods ? "byoyomi" : withoutPeriods,
    seconds: Number(extra),
    periods: Number(periods ?? 1),
  };
}

/** @param {Parts} parts */
function controlOf({ minutes, kind, seconds, periods }) {
  const main = Math.round(minutes * MINUTE);
  if (seconds === 0) return String(main);
  if (kind === "byoyomi") return `${main}+${periods}x${seconds}`;
  return `${main}+${seconds}${kind === "delay" ? "d" : ""}`;
}

/**
 * @param {string} control
 * @param {Translator} t
 */
function controlText(control, t) {
  const parts = partsOf(control);
  return t(parts.seconds ? `page-control-${parts.kind}` : "page-control", parts);
}

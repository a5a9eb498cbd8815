// What a record says of itself: its tags in words, and what its reader had doubts about.

/** @import { Translator } from "./strings.js" */
/** @import { About, Tag } from "./study-types.js" */

import { timeText } from "./clocks.js";
import { h } from "./dom.js";
import { endingText } from "./phrases.js";

/**
 * @param {About} about
 * @param {Translator} t
 */
export function aboutRecord(about, t) {
  const rows = about.tags.flatMap((tag) => [
    h("dt", {}, nameText(tag, t)),
    h("dd", {}, valueText(tag, about, t)),
  ]);
  const warnings = about.warnings.map((warning) => h("li", {}, warning));
  const heading = h("summary", {}, t("study-warnings", { count: warnings.length }));
  return [
    rows.length > 0 && h("dl", { class: "tags" }, rows),
    warnings.length > 0 &&
      h(
        "details",
        { class: "warnings", open: warnings.length < 4 },
        heading,
        h("ul", { lang: "en" }, warnings),
      ),
  ];
}

/**
 * @param {Tag} tag
 * @param {Translator} t
 */
function nameText({ player, key, name }, t) {
  if (player) return t.player(player);
  return key ? t(`tag-${key}`) : name;
}

/**
 * @param {Tag} tag
 * @param {About} about
 * @param {Translator} t
 */
function valueText({ key, value }, { status }, t) {
  if (key === "result" && status) {
    // Of a result such as "W+3.5", only the margin is not said by the words.
    const margin = value.match(/^[BW]\+([\d.]+)$/)?.[1];
    const more = margin ? t("study-margin", { points: Number(margin) }) : "";
    return endingText(status, t) + more;
  }
  const control = key === "time-control" && value.match(/^([1-9]\d+)(?:\+(\d+))?$/);
  if (!control) return t(`tag-value-${value.toLowerCase()}`, {}, "") || value;
  const [, seconds, increment] = control;
  const time = timeText(Number(seconds));
  return Number(increment) ? t("study-increment", { time, seconds: increment }) : time;
}

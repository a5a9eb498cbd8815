// The form's rows that say which game it is: the variant, the preset, and a position that is set up.

/** @import { Translator } from "../strings.js" */
/** @import { Card, Options, Setup } from "./types.js" */

import { button } from "../buttons.js";
import { h } from "../dom.js";
import { choice, labelled, optionField } from "./fields.js";

/** @typedef {(wish: { change: Options } | { preset: string }) => void} Ask */

/**
 * Those rows, and the common options.
 * @param {Card} card
 * @param {Setup} setup
 * @param {Translator} t
 * @param {Ask} ask
 */
export function gameRows({ variants, presets }, setup, t, ask) {
  /** @type {(names: string[]) => [string, string][]} */
  const worded = (names) => names.map((name) => [name, t.term(name)]);
  const variantItems = worded(variants);
  if (!setup.variant) variantItems.unshift(["", t("page-ownVariant")]);
  const presetItems = worded(Object.keys(presets));
  presetItems.unshift(["", t("page-value-none")]);
  const variantMenu = choice("option variant", variantItems, setup.variant ?? "", (variant) =>
    ask({ change: { variant } }),
  );
  const presetMenu = choice("preset", presetItems, setup.preset ?? "", (preset) => ask({ preset }));
  return [
    variants.length > 1 && labelled("variant", t("page-variant"), variantMenu),
    presetItems.length > 1 && labelled("preset", t("page-preset"), presetMenu),
    setup.position.length > 0 && positionRow(setup.position, t, ask),
    ...optionRows(setup, true, t, ask),
  ];
}

/**
 * The common options, or the others.
 * @param {Setup} setup
 * @param {boolean} areCommon
 * @param {Translator} t
 * @param {Ask} ask
 */
export function optionRows({ fields }, areCommon, t, ask) {
  const wanted = fields.filter((field) => field.is_common === areCommon);
  return wanted.map((field) =>
    optionField(field, t, (value) => ask({ change: { [field.name]: value } })),
  );
}

/**
 * @param {string[]} names The options that set the position up.
 * @param {Translator} t
 * @param {Ask} ask
 */
function positionRow(names, t, ask) {
  const change = Object.fromEntries(names.map((name) => [name, null]));
  const clear = button("usual-start", t("page-usualStart"), () => ask({ change }));
  return h("div", { class: "position" }, t("page-isSetUp"), clear);
}

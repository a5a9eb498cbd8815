// The controls of a game's options.

/** @import { Child } from "../dom.js" */
/** @import { Translator } from "../strings.js" */
/** @import { Field } from "./types.js" */

import { h, menu, patch } from "../dom.js";

/** @typedef {(value: unknown) => void} Change It gets null for an option that is left out. */
/** @typedef {{ target: HTMLInputElement }} InputEvent */

/**
 * As `patch`, but what a person is typing stays, though a reply to an earlier change comes meanwhile.
 * @param {Element} parent
 * @param {HTMLElement[]} children
 */
export function patchAroundTyping(parent, children) {
  const typed = document.activeElement;
  if (typed instanceof HTMLInputElement || typed instanceof HTMLTextAreaElement) {
    const models = children.flatMap((child) => [...child.querySelectorAll("input, textarea")]);
    const model = models.find((each) => each.getAttribute("name") === typed.name);
    if (model) Reflect.set(model, "value", typed.value);
  }
  patch(parent, children);
}

/**
 * A control after its name.
 * @param {string} id
 * @param {Child | Child[]} name
 * @param {HTMLElement} control
 */
export function labelled(id, name, control) {
  return h("label", { "data-id": id }, h("span", {}, name), control);
}

/**
 * A menu that tells of the value that is chosen.
 * @param {string} name
 * @param {[string, string][]} items
 * @param {string} chosen
 * @param {(value: string) => void} change
 */
export function choice(name, items, chosen, change) {
  const onchange = (/** @type {InputEvent} */ { target }) => change(target.value);
  return menu({ name, onchange }, items, chosen);
}

/**
 * @param {Field} field
 * @param {Translator} t
 * @param {Change} change
 */
export function optionField(field, t, change) {
  const name = t(`page-option-${field.name}`, {}, t.term(field.name));
  const note = t(`page-note-${field.name}`, {}, "");
  const control = CONTROLS[field.kind](field, change, t);
  control.name = `option ${field.name}`;
  return labelled(control.name, [name, note && h("small", {}, note)], control);
}

/**
 * @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control
 * @type {Record<Field["kind"], (field: Field, change: Change, t: Translator) => Control>}
 */
const CONTROLS = {
  switch: switchControl,
  menu: menuControl,
  integer: numberControl,
  number: numberControl,
  text: (field, change) => h("input", { ...textAttributes(change), value: field.value }),
  lines: (field, change) =>
    h("textarea", { ...textAttributes(change), rows: 6, wrap: "off" }, String(field.value ?? "")),
};

/**
 * @param {Field} field
 * @param {Change} change
 */
function switchControl({ value, is_barred }, change) {
  const onchange = (/** @type {InputEvent} */ { target }) => change(target.checked);
  const state = { checked: Boolean(value), disabled: is_barred };
  return h("input", { type: "checkbox", role: "switch", ...state, onchange });
}

/**
 * @param {Field} field
 * @param {Change} change
 * @param {Translator} t
 */
function menuControl({ name, items = [], value }, change, t) {
  const values = new Map(items);
  const wordsOf = (/** @type {string} */ key) =>
    t(`page-${name}-${key}`, {}, t(`page-value-${key}`, {}, t(`seat-${key}`, {}, t.term(key))));
  /** @type {[string, string][]} */
  const worded = items.map(([key]) => [key, wordsOf(key)]);
  return choice(name, worded, String(value), (key) => change(values.get(key)));
}

/**
 * @param {Field} field
 * @param {Change} change
 * @param {Translator} t
 */
function numberControl({ name, kind, value, limits }, change, t) {
  const [min, max] = limits ?? [];
  /** @param {InputEvent} event */
  const onchange = ({ target }) => {
    if (target.reportValidity()) change(target.value === "" ? null : target.valueAsNumber);
  };
  const placeholder = t(name === "seed" ? "page-anySeed" : "page-value-none");
  const step = kind === "integer" ? 1 : "any";
  return h("input", { type: "number", value, min, max, step, placeholder, onchange });
}

/** @param {Change} change */
function textAttributes(change) {
  const onchange = (/** @type {InputEvent} */ { target }) => change(target.value || null);
  return { autocomplete: "off", autocapitalize: "off", spellcheck: "false", onchange };
}

// The controls for what a position holds beside its board: the turn, rights, hands, dice and counts.

/** @import { Child } from "../dom.js" */
/** @import { Translator } from "../strings.js" */
/** @import { Edit, Field, View } from "./editor-types.js" */

import { button, named } from "../buttons.js";
import { h, menu, picture } from "../dom.js";
import { icon } from "../icons.js";
import { pieceName } from "./editor-phrases.js";

/** @typedef {{ view: View, edit: (edit: Edit) => unknown, t: Translator }} Context */

/** @param {Context} context */
export function fieldControls(context) {
  /** @type {Map<string, Field[]>} */
  const groups = new Map();
  for (const field of context.view.fields) {
    groups.set(groupOf(field), [...(groups.get(groupOf(field)) ?? []), field]);
  }
  const controls = [...groups].map(([name, fields]) => groupControl(name, fields, context));
  return [context.view.players.length > 1 && turnControl(context), ...controls];
}

/**
 * Fields stand together if their names begin alike, as `die 1` and `die 2` do.
 * @param {Field} field
 */
function groupOf({ name }) {
  return name === "kingside" || name === "queenside" ? "castling" : name.split(" ")[0];
}

/**
 * @param {string} id
 * @param {string} title
 * @param {Child[]} content
 */
function fieldset(id, title, content) {
  return h("fieldset", { "data-id": id }, h("legend", {}, title), content);
}

/** @param {Context} context */
function turnControl({ view, edit, t }) {
  const choices = view.players.map((turn) =>
    button(`turn ${turn}`, t.player(turn), () => edit({ type: "turn", turn }), {
      "aria-pressed": String(turn === view.turn),
    }),
  );
  return fieldset("turn", t("editor-turn"), [h("div", { class: "segments" }, choices)]);
}

/**
 * @param {string} name
 * @param {Field[]} fields
 * @param {Context} context
 */
function groupControl(name, fields, context) {
  const { t } = context;
  const [first] = fields;
  if (fields.length === 1 && !first.player) {
    const label = t(`editor-field-${name}`);
    return h("label", { class: "field", "data-id": name }, label, input(first, label, context));
  }
  const title = t(`editor-group-${name}`);
  const rows = [...new Set(fields.map((field) => field.player))].map((player) => {
    const own = fields.filter((field) => field.player === player);
    const who = player ? t.player(player) : "";
    const controls = own.map((field) => memberControl(field, `${title} ${who}`, context));
    return h("div", { class: "field" }, who && h("span", {}, who), h("div", {}, controls));
  });
  return fieldset(name, title, rows);
}

/**
 * @param {Field} field
 * @param {string} title
 * @param {Context} context
 */
function memberControl(field, title, context) {
  if (field.piece !== null) return counter(field, field.piece, context);
  if (typeof field.value !== "boolean") return input(field, title, context);
  const label = context.t(`editor-field-${field.name}`);
  return h("label", { "data-id": field.key }, input(field, `${title} ${label}`, context), label);
}

/**
 * @param {Field} field
 * @param {string} label
 * @param {Context} context
 */
function input({ key, value, choices, least, most, is_open }, label, { view, edit, t }) {
  const common = { "data-id": `field ${key}`, "aria-label": label, disabled: !is_open };
  /** @param {(control: HTMLInputElement) => unknown} read */
  const sending = (read) => ({
    ...common,
    onchange: (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      edit({ type: "field", key, value: read(target) }),
  });
  if (typeof value === "boolean") {
    return h("input", { type: "checkbox", checked: value, ...sending((box) => box.checked) });
  }
  if (typeof value === "number") {
    const limits = { type: "number", min: least, max: most, value };
    return h("input", { ...limits, ...sending((box) => box.valueAsNumber) });
  }
  /** @param {string} choice */
  const wording = (choice) => (view.players.includes(choice) ? t.player(choice) : choice);
  return menu(
    sending((list) => list.value),
    choices.map((choice) => [choice, wording(choice) || t("editor-none")]),
    value,
  );
}

/**
 * A piece with its count. Pressing it adds one, and the button below takes one away.
 * @param {Field} field
 * @param {number} number
 * @param {Context} context
 */
function counter({ key, value, least, most }, number, { view, edit, t }) {
  const piece = view.palette[number];
  const slots = { piece: pieceName(piece, t) };
  const count = Number(value);
  const face = [picture(piece.picture), h("b", {}, count)];
  return h(
    "div",
    { class: count ? "counter" : "counter none", "data-id": key },
    button(`more ${key}`, face, () => edit({ type: "count", key, by: 1 }), {
      ...named(`${t("editor-one-more", slots)} (${count})`),
      "aria-disabled": String(count >= most),
    }),
    button(`fewer ${key}`, icon("minus"), () => edit({ type: "count", key, by: -1 }), {
      ...named(t("editor-one-fewer", slots)),
      "aria-disabled": String(count <= least),
    }),
  );
}

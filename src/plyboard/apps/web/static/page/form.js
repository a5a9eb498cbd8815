// The dialog for a new game: its variant and options, who sits where, and the clock.

/** @import { Card, Options, Origin, Seating, Setup } from "./types.js" */

import { button, onceButton } from "../buttons.js";
import { openDialog } from "../dialogs.js";
import { h, patch, picture } from "../dom.js";
import { translatePicture } from "../phrases.js";
import { goTo } from "./address.js";
import { api } from "./api.js";
import { ClockField } from "./clock-field.js";
import { choice, labelled, optionField } from "./fields.js";
import { problemText } from "./notices.js";
import { currentLook } from "./preferences.js";
import { SeatFields } from "./seat-fields.js";

/**
 * What the form begins with.
 * @typedef {object} Beginning
 * @property {Options} [options]
 * @property {Seating} [seating]
 * @property {Origin} [origin] The game goes on from there, so it has no options to choose.
 */

/**
 * Ask for a game of a card, and go to it.
 * @param {Card} card
 * @param {Beginning} [beginning]
 */
export async function openForm(card, beginning = {}) {
  const { options = usualOptions(card), origin } = beginning;
  const { theme } = currentLook();
  const setup = await api("setup", { theme, ...(origin ?? { game: card.game, options }) });
  new Form(card, setup, beginning).open();
}

/** @param {Card} card */
function usualOptions({ variants: [variant], presets }) {
  return variant ? { variant } : (Object.values(presets)[0] ?? {});
}

class Form {
  #preview = h("div", { class: "preview" });
  #fields = h("div", { class: "fields" });
  #problem = h("p", { class: "error", role: "alert" });
  #form = h("form", { class: "new-game", onsubmit: (event) => this.#submit(event) });
  /** Changes go to the server one after another, and Start waits for them. */
  #changes = Promise.resolve();
  /** Whether the latest change was refused, so that the fields show what cannot be started. */
  #isRefused = false;
  #isStarting = false;
  #card;
  #setup;
  #origin;
  #seats;
  #clock;
  #look;

  /**
   * @param {Card} card
   * @param {Setup} setup
   * @param {Beginning} beginning
   */
  constructor(card, setup, { seating, origin }) {
    this.#card = card;
    this.#setup = setup;
    this.#origin = origin;
    this.#seats = new SeatFields(seating);
    this.#clock = new ClockField(seating?.clock ?? null, () => this.#showFields());
    this.#look = currentLook(setup.seat_names);
  }

  open() {
    const { t } = this.#look;
    const answers = h(
      "div",
      { class: "answers" },
      onceButton("study", t("page-study"), () => this.#start({ isStudy: true })),
      // It may lie where the card was, whose double click must not reach it.
      h(
        "button",
        { class: "main", "data-id": "start", autofocus: true, onclick: ignoreRepeat },
        t("page-start"),
      ),
    );
    this.#form.append(this.#preview, this.#fields, h("footer", {}, this.#problem, answers));
    this.#showPreview();
    this.#showFields();
    const title = this.#origin ? t("page-playFromHere") : t.term(this.#card.name);
    openDialog(document.body, title, [this.#form], t).classList.add("wide");
  }

  #showPreview() {
    const drawing = picture(this.#setup.picture);
    translatePicture(drawing, this.#look.t);
    this.#preview.replaceChildren(drawing);
  }

  #showFields() {
    const { t } = this.#look;
    const setup = this.#setup;
    /** @param {boolean} isCommon */
    const options = (isCommon) =>
      setup.fields
        .filter((field) => field.is_common === isCommon)
        .map((field) =>
          optionField(field, t, (value) => this.#ask({ change: { [field.name]: value } })),
        );
    const more = [h("summary", {}, t("page-more")), ...options(false), this.#seats.secondsRow(t)];
    patch(this.#fields, [
      h("fieldset", { "data-id": "game" }, this.#origin ? [] : this.#gameRows(), options(true)),
      h("fieldset", { "data-id": "seats" }, this.#seats.rows(setup, t), this.#clock.rows(t)),
      h("details", {}, more),
    ]);
  }

  /** The variant, the preset, and the position if one is set up. */
  #gameRows() {
    const { t } = this.#look;
    const { variant, preset, position } = this.#setup;
    const { variants } = this.#card;
    const presets = Object.keys(this.#card.presets);
    /** @type {(names: string[]) => [string, string][]} */
    const worded = (names) => names.map((name) => [name, t.term(name)]);
    const variantItems = worded(variants);
    if (!variant) variantItems.unshift(["", t("page-ownVariant")]);
    const variantMenu = choice("option variant", variantItems, variant ?? "", (name) =>
      this.#ask({ change: { variant: name } }),
    );
    const presetMenu = choice(
      "preset",
      [["", t("page-value-none")], ...worded(presets)],
      preset ?? "",
      (title) => this.#ask({ preset: title }),
    );
    const change = Object.fromEntries(position.map((name) => [name, null]));
    const clear = button("usual-start", t("page-usualStart"), () => this.#ask({ change }));
    return [
      variants.length > 1 && labelled("variant", t("page-variant"), variantMenu),
      presets.length > 0 && labelled("preset", t("page-preset"), presetMenu),
      position.length > 0 && h("div", { class: "position" }, t("page-isSetUp"), clear),
    ];
  }

  /** @param {{ change: Options } | { preset: string }} wish */
  #ask(wish) {
    const { t, theme } = this.#look;
    this.#changes = this.#changes.then(async () => {
      try {
        const options = this.#setup.given;
        this.#setup = await api("setup", { game: this.#card.game, options, theme, ...wish });
        this.#problem.textContent = "";
        this.#isRefused = false;
        this.#showPreview();
        this.#showFields();
      } catch (error) {
        this.#problem.textContent = problemText(error, t, "page-cannotStart");
        this.#isRefused = true;
      }
    });
  }

  /** @param {Event} event */
  #submit(event) {
    event.preventDefault();
    this.#start({ isStudy: false });
  }

  /** @param {{ isStudy: boolean }} how */
  async #start({ isStudy }) {
    if (this.#isStarting) return;
    this.#isStarting = true;
    await this.#changes;
    try {
      if (this.#isRefused) return;
      const what = this.#origin ?? { game: this.#card.game, options: this.#setup.given };
      const seating = { players: this.#seats.computers(this.#setup), clock: this.#clock.control };
      const seconds = this.#seats.seconds;
      goTo(await api("new", { ...what, seconds, ...(isStudy ? { study: true } : seating) }));
      this.#form.closest("dialog")?.close();
    } catch (error) {
      this.#problem.textContent = problemText(error, this.#look.t, "page-cannotStart");
    } finally {
      this.#isStarting = false;
    }
  }
}

/** @param {MouseEvent} event */
function ignoreRepeat(event) {
  if (event.detail > 1) event.preventDefault();
}

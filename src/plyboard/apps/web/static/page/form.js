// The dialog for a new game: its variant and options, who sits where, the clock, and how to play.

/** @import { Outcome } from "./editor-types.js" */
/** @import { Ask } from "./game-fields.js" */
/** @import { Card, Options, Origin, Seating, Setup } from "./types.js" */

import { onceButton } from "../buttons.js";
import { openDialog } from "../dialogs.js";
import { h, picture } from "../dom.js";
import { guideContent } from "../guide.js";
import { translatePicture } from "../phrases.js";
import { goTo } from "./address.js";
import { api, cardNamed } from "./api.js";
import { ClockField } from "./clock-field.js";
import { openEditor } from "./editor.js";
import { patchAroundTyping } from "./fields.js";
import { gameRows, optionRows } from "./game-fields.js";
import { problemText } from "./notices.js";
import { currentLook } from "./preferences.js";
import { SeatFields } from "./seat-fields.js";

/** @typedef {{ game: string, options: Options } | Origin} Subject A new game, or one that goes on. */

/**
 * Ask who plays a game and how, and go to it.
 * @param {Subject} subject
 * @param {Seating} [seating] That of the table in view, which the form begins with.
 */
export async function openForm(subject, seating) {
  const setup = await setupOf(subject);
  const origin = "table" in subject ? subject : null;
  new Form(await cardNamed(setup.card), setup, origin, seating).open();
}

/**
 * Go on with what has been set up or pasted: a record has its table, and a position needs players.
 * @param {Outcome} outcome
 * @param {Seating} [seating]
 */
export async function follow(outcome, seating) {
  if (outcome && "table" in outcome) goTo(outcome);
  else if (outcome) await openForm(outcome, seating);
}

/**
 * @param {object} request
 * @returns {Promise<Setup>}
 */
function setupOf(request) {
  const { t, theme } = currentLook();
  return api("setup", { ...request, theme, language: t.language });
}

class Form {
  #preview = h("div", { class: "preview" });
  #fields = h("div", { class: "fields" });
  #problem = h("p", { class: "error", role: "alert" });
  #form = h("form", { class: "new-game", onsubmit: (event) => this.#submit(event) });
  /** Changes go to the server one after another, and the buttons wait for them. */
  #changes = Promise.resolve();
  /** Whether the latest change was refused, so that the fields show what cannot be started. */
  #isRefused = false;
  #isLeaving = false;
  #card;
  #setup;
  #origin;
  #isOfRecord;
  #seats;
  #clock;
  #t;

  /**
   * @param {Card} card
   * @param {Setup} setup
   * @param {Origin | null} origin A game that goes on from there has no options to choose.
   * @param {Seating} [seating]
   */
  constructor(card, setup, origin, seating) {
    this.#card = card;
    this.#setup = setup;
    this.#origin = origin;
    this.#isOfRecord = origin !== null && seating?.computers === null;
    this.#seats = new SeatFields(seating);
    this.#clock = new ClockField(seating?.clock ?? null, () => this.#showFields());
    this.#t = currentLook(setup).t;
  }

  open() {
    const t = this.#t;
    const canSetUp = this.#setup.can_set_up && !this.#origin;
    const start = { class: "main", "data-id": "start", autofocus: true };
    const answers = h(
      "div",
      { class: "answers" },
      canSetUp &&
        onceButton("form set-up", t("page-setUp"), () => this.#leave(() => this.#setUp())),
      !this.#isOfRecord &&
        onceButton("study", t("page-study"), () => this.#leave(() => this.#start({ study: true }))),
      h("button", start, t("page-start")),
    );
    this.#form.append(this.#preview, this.#fields, h("footer", {}, this.#problem, answers));
    this.#showPreview();
    this.#showFields();
    const title = this.#origin ? t("page-playFromHere") : t.term(this.#card.name);
    openDialog(document.body, title, [this.#form], t).classList.add("wide");
  }

  #showPreview() {
    const t = this.#t;
    const drawing = picture(this.#setup.picture);
    translatePicture(drawing, t);
    const guide = guideContent(this.#setup.guide, t);
    this.#preview.replaceChildren(drawing, h("h3", {}, t("howToPlay")), guide);
  }

  #showFields() {
    const [setup, t] = [this.#setup, this.#t];
    /** @type {Ask} */
    const ask = (wish) => this.#ask(wish);
    const ofGame = this.#origin ? [] : gameRows(this.#card, setup, t, ask);
    const more = [...optionRows(setup, false, t, ask), this.#seats.secondsRow(t)];
    patchAroundTyping(this.#fields, [
      h("fieldset", { "data-id": "game" }, ofGame),
      h("fieldset", { "data-id": "seats" }, this.#seats.rows(setup, t), this.#clock.rows(t)),
      h("details", {}, h("summary", {}, t("page-more")), more),
    ]);
  }

  /** @param {object} wish */
  #ask(wish) {
    this.#changes = this.#changes.then(async () => {
      try {
        this.#setup = await setupOf({ ...this.#subject(), ...wish });
        this.#problem.textContent = "";
        this.#isRefused = false;
        this.#showPreview();
        this.#showFields();
      } catch (error) {
        this.#problem.textContent = problemText(error, this.#t, "page-cannotStart");
        this.#isRefused = true;
      }
    });
  }

  #subject() {
    return this.#origin ?? { game: this.#card.game, options: this.#setup.given };
  }

  /** @param {Event} event */
  #submit(event) {
    event.preventDefault();
    this.#leave(() =>
      this.#start({ players: this.#seats.computers(this.#setup), clock: this.#clock.control }),
    );
  }

  /**
   * Do what one of the buttons is for, once the changes are through, and only once at a time.
   * @param {() => Promise<void>} task
   */
  async #leave(task) {
    if (this.#isLeaving) return;
    this.#isLeaving = true;
    await this.#changes;
    try {
      if (!this.#isRefused) await task();
    } catch (error) {
      this.#problem.textContent = problemText(error, this.#t, "page-cannotStart");
    }
    this.#isLeaving = false;
  }

  /** @param {object} how */
  async #start(how) {
    goTo(await api("new", { ...this.#subject(), seconds: this.#seats.seconds, ...how }));
    this.#close();
  }

  /** Open the editor over the form, which then shows its position with the same seats. */
  async #setUp() {
    const given = { ...currentLook(), card: this.#card, options: this.#setup.given };
    const outcome = await openEditor(given);
    if (!outcome) return;
    const computers = this.#seats.computers(this.#setup);
    await follow(outcome, { computers, seconds: this.#seats.seconds, clock: this.#clock.control });
    this.#close();
  }

  #close() {
    this.#form.closest("dialog")?.close();
  }
}

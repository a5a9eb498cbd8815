// The dialog for a new game: its variant, who sits where, and its options.

import { h, menu } from "../dom.js";
import { api } from "./api.js";

function readValue(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function optionField(name, { default: usual, choices }, t) {
  const attributes = { name: `option ${name}` };
  const blank = ["", t("default")];
  if (typeof usual === "boolean")
    return menu(attributes, [blank, ["true", t("yes")], ["false", t("no")]]);
  if (choices.length)
    return menu(attributes, [
      blank,
      ...choices.map((choice) => [choice, name === "notation" ? t(choice) : choice]),
    ]);
  const placeholder =
    usual === null || name === "seed"
      ? ""
      : typeof usual === "string"
        ? usual
        : JSON.stringify(usual);
  return h("input", { ...attributes, placeholder, autocomplete: "off" });
}

/** The filled-in fields of one kind, by name. */
function fields(form, kind) {
  const entries = [...new FormData(form)].filter(
    ([name, value]) => name.startsWith(`${kind} `) && value !== "",
  );
  return entries.map(([name, value]) => [name.slice(kind.length + 1), value]);
}

/** Put a value back into its field, unless the variant that is now chosen has no place for it. */
function refill(field, value) {
  const isOffered = !field?.options || [...field.options].some((option) => option.value === value);
  if (field && isOffered) field.value = value;
}

/**
 * Ask for a new game of a gallery's `card`, or for seats to go on from `origin`, and go to it.
 * The form begins with the variant, the seats and the time of the table in view, `last`.
 */
export async function askForGame(card, t, last = {}, origin = null) {
  const problem = h("p", { class: "error", role: "alert" });
  const [seats, notation, more] = [h("div"), h("div"), h("div")];
  const options = () => ({
    ...card.presets[form.elements.preset?.value],
    ...Object.fromEntries(
      fields(form, "option").map(([name, text]) => [
        name,
        name === "variant" ? text : readValue(text),
      ]),
    ),
  });
  const attempt = (task) =>
    task()
      .then(
        () => "",
        (error) => (error instanceof TypeError ? t("offline") : error.message),
      )
      .then((text) => (problem.textContent = text));

  const fill = () =>
    attempt(async () => {
      const [variants, preset] = [
        form.elements["option variant"],
        card.presets[form.elements.preset?.value],
      ];
      const variant = variants?.value;
      const setup = await api(
        "setup",
        origin ?? { game: card.game, options: preset ?? (variant ? { variant } : {}) },
      );
      if (variants) Object.assign(variants, { value: setup.variant, disabled: Boolean(preset) }); // A preset names its own.
      const kinds = [
        ["", t("you")],
        ...setup.computers.map((each) => [each, each.includes(":") ? each : t(each)]),
      ];
      const usual = (who, number) =>
        last.computers ? (last.computers[who] ?? "") : number ? "medium" : "";
      const chosen = (who, number) => {
        const kind = seats.querySelectorAll("select")[number]?.value ?? usual(who, number);
        return kind === "" || setup.computers.includes(kind) ? kind : "medium"; // An engine may lack this variant.
      };
      seats.replaceChildren(
        ...setup.players.map((who, number) =>
          h(
            "label",
            {},
            t(setup.seat_names[who] ?? who),
            menu({ name: `seat ${who}` }, kinds, chosen(who, number)),
          ),
        ),
      );
      const typed = fields(form, "option");
      const { notation: notations, ...others } = origin ? {} : setup.options;
      notation.replaceChildren(
        notations ? h("label", {}, t("notation"), optionField("notation", notations, t)) : "",
      );
      more.replaceChildren(
        ...Object.entries(others).map(([name, about]) =>
          h("label", {}, name, optionField(name, about, t)),
        ),
      );
      for (const [name, value] of typed) refill(form.elements[`option ${name}`], value);
    });

  const start = (event) => {
    event.preventDefault();
    attempt(async () => {
      const what = origin ?? { game: card.game, options: options() };
      const players = Object.fromEntries(fields(form, "seat"));
      location.hash = (
        await api("new", { ...what, players, seconds: Number(form.elements.seconds.value) })
      ).table;
      dialog.close();
    });
  };

  const presets = origin ? [] : Object.keys(card.presets);
  const form = h(
    "form",
    { onsubmit: start },
    h("h2", {}, t(card.name)),
    !origin &&
      card.variants.length > 0 &&
      h(
        "label",
        { hidden: card.variants.length === 1 },
        t("variant"),
        menu(
          { name: "option variant", onchange: fill },
          card.variants.map((name) => [name, t(name)]),
          last.variant,
        ),
      ),
    presets.length > 0 &&
      h(
        "label",
        {},
        t("preset"),
        menu(
          { name: "preset", onchange: fill },
          [...presets.map((name) => [name, name]), ["", "–"]],
          card.variants.length ? "" : presets[0],
        ),
      ),
    seats,
    notation,
    h(
      "details",
      {},
      h("summary", {}, t("more")),
      h(
        "label",
        {},
        t("seconds"),
        h("input", {
          name: "seconds",
          type: "number",
          value: last.seconds ?? 1,
          min: 0,
          max: 10,
          step: "any",
        }),
      ),
      more,
    ),
    h(
      "div",
      { class: "foot" },
      problem,
      h(
        "div",
        { class: "bar" },
        h("button", { type: "button", onclick: () => dialog.close() }, t("cancel")),
        h("button", { class: "main", "data-id": "start", autofocus: true }, t("start")),
      ),
    ),
  );
  const dialog = h("dialog", { "aria-label": t("newGame"), onclose: () => dialog.remove() }, form);
  await fill();
  document.body.append(dialog);
  dialog.showModal();
}

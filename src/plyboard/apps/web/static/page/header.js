// The top of every view: the way home, opening a file, and the preferences.

/** @import { Look } from "./types.js" */

import { button, named } from "../buttons.js";
import { h, menu } from "../dom.js";
import { icon } from "../icons.js";
import { openPaste } from "./editor.js";
import { openFile } from "./files.js";
import { follow } from "./form.js";
import { attempt } from "./notices.js";
import { choose } from "./preferences.js";
import { tool } from "./tools.js";

/** @type {[string, string][]} Each language goes by its own name for itself. */
const LANGUAGES = [
  ["en", "EN"],
  ["ja", "日本語"],
];

const picker = h("input", { type: "file", hidden: true });
picker.addEventListener("change", () => {
  const file = picker.files?.[0];
  picker.value = ""; // Otherwise the same file could not be chosen again.
  if (file) openFile(file);
});

/**
 * @param {Look} look
 * @param {() => void} redraw Shows the page anew, after a preference has changed.
 */
export function headerParts({ t, theme, sound }, redraw) {
  /** @type {typeof choose} */
  const change = (preference) => {
    choose(preference);
    redraw();
  };
  const isDark = theme === "dark";
  const logo = h("img", { src: "icon.svg", width: 26, height: 26, alt: "" });
  const languageMenu = {
    "data-id": "lang",
    "aria-label": t("page-language"),
    onchange: (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
      change({ lang: target.value }),
  };
  return [
    h("a", { href: "#", class: "home" }, logo, "plyboard"),
    picker,
    tool("open", "folder", t("page-open"), () => picker.click()),
    tool("paste", "paste", t("page-paste"), () =>
      attempt(async () => follow(await openPaste({ t, theme }))),
    ),
    button("sound", icon(sound ? "sound" : "mute"), () => change({ sound: !sound }), {
      ...named(t("page-sound")),
      "aria-pressed": String(sound),
    }),
    button(
      "theme",
      icon(isDark ? "sun" : "moon"),
      () => change({ theme: isDark ? "light" : "dark" }),
      {
        ...named(t("page-theme")),
      },
    ),
    menu(languageMenu, LANGUAGES, t.language),
  ];
}

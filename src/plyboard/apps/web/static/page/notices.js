// The line in which the page says what has gone wrong. It lies over the page, so nothing moves.

/** @import { Translator } from "../strings.js" */

import { button, named } from "../buttons.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { failureText } from "../phrases.js";
import { Refusal } from "./api.js";
import { currentLook } from "./preferences.js";

export const notice = h("div", { id: "problem", role: "alert" });

/**
 * @param {string} text
 * @param {{ isError?: boolean }} [kind]
 */
export function say(text, { isError = true } = {}) {
  const close = button("dismiss", icon("close"), clearNotice, named(currentLook().t("close")));
  notice.replaceChildren(h("p", { class: isError && "error" }, text), close);
}

export function clearNotice() {
  notice.replaceChildren();
}

/**
 * Why something has failed. The server's own words come after ours, which say what it was.
 * @param {unknown} error
 * @param {Translator} t
 * @param {string} [key] That of our words.
 */
export function problemText(error, t, key = "page-failed") {
  if (!(error instanceof Refusal)) return failureText(error, t);
  if (error.reason === "gone") return t("page-gone");
  return t(error.reason === "crash" ? "page-crashed" : key, { why: error.message });
}

let isWorking = false;

/**
 * Do what a person has asked for, and say so if it fails. Until it is done or shows a dialog,
 * other presses are ignored, so that a slow reply leads to no second dialog or table.
 * @param {() => Promise<unknown>} task
 * @param {string} [key] That of the words for a refusal.
 */
export async function attempt(task, key) {
  if (isWorking && !document.querySelector("dialog")) return;
  isWorking = true;
  document.body.classList.add("is-working");
  clearNotice();
  try {
    await task();
  } catch (error) {
    say(problemText(error, currentLook().t, key));
  } finally {
    isWorking = false;
    document.body.classList.remove("is-working");
  }
}

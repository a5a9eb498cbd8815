// The words of a published board. A page's `strings` replace them, under the same keys.

/** @import { PlyBoard } from "./board.js" */

import { translator } from "./strings.js";

const en = {
  "published-loading": "Loading…",
  "published-restoring": "Loading your game…",
  "published-failed": "The board could not be loaded. {message}",
  "published-fromFile": "This page must be opened from a web server.",
  "published-retry": "Try again",
  "published-unstored": "This browser is not saving the game, so a reload will lose it.",
  "published-setAside": "A saved game could not be opened here, and was set aside.",
  "published-download": "Download it",
  "published-discard": "Discard it",
  "published-restart": "Start again",
  "published-sure": "Start again?",
  "published-cost": "The moves that you have made will be lost.",
  "published-allGames": "All games",
};

/** @type {typeof en} */
const ja = {
  "published-loading": "読み込み中…",
  "published-restoring": "対局を読み込み中…",
  "published-failed": "盤を読み込めませんでした。{message}",
  "published-fromFile": "このページはウェブサーバーから開いてください。",
  "published-retry": "再試行",
  "published-unstored": "このブラウザーでは対局を保存できません。再読み込みすると失われます。",
  "published-setAside": "保存された対局を開けなかったため、別に保管しました。",
  "published-download": "ダウンロード",
  "published-discard": "破棄",
  "published-restart": "最初から",
  "published-sure": "最初からやり直しますか？",
  "published-cost": "指した手は失われます。",
  "published-allGames": "ゲーム一覧",
};

/** @param {Element} element */
export function languageOf(element) {
  return element.closest("[lang]")?.getAttribute("lang") || navigator.language;
}

/** @param {Element & Partial<Pick<PlyBoard, "strings">>} element */
export function translatorFor(element) {
  const language = languageOf(element);
  return translator({ language, strings: element.strings, gameWords: { en, ja } });
}

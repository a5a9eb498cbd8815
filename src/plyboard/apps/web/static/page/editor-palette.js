// The tools of the editor: moving, erasing, and each piece. They are one group of radio buttons.

/** @import { Child } from "../dom.js" */
/** @import { Translator } from "../strings.js" */
/** @import { Gestures } from "./editor-gestures.js" */
/** @import { Piece, Tool } from "./editor-types.js" */

import { h, picture } from "../dom.js";
import { icon } from "../icons.js";
import { kindText, pieceName } from "./editor-phrases.js";

const MOST_IN_ONE_ROW = 7;
const MOST_WITHOUT_SEARCH = 48;

/** @param {string} text */
function searchable(text) {
  return text.normalize("NFKC").toLowerCase();
}

/**
 * @param {Piece[]} pieces
 * @param {Gestures} gestures
 * @param {Translator} t
 */
export function palette(pieces, gestures, t) {
  const offered = [...pieces.entries()].filter(([, piece]) => piece.is_offered);
  const isLong = offered.length > MOST_WITHOUT_SEARCH;

  /**
   * @param {Tool} tool
   * @param {string} name
   * @param {Child[]} face
   */
  const toolButton = (tool, name, face) => {
    const radio = h("input", {
      type: "radio",
      name: "editor-tool",
      "aria-label": name,
      checked: tool === gestures.tool,
      onchange: () => gestures.choose(tool),
    });
    return h("label", { class: "tool", "data-tool": tool, title: name }, radio, face);
  };

  /** @param {[number, Piece]} entry */
  const pieceButton = ([number, piece]) => {
    const face = [picture(piece.picture), h("small", {}, kindText(piece, t))];
    const made = toolButton(number, pieceName(piece, t), face);
    made.dataset.words = searchable(`${made.title} ${piece.name} ${made.textContent}`);
    made.addEventListener("pointerdown", (press) => {
      const scrolls = isLong && press.pointerType === "touch";
      if (press.button === 0 && !scrolls) gestures.carry(press, number);
    });
    return made;
  };

  const owners = [...new Set(offered.map(([, piece]) => piece.owner))];
  const rows = owners.map((owner) => offered.filter(([, piece]) => piece.owner === owner));
  // A few pieces share one row, and in a long list each stands beside the other side's.
  const merged = isLong ? [sideBySide(rows)] : [offered];
  const shown = isLong || offered.length <= MOST_IN_ONE_ROW ? merged : rows;
  const list = h(
    "div",
    { class: "pieces", "data-shape": shapeOf(shown, isLong) },
    shown.map((row) => h("div", { class: "row" }, row.map(pieceButton))),
  );
  const tools = h(
    "div",
    { class: "tools" },
    toolButton("hand", t("editor-hand"), [icon("pointer"), t("editor-hand")]),
    toolButton("eraser", t("editor-eraser"), [icon("trash"), t("editor-eraser")]),
  );
  const group = { class: "palette", role: "radiogroup", "aria-label": t("editor-pieces") };
  return h("div", group, tools, isLong && searchBox(list, t), list);
}

/**
 * A long list scrolls, and so does a wide one on a narrow screen, which leaves room below it.
 * @param {unknown[][]} rows
 * @param {boolean} isLong
 */
function shapeOf(rows, isLong) {
  if (isLong) return "long";
  return rows.some((row) => row.length > MOST_IN_ONE_ROW) ? "wide" : "small";
}

/**
 * The first of each row, then the second of each, and so on.
 * @param {[number, Piece][][]} rows
 */
function sideBySide(rows) {
  const placed = rows.flatMap((row) => row.map((entry, place) => ({ entry, place })));
  return placed.sort((one, other) => one.place - other.place).map(({ entry }) => entry);
}

/**
 * @param {HTMLElement} list
 * @param {Translator} t
 */
function searchBox(list, t) {
  const nothing = h("p", { hidden: true }, t("editor-no-match"));
  const buttons = [...list.querySelectorAll("label")];
  const filter = () => {
    const wanted = searchable(box.value).split(/\s+/);
    for (const each of buttons) {
      each.hidden = !wanted.every((word) => each.dataset.words?.includes(word));
    }
    nothing.hidden = buttons.some((each) => !each.hidden);
  };
  const name = t("editor-search");
  const box = h("input", {
    type: "search",
    placeholder: name,
    "aria-label": name,
    oninput: filter,
  });
  list.append(nothing);
  return box;
}

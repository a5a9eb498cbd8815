// The words of the stage. Those that begin with `spoken` are for a screen reader.

export const en = {
  boardHelp: "Board. Arrow keys choose a square, Enter picks it, Escape lets go.",
  boardHelpWithKeys: "Board. The arrow keys move.",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  findPiece: "Find a piece",
  findNext: "Show the next one",
  piecesFound: "{count} found",
  spokenEmpty: "empty",
  spokenHand: "In hand: {piece}",
  spokenPick: "Picked {piece} on {square}.",
  spokenPickFromHand: "Picked {piece} from the hand.",
  spokenSquare: "Picked {square}.",
  spokenPutDown: "Put down.",
};

/** @type {typeof en} */
export const ja = {
  boardHelp: "盤面。矢印キーでマスを選び、Enterで決定、Escapeで解除します。",
  boardHelpWithKeys: "盤面。矢印キーで動かします。",
  zoomIn: "拡大",
  zoomOut: "縮小",
  findPiece: "駒を探す",
  findNext: "次の駒を表示",
  piecesFound: "{count}枚",
  spokenEmpty: "空き",
  spokenHand: "持ち駒: {piece}",
  spokenPick: "{square}の{piece}を選びました。",
  spokenPickFromHand: "持ち駒の{piece}を選びました。",
  spokenSquare: "{square}を選びました。",
  spokenPutDown: "選択を解除しました。",
};

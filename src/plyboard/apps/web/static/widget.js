// The board as an anywidget, with the notebook's kernel as its host.

import "./board.js";

function render({ model, el }) {
  const board = document.createElement("ply-board");
  const waiting = new Map();
  const hear = ({ id, reply, version }) => {
    waiting.get(id)?.(reply);
    waiting.delete(id);
    if (version !== undefined && version !== board.state?.version) board.refresh();
  };
  model.on("msg:custom", hear);
  const isLight = document.body.dataset.jpThemeLight;
  if (isLight) board.setAttribute("theme", isLight === "true" ? "light" : "dark");
  board.style.cssText = "max-width: 820px; padding: 0; background: none; --board-height: 500px";
  board.dataset.lmSuppressShortcuts = true; // Or the notebook would take the arrow keys.
  el.append(board);
  board.send = (message) =>
    new Promise((resolve) => {
      const id = String(Math.random());
      waiting.set(id, resolve);
      model.send({ id, message });
    });
  return () => model.off("msg:custom", hear);
}

export default { render };

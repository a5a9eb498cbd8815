// Keeps a board in the theme of the notebook around it.

/** JupyterLab and VS Code mark the body with their theme, and Colab marks the root. */
const MARKS = ["data-jp-theme-light", "data-vscode-theme-kind", "theme"];

/** The notebook's theme, or null if it tells none. */
function notebookTheme() {
  const { jpThemeLight, vscodeThemeKind } = document.body.dataset;
  if (jpThemeLight) return jpThemeLight === "true" ? "light" : "dark";
  if (vscodeThemeKind) return vscodeThemeKind.endsWith("light") ? "light" : "dark";
  const colabTheme = document.documentElement.getAttribute("theme");
  return colabTheme === "light" || colabTheme === "dark" ? colabTheme : null;
}

/**
 * Returns a function that stops it.
 * @param {HTMLElement} board
 */
export function followTheme(board) {
  const restyle = () => {
    const theme = notebookTheme();
    if (!theme || theme === board.getAttribute("theme")) return;
    board.setAttribute("theme", theme);
    board.style.colorScheme = theme; // The controls need not wait for a busy kernel's picture.
    // In an unknown theme the board keeps its own paper, on which its words can always be read.
    board.style.background = "none";
    board.style.padding = "4px";
  };
  const observer = new MutationObserver(restyle);
  for (const marked of [document.body, document.documentElement]) {
    observer.observe(marked, { attributeFilter: MARKS });
  }
  restyle();
  return () => observer.disconnect();
}

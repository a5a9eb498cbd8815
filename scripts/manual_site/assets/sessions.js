// The copy button of a Python session copies the code alone, without prompts and output.

/** @param {string} session */
function codeOf(session) {
  // A line that starts with dots continues a statement only if no output has come between them.
  const statements = session.match(/^>>>.*(\n\.\.\.( .*)?$)*/gm) ?? [];
  // A console needs an empty line to end a statement of several lines.
  const ended = statements.map((lines) => (lines.includes("\n") ? `${lines}\n` : lines));
  return ended.join("\n").replace(/^(>>>|\.\.\.) ?/gm, "");
}

for (const block of document.querySelectorAll(".language-pycon code")) {
  block.setAttribute("data-copy", codeOf(block.textContent ?? ""));
}

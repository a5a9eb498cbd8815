// The script of the pages that `plyboard publish` writes. It puts their titles in the visitor's
// language, and leaves the board to `published.js`.

import "./published.js";
import { translatorFor } from "./published-words.js";

const t = translatorFor(document.body);
document.documentElement.lang = t.spoken;
for (const element of document.querySelectorAll("[data-term], [data-word]")) {
  const [term, word] = [element.getAttribute("data-term"), element.getAttribute("data-word")];
  if (term) element.textContent = t.term(term);
  if (word) element.textContent = t(`published-${word}`);
}
document.title = document.querySelector("h1")?.textContent ?? document.title;

// Signs for buttons. They are drawn, since fonts differ in which signs they have.

const SVG = "http://www.w3.org/2000/svg";

/** Each is the path of a stroke, in a square of 24. */
const PATHS = {
  first: "M6 5v14M18 5l-8 7 8 7z",
  back: "M16 5l-9 7 9 7z",
  forward: "M8 5l9 7-9 7z",
  last: "M18 5v14M6 5l8 7-8 7z",
  leave: "M9 4L4 9l5 5M4 9h8a7 7 0 0 1 7 7v4",
  promote: "M5 4h14M12 20V9M7 13l5-5 5 5",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  hint: "M9 17v-2a6.5 6.5 0 1 1 6 0v2zM10 21h4",
  settings:
    "M4 7h8M18 7h2M4 17h2M12 17h8M12 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L21 21",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  sound: "M4 9h4l5-4v14l-5-4H4zM17 8a6 6 0 0 1 0 8",
  mute: "M4 9h4l5-4v14l-5-4H4zM17 9.5l5 5M22 9.5l-5 5",
  moon: "M20 14a8.5 8.5 0 1 1-10-10 7 7 0 0 0 10 10z",
  sun: "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
  folder: "M3 19V5h6l2 3h10v11z",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  play: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M10 8.5l5.5 3.5-5.5 3.5z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  pointer: "M6 3l13 10-6 1-3 6z",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", PATHS[name]);
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.append(path);
  return svg;
}

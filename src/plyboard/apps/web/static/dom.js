// Building elements. Children that are strings become text nodes, so a file's words stay words.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute */
/** @typedef {Record<string, Attribute>} Attributes */

/** What `patch` carries over, beside attributes. */
const PATCHED_PROPERTIES = ["onclick", "onchange", "oninput", "onkeydown", "checked", "value"];

/**
 * An element. An attribute whose name starts with "on" is a handler.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      // A handler is a property, so that `patch` can replace it. What it returns is dropped, since
      // false would cancel the event.
      Reflect.set(element, name, (/** @type {Event} */ event) => void value(event));
    } else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...nodesOf(children.flat()));
  return element;
}

/**
 * Make an element's children like new ones. Those that are there already stay where they are, so
 * that a press, the focus and an open menu outlast a reply. `data-id` tells them apart.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const old of [...parent.childNodes].reverse()) {
    const ofItsKind = spare.get(kindOf(old)) ?? [];
    spare.set(kindOf(old), ofItsKind);
    ofItsKind.push(old);
  }
  const wanted = nodesOf(children).map((child) => {
    const old = spare.get(kindOf(child))?.pop();
    return old ? madeLike(old, child) : child;
  });
  for (const old of [...spare.values()].flat()) old.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * A menu of `[value, label]` pairs.
 * @param {Attributes} attributes
 * @param {[string | number, string][]} choices
 * @param {unknown} [chosen]
 */
export function menu(attributes, choices, chosen) {
  const options = choices.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h("select", attributes, options);
}

/**
 * An element that holds a picture. Only a host's SVG may be given, in which all text is escaped.
 * @param {string} svg
 */
export function picture(svg) {
  const holder = h("span", { class: "picture", "aria-hidden": "true" });
  holder.innerHTML = svg;
  return holder;
}

/** @param {string} feature Such as "color-scheme: dark". */
export function prefers(feature) {
  return matchMedia(`(prefers-${feature})`).matches;
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @param {Child[]} children
 * @returns {Node[]}
 */
function nodesOf(children) {
  const shown = children.filter((child) => child || child === 0);
  return shown.map((child) => (child instanceof Node ? child : new Text(String(child))));
}

/** @param {Node} node */
function kindOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("data-id") ?? node.classList[0]}`;
}

/**
 * @param {Node} old
 * @param {Node} model
 */
function madeLike(old, model) {
  if (old === model) return old;
  if (!(old instanceof Element && model instanceof Element)) {
    if (old.nodeValue !== model.nodeValue) old.nodeValue = model.nodeValue;
    return old;
  }
  copyAttributes(old, model);
  // A menu's value is read while the menu still has its options.
  const names = PATCHED_PROPERTIES.filter((name) => name in model);
  const values = new Map(names.map((name) => [name, Reflect.get(model, name)]));
  patch(old, [...model.childNodes]);
  for (const [name, value] of values) {
    if (Reflect.get(old, name) !== value) Reflect.set(old, name, value);
  }
  return old;
}

/**
 * @param {Element} old
 * @param {Element} model
 */
function copyAttributes(old, model) {
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !model.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

// Building elements. Children that are strings become text nodes, so a file's words stay words.

export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    // A handler is a property, so that `patch` can replace it. One that gave false would cancel its event.
    if (name.startsWith("on")) element[name] = (event) => void value(event);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

/**
 * Make an element's children like new ones. Those that are there already stay where they are, so
 * that a press, the focus and an open menu outlast a reply. `data-id` tells them apart.
 */
export function patch(parent, children) {
  const kindOf = (node) => `${node.nodeName} ${node.dataset?.id ?? node.classList?.[0]}`;
  const spare = [...parent.childNodes];
  const wanted = children.map((child) => {
    const place = spare.findIndex((old) => kindOf(old) === kindOf(child));
    return place < 0 ? child : madeLike(spare.splice(place, 1)[0], child);
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, place) => {
    const there = parent.childNodes[place] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

function madeLike(old, model) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== model.data) old.data = model.data;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !model.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const properties = ["onclick", "onchange", "checked", "value"].filter((name) => name in model);
  const values = properties.map((name) => [name, model[name]]); // Read while it still has its children.
  patch(old, [...model.childNodes]);
  for (const [name, value] of values) {
    if (old[name] !== value) old[name] = value;
  }
  return old;
}

/** A menu of `[value, label]` pairs. */
export function menu(attributes, choices, chosen) {
  const options = choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  return h("select", attributes, options);
}

export const prefers = (feature) => matchMedia(`(prefers-${feature})`).matches;

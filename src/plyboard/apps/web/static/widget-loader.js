// What anywidget loads. A widget has no folder, so the board's modules come as text in its model.

/** @import { View } from "./widget-types.js" */

/**
 * Import the last of some modules. Each gets an address in memory, by which later ones import it.
 * @param {[name: string, source: string][]} modules Each comes after those that it imports.
 */
async function importLast(modules) {
  /** @type {Map<string, string>} */
  const addresses = new Map();
  let address = "";
  for (const [name, source] of modules) {
    const linked = source.replace(/"\.\/([\w-]+\.js)"/g, (path, imported) =>
      addresses.has(imported) ? `"${addresses.get(imported)}"` : path,
    );
    address = URL.createObjectURL(new Blob([linked], { type: "text/javascript" }));
    addresses.set(name, address);
  }
  try {
    return await import(address);
  } finally {
    for (const each of addresses.values()) URL.revokeObjectURL(each);
  }
}

/**
 * The board is only imported here, since anywidget gives this module just two seconds to load.
 * @param {View} view
 */
async function render(view) {
  const widget = await importLast(view.model.get("_modules"));
  return widget.render(view);
}

export default { render };

// What the real-time games and the puzzles share.

/**
 * Python in a worker, with the files that `worker_sources.py` wrote.
 * @param {URL} sources
 * @returns {Promise<import("../../../src/plyboard/apps/publish/static/python.js").Python>}
 */
export async function startPython(sources) {
  const runtime = new URL("../plyboard/python.js", import.meta.url);
  const [{ Python }, response] = await Promise.all([
    import(runtime.href),
    fetch(sources, { cache: "no-cache" }),
  ]);
  if (!response.ok) throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
  return new Python(await response.json());
}

/**
 * The element that a selector finds, which must be there.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 */
export function part(root, selector, type) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}.`);
  return found;
}

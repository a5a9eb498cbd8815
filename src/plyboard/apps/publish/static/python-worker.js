// The worker behind `python.js`. Its first message starts Pyodide, and each later one is a call.

/** @import { Sources } from "./python.js" */

const LIBRARY = "/library";
const SOURCES = "/sources";

/** This evaluates to the function that makes every call. */
const CALLER = `
import json, os, pkgutil, sys, traceback

sys.path += ["${LIBRARY}", "${SOURCES}"]
os.chdir("${SOURCES}")

def call(name, args):
    try:
        module, _, function = name.rpartition(".")
        result = pkgutil.resolve_name(f"{module}:{function}")(*json.loads(args))
        return json.dumps({"result": result}, allow_nan=False)
    except BaseException as error:
        summary = f"{type(error).__name__}: {error}"
        return json.dumps({"error": summary, "traceback": traceback.format_exc()})

call
`;

/**
 * The browser asks each time whether its copy is current, as the site may be published again.
 * @param {string} name
 */
async function download(name) {
  return checked(await fetch(new URL(name, import.meta.url), { cache: "no-cache" }));
}

/** @param {Response} response */
function checked(response) {
  if (!response.ok) throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
  return response;
}

/**
 * Some hosts, such as nginx, do not know `.mjs` as JavaScript, and a browser then refuses to import.
 * @param {string} url
 */
async function importModule(url) {
  try {
    return await import(url);
  } catch {
    const text = await (await download(url)).text();
    return import(URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
  }
}

/**
 * Rejects if Pyodide's WebAssembly is missing or damaged, where `loadPyodide` would wait for ever.
 * It also lets that file have the wrong media type.
 * @returns {Promise<never>}
 */
function watchWebAssembly() {
  const { instantiateStreaming } = WebAssembly;
  /** @type {typeof instantiateStreaming} */
  const instantiate = async (source, imports) => {
    const response = checked(await source);
    return response.headers.get("Content-Type") === "application/wasm"
      ? instantiateStreaming(response, imports)
      : WebAssembly.instantiate(await response.arrayBuffer(), imports);
  };
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiate(source, imports);
      instance.catch(reject);
      return instance;
    };
  });
}

async function startPyodide() {
  const settings = await (await download("runtime.json")).json();
  const indexURL = new URL(settings.pyodide, import.meta.url).href;
  const { loadPyodide, version } = await importModule(`${indexURL}pyodide.mjs`);
  const hasSecondModule = Number.parseInt(version, 10) >= 314;
  const second = hasSecondModule ? await importModule(`${indexURL}pyodide.asm.mjs`) : {};
  const failure = watchWebAssembly();
  return Promise.race([failure, loadPyodide({ indexURL, createPyodideModule: second.default })]);
}

/**
 * @param {Sources} sources
 * @returns {Promise<(name: string, args: string) => string>}
 */
async function start(sources) {
  const library = download("plyboard.zip").then((response) => response.arrayBuffer());
  const [pyodide, archive] = await Promise.all([startPyodide(), library]);
  pyodide.unpackArchive(archive, "zip", { extractDir: LIBRARY });
  pyodide.FS.mkdirTree(SOURCES);
  for (const [name, content] of Object.entries(sources)) {
    const path = `${SOURCES}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, typeof content === "string" ? content : bytesOf(content.base64));
  }
  return pyodide.runPython(CALLER);
}

/** @param {string} base64 */
function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** @type {ReturnType<typeof start>} */
let started;

self.onmessage = async ({ data: { id, sources, name, args } }) => {
  try {
    started ??= start(sources);
    const call = await started;
    postMessage({ id, outcome: name ? call(name, args) : undefined });
  } catch (error) {
    // What Emscripten throws when Python exits has a message, but is no `Error`.
    postMessage({ id, failure: Object(error).message ?? String(error) });
  }
};

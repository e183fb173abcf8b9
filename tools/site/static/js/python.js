// Starts Python in a worker, with the simulator and the firmware on its path.

import facts from "../python/facts.js";

const FOLDER = new URL("../python/", import.meta.url).href;

/** `progress` hears the share that has been downloaded. Rejects with a DownloadFailed if a file does not come whole. */
export function startPython(progress = () => {}) {
  return new Promise((resolve, reject) => {
    const failed = (cause) => reject(Object.assign(new Error(cause), { name: "DownloadFailed" }));
    watchDownloads(progress, failed);
    Promise.all([import(`${FOLDER}pyodide.js`), import(`${FOLDER}pyodide.asm.js`)]).then(
      ([{ loadPyodide }, asm]) => load(loadPyodide, asm.default).then(resolve, reject),
      failed,
    );
  });
}

async function load(loadPyodide, createPyodideModule) {
  const [python, ours] = await Promise.all([
    loadPyodide({ indexURL: FOLDER, lockFileContents: facts.lock, createPyodideModule }),
    fetch(`${FOLDER}spinlight.zip`).then((response) => response.arrayBuffer()),
  ]);
  python.unpackArchive(ours, "zip", { extractDir: "/spinlight" });
  python.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path[:0] = "/spinlight/firmware", "/spinlight/host_sim"`);
  const { install } = python.pyimport("spinlight_host.web.late_libraries");
  install(python.toPy(facts.late), (name) => python.toPy(fetchNow(FOLDER + name)));
  return python;
}

/** An `import` can't wait for a promise. Only this worker stands still meanwhile, and the page does not. */
function fetchNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return new Uint8Array();
  }
  return new Uint8Array(request.response);
}

/** Pyodide fetches its own files. It tells nobody how far it has got, and waits for ever if one fails. */
function watchDownloads(progress, failed) {
  const plainFetch = fetch;
  let bytes = 0;
  async function count(response) {
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const reader = response.clone().body.getReader();
    for (let piece; (piece = (await reader.read()).value); ) progress((bytes += piece.length) / facts.bytes);
  }
  globalThis.fetch = (...request) => {
    const response = plainFetch(...request);
    response.then(count).catch(failed);
    return response.then(asWasmIfItIs);
  };
}

/** A browser refuses WebAssembly from a host that gives it another type. */
function asWasmIfItIs(response) {
  const headers = { "Content-Type": "application/wasm" };
  const mislabelled = response.url.includes(".wasm") && response.headers.get("Content-Type") !== headers["Content-Type"];
  return mislabelled ? new Response(response.body, { headers }) : response;
}

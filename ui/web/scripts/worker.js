// Runs the program off the page's thread, so that long work never freezes the page.
import "./wasm_exec.js";
import { createFileSystem, resolvePath } from "./files.js";

/** @import { FileReply, PageMessage, Start, WorkerMessage } from "./protocol.js" */

/**
 * The functions that ui/web/main.go adds to the bridge.
 * @typedef {{ onResize(columns: number, rows: number): void, onFile(name: string): void, onStorageEvent(event: string): void }} Program
 */

const post = (/** @type {WorkerMessage} */ message) => postMessage(message);

/** @type {Map<number, (reply: FileReply) => void>} */
const pendingRequests = new Map();
let nextRequestID = 0;
const fileSystem = createFileSystem((output) => post({ output }), (request) => new Promise((resolve) => {
  pendingRequests.set(nextRequestID, resolve);
  post({ request: { ...request, id: nextRequestID++ } });
}));

/** @type {(program: Program) => void} */
let resolveProgram;
/** @type {Promise<Program>} */
const programReady = new Promise((resolve) => { resolveProgram = resolve; });

/**
 * Fetches the program, which is kept compressed under a neutral name, since not every server compresses.
 * @param {RequestCache} cache
 * @returns {Promise<Response>}
 */
async function downloadProgram(cache) {
  const response = await fetch("./hyperplane.bin", { cache });
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  let byteCount = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      byteCount += chunk.length;
      post({ progress: byteCount / (Number(response.headers.get("Content-Length")) || 8e6) });
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": "application/wasm" } });
}

/** @param {Start} start */
async function runProgram({ fragment, address, language, session, files }) {
  for (const { name, content } of files) fileSystem.addFile(name, content);
  // The environment holds only 8 KB, so the link and the session go over the bridge.
  const bridge = {
    fragment, address, ...session,
    reportReady() { setTimeout(() => resolveProgram(/** @type {Program} */ (/** @type {unknown} */ (bridge)))); },
    saveSession: (/** @type {string} */ state, /** @type {string} */ datasets) => post({ session: { state, datasets } }),
    setStatus: (/** @type {string} */ status) => post({ status: JSON.parse(status) }),
  };
  Object.assign(Reflect.get(globalThis, "fs"), fileSystem.calls);
  Object.assign(Reflect.get(globalThis, "process"), { cwd: () => "/files" });
  Object.assign(globalThis, { bridge, path: { resolve: resolvePath } });
  const go = new Go();
  go.env = { TERM: "xterm-256color", COLORTERM: "truecolor", LANG: language, HOME: "/files" };
  go.exit = (code) => {
    post({ exit: { code } });
    close();
  };
  const instantiate = (/** @type {RequestCache} */ cache) => WebAssembly.instantiateStreaming(downloadProgram(cache), go.importObject);
  // In a private window, Chromium can abort a download that two tabs share through its cache.
  const { instance } = await instantiate("default").catch(() => instantiate("no-store"));
  post({ isLoaded: true });
  await go.run(instance);
}

onmessage = (/** @type {MessageEvent<PageMessage>} */ { data: { start, size, input, file, storageEvent, reply } }) => {
  if (start) runProgram(start).catch((error) => post({ exit: { error: String(error) } }));
  if (size) programReady.then((program) => program.onResize(...size));
  if (input) fileSystem.addInput(new TextEncoder().encode(input));
  if (storageEvent) programReady.then((program) => program.onStorageEvent(storageEvent));
  if (file) {
    fileSystem.addFile(file.name, file.content);
    programReady.then((program) => program.onFile(file.name));
  }
  if (reply) {
    pendingRequests.get(reply.id)?.(reply);
    pendingRequests.delete(reply.id);
  }
};

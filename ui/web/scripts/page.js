// Joins the terminal and the browser's storage to the worker that runs the program.
import { downloadText } from "./download.js";
import { getElement, getInput, setLanguage, setText, translate } from "./elements.js";
import { setUpProgressDialog } from "./progress.js";
import { readRecord, writeRecord } from "./records.js";
import { clearSession, loadOpenedFiles, loadSession, saveOpenedFile, saveSession } from "./session.js";
import { readItem, watchItems, writeItem } from "./storage.js";
import { terminal } from "./terminal.js";

/** @import { FileReply, FileRequest, PageMessage, Status, StorageFailure, WorkerMessage } from "./protocol.js" */

const address = location.href.split("#")[0];
const language = readItem("language") ?? (navigator.language.startsWith("zh") ? "zh" : "en");
const worker = new Worker("./worker.js", { type: "module" });
const post = (/** @type {PageMessage} */ message) => worker.postMessage(message);

/** @type {Status | undefined} */
let status;
/** @type {WorkerMessage["exit"]} */
let exit;
/** @type {{ session?: StorageFailure, file?: StorageFailure }} */
const failures = {};

/**
 * Shows whether the moment and the opened files are being kept. The program is told of each new failure.
 * @param {"session" | "file"} source
 * @param {StorageFailure | undefined} failure
 */
function reportStorage(source, failure) {
  if (failure && failure !== "conflict" && failure !== failures[source]) post({ storageEvent: failure });
  failures[source] = failure;
  const shown = failures.session ?? failures.file;
  getElement("warning").hidden = !shown;
  if (shown === "full") setText(getElement("warning"), "Not saved: this browser's storage is full.", "未保存：此浏览器的存储已满。");
  else if (shown === "conflict") setText(getElement("warning"), "Not saved: the points of another tab are kept for this link. Press s to download these.", "未保存：此链接保存的是另一个标签页画的点。按 s 可下载这里的点。");
  else if (shown) setText(getElement("warning"), "Not saved: this browser refuses storage.", "未保存：此浏览器禁用了存储。");
}

/**
 * @param {FileRequest} request
 * @returns {FileReply}
 */
function handleFileRequest(request) {
  if (request.kind === "read") {
    const text = readRecord(request.name);
    return text === null ? { errorCode: "ENOENT" } : { content: new TextEncoder().encode(text) };
  }
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(request.content);
  if (request.kind === "download") return downloadText(request.name, text) ? {} : { errorCode: "EACCES" };
  const failure = writeRecord(request.name, text);
  return failure ? { errorCode: failure === "full" ? "ENOSPC" : "EACCES" } : {};
}

/** @param {Status} next */
function showStatus(next) {
  if (status && next.language !== status.language) writeItem("language", next.language); // key L, and not a link's --lang
  if (next.language !== status?.language) setLanguage(next.language);
  status = next;
  Object.assign(getElement("table"), { hidden: !next.answerName, onclick: () => downloadText(next.answerName, next.answerCSV) });
}

/** @param {NonNullable<WorkerMessage["exit"]>} ending */
function showExit(ending) {
  exit = ending;
  getElement("loading").hidden = true;
  if (ending.error) terminal.write(`${translate("The program could not be loaded: ", "程序加载失败：")}${ending.error}\n`);
  terminal.write(translate("\nPress enter to start again.", "\n按 enter 重新开始。"));
}

/** @param {() => void} clear */
function restart(clear) {
  worker.terminate();
  exit ??= {};
  clear();
  location.reload();
}

/** @param {File | undefined} chosen */
async function openFile(chosen) {
  const maxBytes = 256 << 20; // one more is enough for the program to refuse it
  if (!chosen) return;
  const file = { name: chosen.name, content: new Uint8Array(await chosen.slice(0, maxBytes + 1).arrayBuffer()) };
  reportStorage("file", saveOpenedFile(file));
  post({ file });
  terminal.focus();
}

worker.onmessage = (/** @type {MessageEvent<WorkerMessage>} */ { data }) => {
  if (data.output) terminal.write(data.output);
  if (data.progress) getInput("loading").value = String(data.progress);
  if (data.isLoaded) getElement("loading").hidden = true;
  if (data.session) reportStorage("session", saveSession(data.session));
  if (data.status) showStatus(data.status);
  if (data.request) post({ reply: { id: data.request.id, ...handleFileRequest(data.request) } });
  if (data.exit) showExit(data.exit);
};
worker.addEventListener("error", (event) => showExit({ error: event.message ?? translate("a script is missing from the site", "网站缺少脚本文件") }));

terminal.onResize(({ cols, rows }) => post({ size: [cols, rows] }));
terminal.onData((input) => {
  if (!exit) return post({ input });
  if (input !== "\r") return;
  if (exit.code && !status) history.replaceState(null, "", address); // the link was at fault, since no screen was shown
  restart(exit.code === 0 ? clearSession : () => {});
});

// The program copies a link as any terminal program does. It is shown too, in case the clipboard is refused.
terminal.parser.registerOscHandler(52, (request) => {
  const link = atob(request.split(";")[1]);
  if (link.startsWith(`${address}#`)) {
    Object.assign(getInput("link"), { value: link, hidden: false });
    navigator.clipboard?.writeText(link).catch(() => {});
  }
  return true;
});
getInput("link").onfocus = () => getInput("link").select();

getElement("open").onclick = () => getElement("chooser").click();
getInput("chooser").onchange = async () => {
  await openFile(getInput("chooser").files?.[0]);
  getInput("chooser").value = "";
};
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  openFile(event.dataTransfer?.files[0]);
});
addEventListener("hashchange", () => location.reload());
addEventListener("beforeunload", (event) => {
  if (!exit && (status?.isUnsaved || failures.session || failures.file)) event.preventDefault();
});
watchItems((key) => {
  if (key.startsWith("record ")) post({ storageEvent: "changed" });
});

setLanguage(language);
setUpProgressDialog(restart);
Object.assign(getElement("own-tab"), { href: location.href, hidden: window.top === window });
post({ size: [terminal.cols, terminal.rows], start: { fragment: location.hash.slice(1), address, language, session: loadSession(), files: loadOpenedFiles() } });

// Sets up xterm.js: its font, and which keys reach it.
import { getElement, getInput } from "./elements.js";
import { readItem, writeItem } from "./storage.js";

const isLight = matchMedia("(prefers-color-scheme: light)").matches;
export const terminal = new Terminal({
  convertEol: true, scrollback: 0, fontSize: 16, macOptionClickForcesSelection: true,
  fontFamily: '"Cascadia Mono", Menlo, "DejaVu Sans Mono", Consolas, monospace',
  theme: isLight
    ? { background: "#ffffff", foreground: "#1c1c24", cursor: "#1c1c24", selectionBackground: "#0000ff30" }
    : { background: "#16161e", foreground: "#d8d8e0" },
});
Object.assign(window, { terminal });
const fitAddon = new FitAddon.FitAddon();
terminal.loadAddon(fitAddon);
document.querySelector("nav")?.removeAttribute("hidden"); // before the first fit, since it takes height from the terminal
terminal.open(getElement("screen"));
terminal.focus();

let isProjecting = readItem("font") === "projector";

/** Makes the font as large as was asked for, but never too large for 80 by 24. */
function fitFont() {
  const usualSize = 16, projectorSize = 72, minSize = 6;
  for (let size = isProjecting ? projectorSize : usualSize; size >= minSize; size--) {
    terminal.options.fontSize = size;
    const { cols = 0, rows = 0 } = fitAddon.proposeDimensions() ?? {};
    if (cols >= 80 && rows >= 24) break;
  }
  fitAddon.fit();
}
fitFont();
new ResizeObserver(fitFont).observe(getElement("screen"));
getElement("projector").onclick = () => {
  isProjecting = !isProjecting;
  writeItem("font", isProjecting ? "projector" : "usual");
  fitFont();
};

/**
 * Reports whether a key is the browser's own: for pasting, zooming, reloading, or copying a selection.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isBrowserKey(event) {
  const key = event.key.toLowerCase();
  return /^F\d+$/.test(event.key) || (event.ctrlKey || event.metaKey) && ("v+-=0rl".includes(key) || key === "c" && terminal.hasSelection());
}
terminal.attachCustomKeyEventHandler((event) => !isBrowserKey(event));
getElement("screen").oncontextmenu = (event) => event.preventDefault(); // the editor uses the right button

// After a click on the page's foot, the keys go back to the terminal.
addEventListener("click", (event) => {
  if (event.target !== getInput("link") && !document.querySelector("dialog[open]")) terminal.focus();
});
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.onclose = () => terminal.focus();
  dialog.querySelector("[data-closes]")?.addEventListener("click", () => dialog.close());
}
addEventListener("keydown", (event) => {
  const isElsewhere = event.target === document.body || event.target === getInput("link");
  if (!isElsewhere || event.ctrlKey || event.metaKey || event.key === "Tab" || document.querySelector("dialog[open]")) return;
  terminal.focus();
  if (!terminal.textarea?.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
});

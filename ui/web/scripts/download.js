// Hands a file to the user. A frame may block that without any sign, so there the text is offered too.
import { getDialog, getElement, getInput } from "./elements.js";

const isFramed = window.top !== window;

/** @returns {boolean} true only if the embedding page has the same origin, and so shows its sandbox */
function isKnownToBeBlocked() {
  const sandbox = frameElement?.getAttribute("sandbox");
  return typeof sandbox === "string" && !sandbox.includes("allow-downloads");
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {boolean} false if the download is known to be blocked
 */
export function downloadText(name, text) {
  const showText = () => {
    getElement("text-name").textContent = name;
    getInput("text").value = text;
    getDialog("text-dialog").showModal();
    getInput("text").select();
  };
  Object.assign(getElement("show-text"), { hidden: !isFramed, onclick: showText });
  if (isKnownToBeBlocked()) {
    showText();
    return false;
  }
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([text])), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}

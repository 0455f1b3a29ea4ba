// Keeps each link's last moment and the files that were opened under it, in the keys "link ID state", "link ID datasets"
// and "link ID file NAME". A tab has its own copy of the moment too, so two tabs of one link each reload to their own.
import { listKeys, readItem, removeItems, writeItem } from "./storage.js";

/** @import { OpenedFile, Session, StorageFailure } from "./protocol.js" */
/** @import { Area } from "./storage.js" */

/**
 * Returns the 64-bit FNV-1a hash of text.
 * @param {string} text
 * @returns {string}
 */
function hashText(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16);
}

// Punctuation that a chat program added to the link does not make it another link.
const linkKey = `link ${hashText(location.hash.match(/^#z=[\w-]*/)?.[0] ?? location.hash.replace(/(?:[).,;!?]|%E3%80%82|%EF%BC%8[9C])+$/, ""))} `;
const maxFileBytes = 1 << 20; // the points of a larger file are still kept, in the datasets

// A token pairs a state with its datasets, which another tab of the same link may have replaced.
let current = { token: "", datasets: "" };
let failedToken = "";
const ownTokens = new Set();

const hasEditedPoints = (/** @type {string | null} */ state) => state?.includes('"Edited":true') ?? false;

/**
 * Writes to localStorage. If that is full, it first removes the moments of other links that hold no edited points.
 * @param {string} key
 * @param {string} value
 * @returns {StorageFailure | undefined}
 */
export function writeWithEviction(key, value) {
  const failure = writeItem(key, value);
  if (failure !== "full") return failure;
  removeItems((other) => {
    const otherLink = other.match(/^link \w+ /)?.[0];
    return otherLink !== undefined && otherLink !== linkKey && !hasEditedPoints(readItem(`${otherLink}state`));
  }, ["localStorage"]);
  return writeItem(key, value);
}

/** @returns {Session} empty texts if the link has no moment */
export function loadSession() {
  for (const area of /** @type {Area[]} */ (["sessionStorage", "localStorage"])) {
    const [token, state] = (readItem(`${linkKey}state`, area) ?? "").split("\n");
    const [datasetsToken, datasets] = (readItem(`${linkKey}datasets`, area) ?? "").split("\n");
    if (state && datasets && token === datasetsToken) {
      current = { token, datasets };
      ownTokens.add(token);
      return { state, datasets };
    }
  }
  return { state: "", datasets: "" };
}

/**
 * @param {Session} session its datasets are empty if they have not changed
 * @returns {StorageFailure | undefined}
 */
export function saveSession({ state, datasets }) {
  if (datasets) current = { token: Math.random().toString(36).slice(2), datasets };
  const { token } = current;
  ownTokens.add(token);

  /**
   * @param {Area} area
   * @param {(key: string, value: string) => StorageFailure | undefined} write
   * @returns {StorageFailure | undefined}
   */
  const saveTo = (area, write) => {
    const hasDatasets = readItem(`${linkKey}state`, area)?.startsWith(`${token}\n`);
    return (hasDatasets ? undefined : write(`${linkKey}datasets`, `${token}\n${current.datasets}`)) ?? write(`${linkKey}state`, `${token}\n${state}`);
  };
  // Writing megabytes again after every key would delay the keys.
  if (token === failedToken && current.datasets.length > maxFileBytes) return "full";
  if (saveTo("sessionStorage", (key, value) => writeItem(key, value, "sessionStorage"))) removeItems((key) => key.startsWith(linkKey), ["sessionStorage"]);
  const stored = readItem(`${linkKey}state`);
  if (hasEditedPoints(stored) && !ownTokens.has(stored?.split("\n")[0])) return hasEditedPoints(state) ? "conflict" : undefined;
  const failure = saveTo("localStorage", writeWithEviction);
  failedToken = failure ? token : "";
  return failure;
}

/** Forgets the link's moment and its opened files. */
export const clearSession = () => removeItems((key) => key.startsWith(linkKey));

/**
 * @param {OpenedFile} file
 * @returns {StorageFailure | undefined}
 */
export function saveOpenedFile({ name, content }) {
  const key = `${linkKey}file ${name}`;
  removeItems((other) => other === key);
  if (content.length <= maxFileBytes) return writeWithEviction(key, Array.from(content, (byte) => String.fromCharCode(byte)).join(""));
}

/** @returns {OpenedFile[]} */
export function loadOpenedFiles() {
  const filePrefix = `${linkKey}file `;
  return listKeys().filter((key) => key.startsWith(filePrefix))
    .map((key) => ({ name: key.slice(filePrefix.length), content: Uint8Array.from(readItem(key) ?? "", (character) => character.charCodeAt(0)) }));
}

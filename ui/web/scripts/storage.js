// Reads and writes the browser's storage, which may be refused or full. Every key starts with "hyperplane ".

/** @import { StorageFailure } from "./protocol.js" */
/** @typedef {"localStorage" | "sessionStorage"} Area */

const prefix = "hyperplane ";

/**
 * @param {string} key
 * @param {Area} [area]
 * @returns {string | null} null if there is no such key, or storage is refused
 */
export function readItem(key, area = "localStorage") {
  try {
    return window[area].getItem(prefix + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @param {Area} [area]
 * @returns {StorageFailure | undefined}
 */
export function writeItem(key, value, area = "localStorage") {
  try {
    window[area].setItem(prefix + key, value);
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
  }
}

/**
 * @param {Area} [area]
 * @returns {string[]} no keys if storage is refused
 */
export function listKeys(area = "localStorage") {
  try {
    return Object.keys(window[area]).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/**
 * @param {(key: string) => boolean} matches
 * @param {Area[]} [areas]
 */
export function removeItems(matches, areas = ["localStorage", "sessionStorage"]) {
  for (const area of areas) {
    for (const key of listKeys(area).filter(matches)) window[area].removeItem(prefix + key);
  }
}

/**
 * Calls handle with each key that another tab writes.
 * @param {(key: string) => void} handle
 */
export function watchItems(handle) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(prefix)) handle(key.slice(prefix.length));
  });
}

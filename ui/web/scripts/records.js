// Keeps the files of the program's storage directory: progress, and the tables of homework.
import { writeWithEviction } from "./session.js";
import { readItem } from "./storage.js";

/** @import { StorageFailure } from "./protocol.js" */

export const progressName = "progress.json";

// Release 40e7df9 chose these two keys, and stores the link's table as JSON: [path, text].
const linkTableName = "link-table.csv";
const releasedKeys = new Map([[progressName, "progress"], [linkTableName, `table ${location.hash.slice(1).replace(/[^\w-]+$/, "")}`]]);

/**
 * What storage did not take, so that it can still be exported.
 * @type {Map<string, string>}
 */
export const unsavedRecords = new Map();

/**
 * @param {string} name
 * @returns {string | null}
 */
export function readRecord(name) {
  const text = readItem(releasedKeys.get(name) ?? `record ${name}`);
  return text !== null && name === linkTableName ? JSON.parse(text)[1] : text;
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {StorageFailure | undefined}
 */
export function writeRecord(name, text) {
  const failure = writeWithEviction(releasedKeys.get(name) ?? `record ${name}`, name === linkTableName ? JSON.stringify([name, text]) : text);
  if (failure) unsavedRecords.set(name, text);
  else unsavedRecords.delete(name);
  return failure;
}

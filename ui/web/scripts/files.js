// The file system that Go's runtime asks for. The program can reach nothing else. Files live in memory,
// except that the page holds those of /config. Every save ends in a rename, which succeeds only once the page has taken the file.

/** @import { FileReply, FileRequest } from "./protocol.js" */
/** @typedef {(error: Error | null, result?: unknown) => void} Callback */

const storageDirectory = "/config";
const directories = new Set(["/", "/files", storageDirectory]);
const constants = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: 65536 };

/**
 * @param {string} path
 * @returns {string} the absolute path, from /files
 */
export function resolvePath(path) {
  const parts = [];
  for (const part of (path[0] === "/" ? path : `/files/${path}`).split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return `/${parts.join("/")}`;
}

const getDirectory = (/** @type {string} */ path) => resolvePath(`${path}/..`);
const getName = (/** @type {string} */ path) => path.slice(path.lastIndexOf("/") + 1);
const createError = (/** @type {string} */ code) => Object.assign(new Error(code), { code });

/**
 * @param {Uint8Array} first
 * @param {Uint8Array} second
 * @returns {Uint8Array}
 */
function concatenate(first, second) {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/**
 * @param {(output: Uint8Array) => void} writeOutput takes standard output and standard error
 * @param {(request: FileRequest) => Promise<FileReply>} askPage
 */
export function createFileSystem(writeOutput, askPage) {
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  /** @type {Map<number, { path: string, content: Uint8Array, offset: number }>} */
  const descriptors = new Map();
  let nextDescriptor = 3;
  /** @type {Uint8Array} */
  let input = new Uint8Array();
  /** @type {(() => void) | undefined} */
  let resumeReader;

  /**
   * @param {FileRequest} request
   * @returns {Promise<Uint8Array>}
   */
  async function sendRequest(request) {
    const { content, errorCode } = await askPage(request);
    if (errorCode) throw createError(errorCode);
    return content ?? new Uint8Array();
  }

  /**
   * Asks the page for a stored file each time, since another tab may have written it.
   * @param {string} path
   * @returns {Promise<Uint8Array>} empty for a directory
   */
  async function getContent(path) {
    const content = directories.has(path) ? new Uint8Array() : files.get(path);
    if (content) return content;
    if (getDirectory(path) !== storageDirectory) throw createError("ENOENT");
    return sendRequest({ kind: "read", name: getName(path) });
  }

  /** @param {{ path: string, content: Uint8Array }} file */
  function describeFile({ path, content }) {
    const zeros = ["dev", "ino", "nlink", "uid", "gid", "rdev", "blksize", "blocks", "atimeMs", "mtimeMs", "ctimeMs"].map((key) => [key, 0]);
    return { ...Object.fromEntries(zeros), mode: directories.has(path) ? 0o40755 : 0o100644, size: content.length, isDirectory: () => directories.has(path) };
  }

  /** @param {number} descriptor */
  function getOpenFile(descriptor) {
    const file = descriptors.get(descriptor);
    if (!file) throw createError("EBADF");
    return file;
  }

  /** @param {string} name */
  const stat = async (name) => describeFile({ path: resolvePath(name), content: await getContent(resolvePath(name)) });

  /** @type {(descriptor: number, buffer: Uint8Array, offset: number, length: number) => number} */
  const write = (descriptor, buffer, offset, length) => {
    const part = buffer.slice(offset, offset + length);
    if (descriptor <= 2) {
      writeOutput(part);
    } else {
      const file = getOpenFile(descriptor);
      files.set(file.path, file.content = concatenate(file.content, part));
    }
    return length;
  };

  /** @type {(descriptor: number, buffer: Uint8Array, offset: number, length: number, position: number | null) => Promise<number>} */
  const read = async (descriptor, buffer, offset, length, position) => {
    let part;
    if (descriptor === 0) {
      if (input.length === 0) await new Promise((resolve) => { resumeReader = () => resolve(null); });
      part = input.subarray(0, length);
      input = input.subarray(part.length);
    } else {
      const file = getOpenFile(descriptor), start = position ?? file.offset;
      part = file.content.subarray(start, start + length);
      if (position === null) file.offset += part.length;
    }
    buffer.set(part, offset);
    return part.length;
  };

  const calls = {
    stat, lstat: stat, read, write, fsync() {}, fchmod() {},
    fstat: (/** @type {number} */ descriptor) => describeFile(getOpenFile(descriptor)),
    close(/** @type {number} */ descriptor) { descriptors.delete(descriptor); },
    async open(/** @type {string} */ name, /** @type {number} */ flags) {
      const path = resolvePath(name);
      if (flags & constants.O_CREAT && directories.has(getDirectory(path))) files.set(path, new Uint8Array());
      const content = await getContent(path);
      descriptors.set(nextDescriptor, { path, content, offset: 0 });
      return nextDescriptor++;
    },
    async rename(/** @type {string} */ from, /** @type {string} */ to) {
      const path = resolvePath(to), content = await getContent(resolvePath(from)), isStored = getDirectory(path) === storageDirectory;
      await sendRequest({ kind: isStored ? "store" : "download", name: getName(path), content });
      files.delete(resolvePath(from));
      if (!isStored) files.set(path, content);
    },
    unlink(/** @type {string} */ name) { if (!files.delete(resolvePath(name))) throw createError("ENOENT"); },
    readdir: (/** @type {string} */ name) => [...files.keys(), ...directories].filter((path) => path !== "/" && getDirectory(path) === resolvePath(name)).map(getName),
  };

  // Go passes each call a callback, as its last argument.
  const withCallbacks = Object.entries(calls).map(([name, call]) => [name, (/** @type {unknown[]} */ ...args) => {
    const done = /** @type {Callback} */ (args.pop());
    new Promise((resolve) => resolve(Reflect.apply(call, null, args))).then((result) => done(null, result), (error) => done(error.code ? error : createError("EIO")));
  }]);
  return {
    calls: { ...Object.fromEntries(withCallbacks), constants, writeSync: (/** @type {number} */ descriptor, /** @type {Uint8Array} */ buffer) => write(descriptor, buffer, 0, buffer.length) },
    addFile(/** @type {string} */ name, /** @type {Uint8Array} */ content) { files.set(resolvePath(name), content); },
    addInput(/** @type {Uint8Array} */ bytes) {
      input = concatenate(input, bytes);
      if (input.length > 0) resumeReader?.();
    },
  };
}

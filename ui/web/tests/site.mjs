// Serves the built directory, and drives it in Chromium. SITE names the directory, and PROGRAM the native binary.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, afterEach } from "node:test";
import { chromium } from "playwright-core";

/** @import { BrowserContext, Frame, Page } from "playwright-core" */

const contentTypes = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".txt": "text/plain" };

/** A test replaces this to change a file. It returns undefined for a missing one. */
export const site = { transform: (name, content) => content };

const server = createServer((request, response) => {
  const name = request.url.split("/").pop() || "index.html", path = join(process.env.SITE, name);
  const content = site.transform(name, existsSync(path) ? readFileSync(path) : undefined);
  response.writeHead(content === undefined ? 404 : 200, { "Content-Type": contentTypes[extname(name)] ?? "application/octet-stream", "Cache-Control": "max-age=86400" });
  response.end(content);
}).listen(0, "127.0.0.1");
export const browser = await chromium.launch({ executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim() });
export const base = `http://127.0.0.1:${server.address().port}/course/`;
afterEach(async () => {
  site.transform = (name, content) => content;
  await Promise.all(browser.contexts().map((context) => context.close()));
});
after(async () => {
  await browser.close();
  server.close();
});

/**
 * @param {string} address a whole address, or what follows base
 * @param {BrowserContext} [context] by default a new one, with empty storage
 * @returns {Promise<Page>}
 */
export async function openPage(address, context) {
  const page = await (context ?? await browser.newContext({ locale: "en-GB" })).newPage();
  page.on("request", (request) => assert.ok(request.url().startsWith(base) || request.url().startsWith("blob:"), request.url()));
  page.on("pageerror", assert.ifError);
  await page.goto(address.startsWith("http") ? address : base + address);
  return page;
}

/**
 * @param {Page | Frame} page
 * @returns {Promise<string>}
 */
export const readScreen = (page) => page.evaluate(() => Array.from({ length: window.terminal?.rows ?? 0 },
  (_, row) => terminal.buffer.active.getLine(terminal.buffer.active.baseY + row).translateToString(true)).join("\n")).catch(() => ""); // it may be reloading

/**
 * Waits until the terminal shows every text.
 * @param {Page | Frame} page
 * @param {string[]} texts
 */
export async function waitForScreen(page, ...texts) {
  for (let attempt = 0; attempt < 1500; attempt++) {
    const screen = await readScreen(page);
    if (texts.every((text) => screen.includes(text))) return;
    await page.waitForTimeout(20);
  }
  assert.fail(`no ${texts} on:\n${await readScreen(page)}`);
}

/**
 * @param {Page} page
 * @param {string} keys Playwright's names, with spaces between
 */
export async function pressKeys(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} text
 */
export const openFile = (page, name, text) => page.setInputFiles("#chooser", { name, mimeType: "text/plain", buffer: Buffer.from(text) });

/**
 * @param {Page} page
 * @param {() => Promise<void>} act
 * @returns {Promise<{ name: string, text: string }>} the file that act downloads
 */
export async function captureDownload(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** @returns {(...args: string[]) => string} a function that runs the native program in a new directory, which is its property */
export function createShell() {
  const directory = mkdtempSync(join(tmpdir(), "hyperplane"));
  return Object.assign((...args) => execFileSync(process.env.PROGRAM, args, { cwd: directory, encoding: "utf8", stdio: "pipe" }).trim(), { directory });
}

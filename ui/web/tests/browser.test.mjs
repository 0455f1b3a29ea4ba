// Links, files, keys, and every way in which the page can fail to start.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { base, browser, captureDownload, openFile, openPage, pressKeys, site, waitForScreen } from "./site.mjs";

async function copyLink(page) {
  await pressKeys(page, "S");
  await page.waitForSelector("#link");
  return page.inputValue("#link");
}

test("with xterm.js, the download is under 8 MB", () => {
  const name = readdirSync(process.env.SITE).find((file) => file.endsWith(".bin"));
  assert.ok(statSync(join(process.env.SITE, name)).size < 7.85e6);
});

test("a link opens a run, and S makes a link to the moment", async () => {
  const page = await openPage("#step+lihang)");
  await waitForScreen(page, "step 0");
  await pressKeys(page, "End");
  await waitForScreen(page, "w = (1, 1)", "b = -3");
  await waitForScreen(await openPage(`${await copyLink(page)}。`), "step 7", "b = -3");
  await page.click("#projector");
  assert.ok(await page.evaluate(() => terminal.rows >= 24 && terminal.rows < 27));
  await pressKeys(page, "2 End");
  await waitForScreen(page, "bgd", "converged");
});

test("a long link opens, with Compare's chart and pane", async () => {
  const page = await openPage("#compare+blobs+--n+6000");
  await waitForScreen(page, "step 0");
  await pressKeys(page, "Tab y");
  const link = await copyLink(page);
  assert.ok(link.length > 20_000, link.length);
  await waitForScreen(await openPage(link), "▸ bgd", "loss ─");
});

test("a file is read, and a save or an export is downloaded under any name", async () => {
  const page = await openPage("", await browser.newContext({ locale: "zh-CN" }));
  await waitForScreen(page, "单步");
  await openFile(page, "班.csv", "高,重,类\n3,3,1\n4,3,1\n1,1,-1\n");
  await waitForScreen(page, "班.csv");
  await pressKeys(page, "s");
  await waitForScreen(page, "班.yaml");
  await page.keyboard.insertText("第一讲");
  assert.match((await captureDownload(page, () => pressKeys(page, "Enter"))).text, /^hyperplane-scene: 2[^]*高/);
  await pressKeys(page, "x ArrowDown Enter");
  await page.keyboard.type("x-answer.csv");
  assert.equal((await captureDownload(page, () => pressKeys(page, "Enter"))).name, "x-answer.csv");
});

test("a key stops long work", async () => {
  const page = await openPage("#step+blobs+--n+20000+--noise+3+--order+random+--max-steps+1000000000");
  await waitForScreen(page, "step 0");
  await pressKeys(page, "End");
  await page.waitForTimeout(500);
  await pressKeys(page, "?");
  await waitForScreen(page, "Keys");
});

test("Ctrl+C copies a selection, and the keys work after a click on the page's foot", async () => {
  const page = await openPage("#step+lihang", await browser.newContext({ locale: "en", permissions: ["clipboard-read", "clipboard-write"] }));
  await waitForScreen(page, "step 0");
  await page.evaluate(() => terminal.selectLines(0, 0));
  await pressKeys(page, "Control+c");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /lihang/);
  await page.click("#hint");
  await pressKeys(page, "ArrowRight");
  await copyLink(page);
  await page.click("#link");
  await pressKeys(page, "ArrowRight");
  await waitForScreen(page, "step 2");
});

test("a bad link is explained", async () => {
  await waitForScreen(await openPage("#z=eNqrVk"), "damaged", "start again");
  await waitForScreen(await openPage("#step+%2Fetc%2Fpasswd"), "no such file");
});

test("any missing file gives a message, and no progress bar", async () => {
  for (const missing of ["loader.", "xterm.", "session.", "worker.", "wasm_exec.", "hyperplane."]) {
    site.transform = (name, content) => name.startsWith(missing) ? undefined : content;
    const page = await openPage("");
    await page.waitForFunction(() => document.getElementById("failure").checkVisibility({ visibilityProperty: true }) || /could not be loaded/.test(document.body.innerText));
    assert.ok(await page.isHidden("#loading"), missing);
  }
});

async function openInFrame(sandbox) {
  site.transform = (name, content) => name === "frame.html" ? `<iframe sandbox="${sandbox}" src="${base}" width="1200" height="650"></iframe>` : content;
  const page = await openPage("frame.html");
  return { page, frame: page.frames()[1] };
}

test("a sandboxed frame gives a message, and a blocked download gives the text", async () => {
  for (const sandbox of ["", "allow-scripts"]) await (await openInFrame(sandbox)).frame.waitForSelector("#failure");
  const { page, frame } = await openInFrame("allow-scripts allow-same-origin");
  await waitForScreen(frame, "step 0");
  await frame.click("#hint");
  await pressKeys(page, "s Enter");
  await waitForScreen(frame, "blocks");
  assert.match(await frame.inputValue("#text"), /^hyperplane-scene/);
});

test("an upgrade is picked up though every file is cached", async () => {
  const version = readFileSync(join(process.env.SITE, "version.txt"), "utf8").trim(), upgrade = "0123456789ab";
  const page = await openPage("");
  await waitForScreen(page, "step 0");
  site.transform = (name) => {
    const content = name.includes(version) ? undefined : readFileSync(join(process.env.SITE, name.replace(upgrade, version)));
    return name.endsWith(".bin") ? content : content?.toString().replaceAll(version, upgrade).replace("<title>", "<title>new ");
  };
  const later = await openPage("", page.context());
  await waitForScreen(later, "step 0");
  assert.equal(await later.title(), "new hyperplane");
});

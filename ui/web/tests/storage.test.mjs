// Whole jobs, with a reload after every action.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { base, browser, captureDownload, createShell, openFile, openPage, pressKeys, readScreen, waitForScreen } from "./site.mjs";

const createLesson = (title) => `---\nformat: 3\ntitle: ${title}\n---\n## First\nOne.\n\`\`\`yaml scene\ndata: lihang\n\`\`\`\n## Second\nTwo.\n`;

function createHomework() {
  const shell = createShell();
  writeFileSync(join(shell.directory, "points.csv"), "u,v,label\n2,1,1\n0,1,-1\n");
  shell("exercise", "points.csv", "-o", "week");
  return { shell, link: shell("link", "week/handouts/exercise-001/exercise-001.csv", "--base", base) };
}

async function reloadOn(page, ...texts) {
  await waitForScreen(page, ...texts);
  await page.reload();
  await waitForScreen(page, ...texts);
}

test("homework is filled in, corrected, downloaded, marked and resumed elsewhere", async () => {
  const { shell, link } = createHomework(), page = await openPage(link);
  await waitForScreen(page, "Homework");
  // x1 gives (2, 1); 1. x2 then has f = 2, and gives (2, 0); 0, where it still has f = 0. It then gives (2, -1); -1.
  for (const answer of "1 9,9 1 2 2 2,0 0 2 2 2,-1 -1 -".split(" ")) {
    await page.keyboard.type(answer);
    await waitForScreen(page, "Each answer");
    await pressKeys(page, "Enter");
    await reloadOn(page, "Saved in this browser");
  }
  await pressKeys(page, "ArrowUp ArrowUp ArrowLeft ArrowLeft 2 ,");
  await reloadOn(page, "▸ 2,");
  await pressKeys(page, "1 Enter");
  await waitForScreen(page, "Download my table");
  const { name, text } = await captureDownload(page, () => page.click("#table"));
  writeFileSync(join(shell.directory, name), text);
  assert.equal(JSON.parse(shell("check", "week", name, "--format", "json"))[0].verdict, "right");

  const elsewhere = await openPage("");
  await waitForScreen(elsewhere, "step 0");
  await openFile(elsewhere, name, text);
  await reloadOn(elsewhere, "Homework", "(2, -1)", "Saved in this browser");
});

test("two tabs share one table, and the release's table is taken over", async () => {
  const { link } = createHomework(), context = await browser.newContext({ locale: "en" });
  const blank = await openPage("version.txt", context);
  await blank.evaluate((fragment) => {
    localStorage[`hyperplane table ${fragment}`] = JSON.stringify(["/files/exercise-001-answer.csv", 'step,picked,w,b,misclassified\n1,x1,"(7, 7)",1,x2\n']);
  }, link.split("#")[1]);
  const first = await openPage(link, context);
  await waitForScreen(first, "(7, 7)");
  const second = await openPage(link, context);
  await waitForScreen(second, "(7, 7)");
  await pressKeys(second, "Tab 8 , 8 Enter");
  await waitForScreen(first, "(7, 7)", "(8, 8)");
});

test("drawn points, files, lessons, language and font outlast a reload, Back and a closed tab", async () => {
  const page = await openPage("#step+lihang");
  await waitForScreen(page, "step 0");
  await pressKeys(page, "e n +");
  await reloadOn(page, "Edit the points", "x1");
  await pressKeys(page, "ArrowRight ArrowRight ArrowUp - Escape");
  await reloadOn(page, "blank*", "Converged");
  await page.click("#projector");
  await pressKeys(page, "L");
  await waitForScreen(page, "已经没有");
  await page.goto(`${base}version.txt`);
  await page.goBack();
  await waitForScreen(page, "已经没有");
  await page.close();

  const reopened = await openPage("#step+lihang", page.context());
  await waitForScreen(reopened, "已经没有", "*");
  assert.ok(await reopened.evaluate(() => terminal.rows < 27));
  await pressKeys(reopened, "L t");
  await openFile(reopened, "own.csv", "a,b,c,label\n3,3,1,1\n1,1,9,-1\n");
  await waitForScreen(reopened, "not saved");
  await pressKeys(reopened, "y");
  await reloadOn(reopened, "own.csv");
  await openFile(reopened, "week.md", createLesson("Week 3"));
  await waitForScreen(reopened, "Week 3");
  await pressKeys(reopened, "n");
  await reloadOn(reopened, "Week 3", "page 2 of");
  await openFile(reopened, "week.md", createLesson("Week 4"));
  await reloadOn(reopened, "Week 4", "page 1 of");
});

test("progress is shared between tabs, exported, reset and imported", async () => {
  const page = await openPage("#lesson+sgd");
  await waitForScreen(page, "page 1 of");
  await pressKeys(page, "n n");
  await page.waitForFunction(() => localStorage["hyperplane progress"]?.includes('"page": 2'));
  const other = await openPage("#lesson+smo", page.context());
  await waitForScreen(other, "page 1 of");
  await pressKeys(other, "n");
  await page.waitForFunction(() => JSON.parse(localStorage["hyperplane progress"]).lessons.smo?.page === 1);
  await pressKeys(page, "n");
  await page.waitForFunction(() => localStorage["hyperplane progress"].includes('"page": 3'));
  await other.close();

  await page.click("#work");
  const { name, text } = await captureDownload(page, () => page.click("#export"));
  for (const button of ["#work", "#reset", "#confirm"]) await page.click(button);
  await waitForScreen(page, "page 1 of");
  await openFile(page, name, text);
  await waitForScreen(page, "has been added");
  await pressKeys(page, "Escape");
  await waitForScreen(page, "page 4 of", "page 2 of");
});

for (const [state, errorName] of [["refuses", "SecurityError"], ["is full", "QuotaExceededError"]]) {
  test(`storage that ${state} is announced, leaving asks first, and the table can be downloaded`, async () => {
    const context = await browser.newContext({ locale: "en" });
    await context.addInitScript((name) => { Storage.prototype.setItem = () => { throw new DOMException("", name); }; }, errorName);
    const drawing = await openPage("#step+lihang", context);
    await waitForScreen(drawing, "step 0");
    await pressKeys(drawing, "e");
    await waitForScreen(drawing, "would lose your work");
    assert.match(await drawing.textContent("#warning"), new RegExp(state));

    const page = await openPage(createHomework().link, context);
    await waitForScreen(page, "Homework");
    await pressKeys(page, "1 Enter");
    await waitForScreen(page, "Not saved");
    assert.doesNotMatch(await readScreen(page), /Saved in/);
    assert.match((await captureDownload(page, () => page.click("#table"))).text, /\n1,x1,/);
    const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    assert.equal(dialog.type(), "beforeunload");
    await dialog.accept();
  });
}

test("a second tab never replaces the points that the first drew", async () => {
  const first = await openPage("#step+lihang"), second = await openPage("#step+lihang", first.context());
  await Promise.all([first, second].map((page) => waitForScreen(page, "step 0")));
  await pressKeys(first, "e n + ArrowRight - Enter");
  await waitForScreen(first, "blank*");
  await first.close();
  await pressKeys(second, "ArrowRight");
  await waitForScreen(second, "step 1");
  await pressKeys(second, "e n +");
  await second.getByText("another tab").waitFor();
  await waitForScreen(await openPage("#step+lihang", second.context()), "blank*", "x2");
});

test("a resize while the program loads is applied", async () => {
  const page = await openPage("#step+lihang");
  await page.waitForFunction(() => window.terminal);
  await page.setViewportSize({ width: 1000, height: 560 });
  await waitForScreen(page, "step 0");
  await pressKeys(page, "ArrowRight");
  await waitForScreen(page, "step 1", "quit");
  const lines = (await readScreen(page)).split("\n");
  assert.match(lines[0], /Step.*step 1/);
  assert.match(lines.at(-1), /quit/);
});

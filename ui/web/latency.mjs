// Times a key in Chromium, from its arrival until its frame has been parsed: node latency.mjs DIR
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "playwright-core";

const browser = await chromium.launch({ executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim() });
for (const link of ["step+iris", "step+street+-a+smo", "compare+iris"]) {
  const context = await browser.newContext({ locale: "en" });
  await context.route("**", (route) => route.fulfill({ path: join(process.argv[2], new URL(route.request().url()).pathname.slice(1) || "index.html") }));
  const page = await context.newPage();
  await page.goto("http://localhost/#" + link);
  await page.waitForFunction(() => window.terminal?.buffer.active.getLine(0).translateToString().includes("step 0"));
  const times = await page.evaluate(async () => {
    terminal.resize(200, 50);
    const times = [];
    for (let k = 0; k < 60; k++) {
      await new Promise((done) => setTimeout(done, k ? 60 : 1000));
      const began = performance.now();
      await new Promise((done) => { const listener = terminal.onWriteParsed(() => done(listener.dispose())); terminal.input("l"); });
      times.push(performance.now() - began);
    }
    return times.sort((a, b) => a - b);
  });
  console.log(link, "median", times[30].toFixed(1), "ms, 90th percentile", times[54].toFixed(1), "ms");
}
await browser.close();

// An author writes while `drawbook serve` shows the lesson.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { temporaryFolder } from "./harness.ts";

test("the page follows each save, and keeps the author's place through a mistake", async (t) => {
  const folder = temporaryFolder();
  const save = (ending: string) => writeFileSync(`${folder}/a.md`, "Text.\n\n".repeat(100) + ending);
  save("First");
  const server = spawn("bin/drawbook", ["serve", folder, "--port", "0"]);
  t.after(() => server.kill());
  const [said] = await once(server.stdout, "data");
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${/http\S+/.exec(String(said))}a.html`);
  await page.evaluate(() => document.fonts.ready.then(() => scrollTo(0, 2000)));

  save("[gone](gone.md)");
  await page.getByText("a.md:201: there is no file").waitFor();
  save("Second");
  await page.getByText("Second").waitFor();
  await page.waitForFunction(() => sessionStorage.length === 0);
  assert.equal(await page.evaluate(() => scrollY), 2000);
});

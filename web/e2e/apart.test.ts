// A lesson apart from its course: exported as one file, or embedded in a page of another host.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Cell, drawbook, settled, temporaryFolder, visit } from "./harness.ts";

const course = temporaryFolder();
const site = join(course, "docs");
drawbook("new", course);
copyFileSync("web/app/icon.svg", join(course, "é pic.svg"));
const second = join(course, "02-your-data.md");
writeFileSync(second, `${readFileSync(second)}\n![Bars](<é pic.svg>) [Back](01-first-steps.md) $x^2$ </script>`);
drawbook("build", course, "-o", site);
const open = visit(site);

test("an exported lesson is live from disk, with no network", async (t) => {
  const file = join(temporaryFolder(), "any name.html");
  drawbook("export", second, "-o", file);
  const page = await open(t, pathToFileURL(file).href, { offline: true });
  const requests: string[] = [];
  page.on("request", (request) => !/^(blob|data):/.test(request.url()) && requests.push(request.url()));

  assert.equal(await new Cell(page, "counts").run(`die = read_csv("die.csv")\ndie["count"].sum()`), "300");
  await page.locator("figure[data-painted=ebiten]").waitFor();
  assert.ok(await page.getByAltText("Bars").evaluate((image: HTMLImageElement) => image.naturalWidth > 0));
  assert.equal(await page.getByText("Back").getAttribute("href"), null);
  await page.getByRole("button", { name: "Your work" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download .md" }).click();
  assert.match(readFileSync(await (await download).path(), "utf8"), /die\["count"\]\.sum\(\)/);
  assert.deepEqual(requests, []);

  await page.reload();
  await settled(page);
  assert.match(await new Cell(page, "counts").source(), /sum\(\)/);
});

test("a script tag embeds one cell, which sees the cells above, or a whole lesson", async (t) => {
  const page = await open(t, "reference.html");
  const script = new URL("embed.js", page.url()).href;
  // A page on disk has another origin, as another host would.
  const host = join(temporaryFolder(), "host.html");
  writeFileSync(
    host,
    `<p>Before</p><script src="${script}" data-lesson="02-your-data" data-cell="bars"></script>
     <script src="${script}" data-lesson="01-first-steps"></script>`,
  );
  await page.goto(pathToFileURL(host).href);
  const one = page.frameLocator("iframe >> nth=0");
  await one.getByRole("textbox").fill("print(expected := die['count'].max())");
  await one.getByRole("button", { name: "Run" }).click();
  await one.locator("[data-cell=bars] [data-output]", { hasText: /^\s*64\s*$/ }).waitFor();
  assert.equal(await one.locator("[data-cell]:visible").count(), 1);
  assert.equal(await one.getByRole("heading").count(), 0);

  await page.frameLocator("iframe >> nth=1").getByRole("heading", { name: "Two dice" }).waitFor();
  await page.waitForFunction(() => {
    const [cell = 0, lesson = 0] = [...document.querySelectorAll("iframe")].map((frame) => frame.offsetHeight);
    return cell < 300 && lesson > 1000;
  });
});

// The real course, as ./build.sh wrote it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { checkAccessibility } from "./accessibility.ts";
import { isThorough, settled, visit } from "./harness.ts";

const open = visit("dist");
const pages = readdirSync("dist").filter((name) => name.endsWith(".html"));
const isReference = (name: string) => name.startsWith("reference");

/** What each cell shows, on the page or in some HTML. A figure counts by its labels and its description of the data. */
function outputs(page: Page, html?: string) {
  return page.evaluate((html) => {
    const root = html ? new DOMParser().parseFromString(html, "text/html") : document;
    const words = (part: Element) => {
      const picture = part.querySelector("[role=img]");
      return picture ? `${picture.ariaLabel}` : part.textContent;
    };
    return [...root.querySelectorAll<HTMLElement>("[data-cell]")].map((cell) => ({
      id: cell.dataset.cell,
      shown: [...cell.querySelectorAll("[data-output] > *")].map(words),
      timed: /perf_counter|timeit/.test(cell.querySelector(".code")?.textContent ?? ""),
    }));
  }, html);
}

/** On a host that gzips only HTML and CSS. */
async function bytesToRead(page: Page, name: string): Promise<number> {
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  const assets = new Set(fetched.filter((url) => /\.(css|woff2)$/.test(url)).map((url) => `assets/${basename(url)}`));
  const size = (file: string) => (file.endsWith(".woff2") ? readFileSync(file) : gzipSync(readFileSync(file))).length;
  return [name, ...assets].reduce((sum, file) => sum + size(`dist/${file}`), 0);
}

// Between them, these have each kind of control, fit and library.
const sample = /^(index|notebook|distributions|samplers|01|15|20|29|30)\b/;

for (const name of pages.filter((name) => !isReference(name) && (isThorough || sample.test(name)))) {
  test(`${name} shows the same natively and in Chromium, is light, fits a phone and passes axe`, async (t) => {
    const page = await open(t, name, { viewport: { width: 360, height: 740 }, reducedMotion: "reduce" });
    await settled(page);
    assert.equal(await page.locator("[data-state=static]:not(.exercise *)").count(), 0);
    const live = await outputs(page);
    for (const { id, shown, timed } of await outputs(page, readFileSync(`dist/${name}`, "utf8"))) {
      if (!timed) assert.deepEqual(live.find((cell) => cell.id === id)?.shown, shown, `cell ${id}`);
    }
    const bytes = await bytesToRead(page, name);
    assert.ok(bytes <= 300_000, `it takes ${bytes} bytes to read`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await checkAccessibility(page);
  });
}

test("the home page has a live figure, and offers the tracks and the tour on its first screen", async (t) => {
  const page = await open(t, "./");
  await page.locator("[data-painted=ebiten]").waitFor();
  for (const [width, height] of [
    [360, 740],
    [1280, 720],
  ] as const) {
    await page.setViewportSize({ width, height });
    const last = await page.locator(".tracks + .introduction").boundingBox();
    assert.ok(last && last.y + last.height <= height, `at ${width} px, the tour is offered at ${last?.y}`);
  }
  await page.getByRole("navigation", { name: "Tracks" }).getByRole("link", { name: "Monte Carlo" }).click();
  await page.waitForURL(/\/01-[^/]*\.html$/);
  await settled(page);
  await checkAccessibility(page);
});

test("a click on the gallery's second panel moves the start there", async (t) => {
  const page = await open(t, "samplers.html", { reducedMotion: "reduce" });
  await settled(page);
  const area = page.locator("[data-cell=race] .fig-area").last();
  const drawn = () => outputs(page).then((cells) => cells.find(({ id }) => id === "race")?.shown.at(-1));
  const before = await drawn();
  await area.scrollIntoViewIfNeeded();
  const box = await area.boundingBox();
  assert.ok(box);
  await page.mouse.click(box.x + 0.15 * box.width, box.y + 0.35 * box.height);
  await page.locator("[data-cell=race] [role=slider][aria-valuetext^='x -4.']").first().waitFor();
  await settled(page);
  assert.notEqual(await drawn(), before);
});

test("no example in the reference fails", () => {
  const failing = pages.filter(
    (name) => isReference(name) && readFileSync(`dist/${name}`, "utf8").includes('class="error"'),
  );
  assert.deepEqual(failing, []);
});

// The reference's pages all come from two templates; these hold every kind of output between them.
for (const name of [
  "reference.html",
  "reference-controls.html",
  "reference-tables.html",
  "reference-one-call-figures.html",
]) {
  test(`${name} passes axe`, async (t) => checkAccessibility(await open(t, name)));
}

// Slides and reports.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { checkAccessibility } from "./accessibility.ts";
import { Cell, drawbook, settled, temporaryFolder, visit } from "./harness.ts";
import { addCode, addText, download, drop, inPanel } from "./work.ts";

const paragraphs = Array.from({ length: 14 }, (_, i) => `Paragraph ${i}.`);
const lesson = `---
title: Dice
author: The department
---

## Doubles

´´´python
#| label: sides
sides = slider("sides", 2, 20, value=6)
plt.plot(np.arange(1000) % sides, animate=True)
´´´

::: {.notes}
The die has ´{python} sides´ sides.
:::

## Steps

Asked

. . .

Answered

::: {.incremental}
- One
- Two
:::

## Long

${paragraphs.join("\n\n")}

![A dot](dot.svg)
`.replaceAll("´", "`");
const [course, site] = [temporaryFolder(), temporaryFolder()];
writeFileSync(join(course, "dice.md"), lesson);
writeFileSync(join(course, "dot.svg"), '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
drawbook("build", course, "-o", site);
const open = visit(site, { webGL: false });

const onScreen = async (page: Page) => (await page.locator("article").innerText()).split(/\n+/).join("|");

async function after(page: Page, key: string): Promise<string> {
  await page.keyboard.press(key);
  return onScreen(page);
}

test("a lesson presents step by step, skips nothing, and goes back to being a page", async (t) => {
  const page = await open(t, "dice.html");
  await page.getByRole("button", { name: "Present as slides" }).click();
  assert.equal(await onScreen(page), "Dice|The department");
  assert.match(await after(page, "ArrowRight"), /^Doubles/);
  assert.equal(await after(page, "Space"), "Steps|Asked");
  assert.equal(await after(page, "PageDown"), "Steps|Asked|Answered");
  assert.equal(await after(page, "ArrowDown"), "Steps|Asked|Answered|One");
  assert.equal(await after(page, "PageUp"), "Steps|Asked|Answered");
  assert.equal(await after(page, "."), "Steps|Asked|Answered");
  assert.equal(await after(page, "PageDown"), "Steps|Asked|Answered", "this key only ends the black screen");

  const first = await after(page, "Shift+ArrowRight");
  const second = await after(page, "ArrowRight");
  assert.deepEqual(`${first}|${second.replace("Long|", "")}`.split("|").filter(Boolean), ["Long", ...paragraphs]);
  assert.equal(await after(page, "ArrowLeft"), first);
  assert.equal(await after(page, "ArrowLeft"), "Steps|Asked|Answered|One|Two");
  await page.reload();
  assert.equal(await onScreen(page), "Steps|Asked");
  assert.match(await after(page, "Escape"), /Dice.*Doubles.*Answered.*Paragraph 13/);
  assert.doesNotMatch(await onScreen(page), /The die has/);
  assert.equal(new URL(page.url()).hash, "");
});

test("an exported deck is live from disk, has the speaker's notes, and prints whole", async (t) => {
  const file = join(temporaryFolder(), "deck.html");
  drawbook("export", join(course, "dice.md"), "--slides", "-o", file);
  const page = await open(t, pathToFileURL(file).href, { offline: true });
  await settled(page);
  const [speaker] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("s")]);
  await speaker.keyboard.press("ArrowRight");
  await speaker.getByText("The die has 6 sides.").waitFor();
  assert.equal(await speaker.locator("footer").textContent(), "Next: Steps");

  await page.getByRole("slider", { name: "sides" }).press("ArrowRight");
  await speaker.getByText("The die has 7 sides.").waitFor();
  await page.keyboard.press("PageDown");
  assert.equal(await onScreen(page), "Steps|Asked", "a clicker works while a slider has the focus");
  await page.getByRole("button", { name: "Previous" }).click();
  await new Cell(page, "sides").run("sides = 12  # no comment turns a slide\nsides");
  await page.getByRole("button", { name: "Notes" }).click();
  await page.getByRole("navigation", { name: "Slides" }).getByText("The die has 12 sides.").waitFor();
  await checkAccessibility(page);

  await page.emulateMedia({ media: "print" });
  assert.match(await onScreen(page), /Dice.*Doubles.*Answered.*Two.*Paragraph 13/);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const [, width, height] = /MediaBox \[0 0 ([\d.]+) ([\d.]+)/.exec(pdf) ?? [];
  assert.ok(Number(width) > Number(height), "the pages lie on their side");
  assert.equal(pdf.match(/\/Type \/Page\b/g)?.length, 4);
});

test("an animation that was left half way prints its end, and one that was paused its step", async (t) => {
  const page = await open(t, "notebook.html?new");
  await addCode(page, "plt.plot(np.arange(10**5), animate=True)");
  const figure = page.locator(".fig");
  await figure.evaluate((shown) => shown.scrollIntoView({ block: "center" }));
  await figure.locator("[aria-valuetext]:not([aria-valuetext^='1 of'])").waitFor();
  await page.setViewportSize({ width: 1280, height: 200 });
  await page.evaluate(() => scrollTo(0, 0));
  const printsWhole = () => {
    dispatchEvent(new Event("beforeprint"));
    const [line, area] = [".fig-marks path", ".fig-area"].map((part) => document.querySelector(part));
    const share = (line?.getBoundingClientRect().width ?? 0) / (area?.getBoundingClientRect().width ?? 1);
    dispatchEvent(new Event("afterprint"));
    return share > 0.8;
  };
  await page.waitForFunction(printsWhole, undefined, { polling: 500 });
  assert.equal(await figure.locator(".fig-playing").count(), 1, "it has not simply run to its end");
  await figure.getByRole("button", { name: "Pause" }).dispatchEvent("click");
  assert.equal(await page.evaluate(printsWhole), false);
});

test("a page's report shows its results as they stand, and holds no code or data", async (t) => {
  const page = await open(t, "notebook.html?new");
  await page.getByRole("textbox", { name: "Name of this notebook" }).fill("Waits");
  await drop(page, "clients.csv", "name,wait\nsecret one,3\nsecret two,8\n");
  await page.getByRole("table").getByText("secret two").waitFor();
  await addCode(page, `secret = data["wait"] * slider("weight", 1, 9, value=2)\ndownload(secret)`);
  await addCode(page, "plt.plot(np.cumsum(np.tile(secret, 500)), animate=True)");
  await addText(page, "In all `{python} secret.sum()` minutes, $\\mu$.");
  await page.getByRole("slider", { name: "weight" }).fill("7");
  await page.getByText("In all 77 minutes").waitFor();
  await page.getByRole("button", { name: "Save, share or switch" }).click();
  await page.getByRole("textbox", { name: "Author" }).fill("Ops <team>");
  const file = await download(page, "Download report");
  const html = readFileSync(file, "utf8");
  assert.doesNotMatch(html, /secret|clients|<script|np\.|text\/csv/);
  assert.ok(html.length < 120_000, `${html.length} bytes`);

  const again = `${temporaryFolder()}/again.html`;
  drawbook("export", await download(page, "Download .md"), "--static", "-o", again);
  assert.match(readFileSync(again, "utf8"), /In all.*77/);
  assert.doesNotMatch(readFileSync(again, "utf8"), /secret/);

  await page.getByRole("button", { name: "Close" }).click();
  await new Cell(page, 2).type("secret = np.ones(2)");
  await inPanel(page, "Download report");
  await page.getByText("code cell 3 (secret = np.ones(2)) is out of date; run it first").waitFor();

  await page.goto(pathToFileURL(file).href);
  assert.match(await onScreen(page), /^Waits\|Ops <team> · \d{4}-\d\d-\d\d\|weight: 7\|.*In all 77 minutes/);
  const [line, area] = [
    await page.locator(".fig-marks path").first().boundingBox(),
    await page.locator(".fig-area").boundingBox(),
  ];
  assert.ok(line && area && line.width > 0.8 * area.width, "the animation is at its end");
  await checkAccessibility(page);
});

test("a lesson's report from its page has its author and its image, and not its notes", async (t) => {
  const page = await open(t, "dice.html");
  const html = readFileSync(await download(page, "Download report"), "utf8");
  assert.match(html, /The department · .*sides: 6.*Answered.*src="data:image\/svg\+xml;base64,PHN2/s);
  assert.doesNotMatch(html, /The die has|arange/);
});

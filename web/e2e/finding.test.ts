// Tracks, search, the outline and the folding of code.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { checkAccessibility } from "./accessibility.ts";
import { Cell, drawbook, settled, temporaryFolder, visit } from "./harness.ts";

const fence = (options: string, code: string) => `\n\`\`\`python\n#| ${options}\n${code}\n\`\`\`\n`;
const question = "\n```question\n#| exercise: is-it\nIs it?\n- [x] Yes\n- [ ] No\n```\n";
const files = {
  "course.yaml": `introduction: tour
tracks:
  - { title: Für <b>all</b>, lessons: [3, 1] }
  - { title: Short, lessons: [2] }`,
  "tour.md": "# Look round",
  "1-one.md": `---\nneeds: [3, <i>algebra]\nminutes: 20\n---\n# One\n${question}
${fence("label: draw", "plt.hist(rng.random(9))\nplt.title('Nine draws: 0/1');")}
${fence("exercise: blank", "x = ___")}
${"Filler.\n\n".repeat(30)}## Pólya's <img src=x> urns\n\nBalls of two\ncolours.\n\n::: solution\nzebra\n:::\n
${"Filler.\n\n".repeat(30)}`,
  "2-two.md": `# Two\n${question}`,
  "3-three.md": `# Three\n${question}`,
};
const [course, site] = [temporaryFolder(), temporaryFolder()];
for (const [name, text] of Object.entries(files)) writeFileSync(join(course, name), text);
drawbook("build", course, "-o", site);
const open = visit(site, { webGL: false });
const phone = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } };

const links = async (page: Page, name: string) =>
  (await page.getByRole("navigation", { name }).getByRole("link").allTextContents()).map((text) => text.trim());

test("contents, neighbours and progress follow the chosen track", async (t) => {
  const page = await open(t, "./");
  await page.getByRole("link", { name: "Für <b>all</b>" }).click();
  await page.waitForURL(/3-three\.html$/);
  assert.deepEqual((await links(page, "Course")).slice(0, 3), ["3 Three", "1 One", "Look round"]);
  await page.getByLabel("Yes").check();
  await page.getByText("1 of 3 done").waitFor();
  await page.getByRole("link", { name: "Next One" }).click();
  await page.getByText("About 20 minutes. Needs: Three · <i>algebra").waitFor();
  assert.deepEqual(await links(page, "Previous and next"), ["Previous Three", "The end of this track Choose another"]);

  await page.goto(new URL("2-two.html", page.url()).href);
  await page.getByRole("link", { name: "Back to your track" }).click();
  await page.waitForURL(/1-one\.html$/);
  await page.getByLabel("Track").selectOption("");
  await page.reload();
  assert.deepEqual(await links(page, "Previous and next"), ["Next Two"]);

  await page.goto(new URL("./?track=short", page.url()).href);
  assert.deepEqual((await links(page, "Course")).slice(0, 2), ["2 Two", "Look round"]);
  await checkAccessibility(page);
  await page.getByRole("link", { name: /Für.*1 of 3 done/ }).click();
  await page.waitForURL(/1-one\.html$/);
});

test("search loads on first use, and finds prose and functions but no solution", async (t) => {
  const page = await open(t, "1-one.html");
  await new Cell(page, "draw").type("1 ");
  await page.keyboard.press("/");
  assert.equal(await new Cell(page, "draw").source(), "1 /");
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.ok(!fetched.join().includes("search"));

  await page.keyboard.press("Control+k");
  const field = page.getByRole("combobox", { name: "Search" });
  const finds = async (query: string, first: RegExp) => {
    await field.fill(query);
    await page.getByRole("option", { selected: true, name: first }).waitFor();
  };
  await finds("scipy.stats.norm", /^stats\.norm Reference/);
  await finds("df.dropna", /^DataFrame\.dropna Reference/);
  await finds("pm.sample", /^pymc\.sample Reference/);
  await finds("negative binomial", /^NegativeBinomial /);
  await finds("t test", /^stats\.ttest_/);
  await finds("z-score", /^stats\.zscore /);
  await finds("histogram", /^np\.histogram /);
  assert.equal(await page.getByRole("option", { name: /^rv_histogram\./ }).count(), 0);
  await checkAccessibility(page);
  await field.fill("zebra");
  await page.getByText("Nothing has all of these words.").waitFor();
  await finds("POLYA urn colour", /^Pólya.s <img src=x> urns One Balls of two colours\./);
  await page.keyboard.press("Enter");
  await page.waitForURL(/#p%C3%B3lyas-img-srcx-urns$/);
  await page.locator("h1").click();
  await page.keyboard.press("/");
  await finds("np.sum", /^np\.sum /);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await page.waitForURL(/reference-.*#np\.sum$/);
});

test("a phone reaches the outline and the search, and no label is cut or covered", async (t) => {
  const page = await open(t, "1-one.html", phone);
  await settled(page);
  const draw = new Cell(page, "draw");
  const save = draw.button("Save as SVG");
  const [button, picture] = [await save.boundingBox(), await draw.output.getByRole("img").first().boundingBox()];
  assert.ok(button && picture && Math.min(button.width, button.height) >= 44 && button.y >= picture.y + picture.height);
  const [file] = await Promise.all([page.waitForEvent("download"), save.tap()]);
  assert.equal(file.suggestedFilename(), "nine-draws-0-1.svg");
  await draw.type("1");
  assert.ok(await draw.root.getByText("Run to update").evaluate((text) => text.clientWidth >= text.scrollWidth));

  await page.getByRole("button", { name: "Contents" }).tap();
  await checkAccessibility(page);
  await page.getByRole("link", { name: /urns/ }).tap();
  assert.ok(await page.getByRole("navigation", { name: "Course" }).isHidden());
  await page.getByRole("button", { name: "Search" }).tap();
  await page.keyboard.type("three");
  await page.getByRole("option").first().tap();
  await page.waitForURL(/3-three\.html$/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("code stays folded after a reload, but for exercises; the outline shows once at any width", async (t) => {
  const page = await open(t, "1-one.html");
  const shown = () => Promise.all(["draw", "blank"].map((id) => new Cell(page, id).editor.isVisible()));
  await page.getByLabel("Fold the code").check();
  await page.reload();
  await settled(page);
  assert.deepEqual(await shown(), [false, true]);
  await page.getByLabel("Fold the code").uncheck();
  assert.equal(await new Cell(page, "draw").run("6 * 7"), "42");
  for (const width of [1200, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    assert.equal(await page.getByRole("link", { name: /urns/ }).count(), 1);
  }
});

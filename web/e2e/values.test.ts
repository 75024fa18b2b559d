// Values in prose, and the options that hide parts of a cell.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Cell, drawbook, settled, temporaryFolder, visit } from "./harness.ts";
import { addText, download } from "./work.ts";

const lesson = `
´´´python
#| label: unseen
#| include: false
from IPython.display import Markdown
seen = [1, 2]
print("never shown")
´´´

´´´python
#| label: size
n = slider("n", 1000, 9000, value=2000, step=1000)
´´´

Of ´{python} n:,´, ´{python} 500 / n:.1%´ is $p = ´{python} -500 / n´$: ´{python} f"<b>{seen.pop()}"´ ´{python} Markdown(f"*{n}*")´[^a]

´´´python
#| label: below
n = -1
seen
´´´

[^a]: It was ´{python} n´.
`.replaceAll("´", "`");
const [course, site] = [temporaryFolder(), temporaryFolder()];
writeFileSync(join(course, "values.md"), lesson);
drawbook("build", course, "-o", site);
const open = visit(site);

test("values follow their cells, leave no trace, and stay out of saved work", async (t) => {
  const values = () => page.locator("[data-value]").allTextContents();
  const asBuilt = await open(t, "values.html", { javaScriptEnabled: false });
  const built = ["2,000", "25.0%", "−0.25", "<b>2", "2000", "2000"];
  assert.deepEqual(await asBuilt.locator("[data-value]").allTextContents(), built);

  const page = await open(t, "values.html");
  await settled(page);
  assert.deepEqual(await values(), built);
  assert.equal(await page.getByText("never shown").first().isVisible(), false);
  const size = new Cell(page, "size");
  await size.output.getByRole("slider").fill("5000");
  await page.locator("[data-value] em", { hasText: "5000" }).waitFor();
  await settled(page);
  assert.deepEqual(await values(), ["5,000", "10.0%", "−0.1", "<b>2", "5000\n", "5000"]);
  assert.equal(await new Cell(page, "below").text(), "[1, 2]");

  await addText(page, "Mine: `{python} n * 3`");
  await page.getByText("Mine: -3").waitFor();
  assert.doesNotMatch(readFileSync(await download(page, "Download .md"), "utf8"), /in_prose/);
  await page.keyboard.press("Escape");
  await size.run("n = 0");
  assert.match((await values())[1] ?? "", /^\? \(.*zero/);
  await page.reload();
  await page.getByText("Mine: -3").waitFor();
});

// Runs every comparison in comparisons/, or those whose file or name holds the given word, and prints a table.
// docs/performance.md describes the method and the form of a comparison.

import { readdir } from "node:fs/promises";
import { cpus } from "node:os";
import { measure } from "./measure.mjs";
import { openStage } from "./stage.mjs";

async function chosenComparisons(word) {
  const folder = new URL("comparisons/", import.meta.url);
  const chosen = [];
  for (const file of (await readdir(folder)).sort()) {
    const { default: comparisons } = await import(new URL(file, folder));
    chosen.push(...comparisons.filter(({ name }) => `${file} ${name}`.toLowerCase().includes(word.toLowerCase())));
  }
  return chosen;
}

const rounded = (x) => Number(x.toPrecision(3)).toLocaleString("en");
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** Prints a comparison's row, and returns whether it reached its goal. */
function report({ name, goal, unit = "ms" }, { Drawbook: ours, ...peers }) {
  const ranked = Object.entries(peers).sort(([, a], [, b]) => a - b);
  const ratio = ranked[0][1] / ours;
  const reached = ratio >= goal;
  const others = ranked.map(([peer, cost]) => `${peer} ${rounded(cost)}`).join("; ");
  row(name, `${rounded(ours)} ${unit}`, others, `${rounded(ratio)}x`, `${rounded(goal)}x${reached ? "" : ", missed"}`);
  return reached;
}

const word = process.argv[2] ?? "";
const comparisons = await chosenComparisons(word);
if (comparisons.length === 0) {
  console.error(`No comparison has "${word}" in its name or its file's name.`);
  process.exit(2);
}

const stage = await openStage();
try {
  console.log(`Chromium ${stage.browser.version()} on ${cpus().length} cores of ${cpus()[0].model}\n`);
  row("work", "Drawbook", "peers", "lead over the fastest", "goal");
  row("---", "---", "---", "---", "---");
  for (const comparison of comparisons) {
    try {
      if (!report(comparison, await measure(stage, comparison))) process.exitCode = 1;
    } catch (error) {
      console.error(`${comparison.name}: ${error.message}`);
      process.exitCode = 1;
    }
  }
} finally {
  await stage.close();
}

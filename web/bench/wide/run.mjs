// Times every function of the library, or the cases whose file or text matches a pattern, and prints the worst.
// docs/performance.md describes the method, and cases.mjs the form of a case.

import { mkdirSync, writeFileSync } from "node:fs";
import { median } from "../measure.mjs";
import { openStage } from "../stage.mjs";
import { coverage, readCases } from "./cases.mjs";
import { call, cell, command, peer } from "./engines.mjs";
import { ranked, rankings } from "./rankings.mjs";

const SHOWN = 15;
const QUICK_SECONDS = 0.25;

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

/** Times a case in each engine, and keeps the best times so far. */
async function time(one, engines) {
  one.times ??= {};
  for (const [name, engine] of engines) {
    try {
      const times = await engine.time(one);
      one.times[name] = times?.map((seconds, i) => Math.min(seconds, one.times[name]?.[i] ?? Infinity));
    } catch (error) {
      fail(`${one.text}: ${name}: ${error.message.split("\n")[0]}`);
    }
  }
}

/** `drawbook run` starts a process for each case, and so takes as long as the others together. It gets the second core. */
async function timeAll(cases, engines) {
  async function lane(used) {
    for (const one of cases) await time(one, used);
  }
  const isApart = ([name]) => name === "run";
  await Promise.all([lane(engines.filter(isApart)), lane(engines.filter((engine) => !isApart(engine)))]);
}

const shown = (worst, { score, limit }) => Math.max(SHOWN, worst.filter((one) => score(one) > limit).length);

/** A busy moment can put any quick case on top, so more than will be shown are timed again, one at a time. */
async function confirmWorst(cases, engines) {
  for (const ranking of rankings) {
    const used = engines.filter(([name]) => ranking.engines.includes(name));
    const worst = ranked(cases, ranking.score);
    for (const one of worst.slice(0, shown(worst, ranking) + SHOWN)) {
      if (one.times.cell?.[2] < QUICK_SECONDS) await time(one, used);
    }
  }
}

const rounded = (x) => Number(x.toPrecision(3)).toLocaleString("en", { maximumSignificantDigits: 3 });
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

function report(cases, names) {
  for (const { title, score, limit } of rankings) {
    const worst = ranked(cases, score);
    if (worst.length === 0) continue;
    console.log(`\n### ${title}\n\nThe median of ${worst.length} cases is ${rounded(median(worst.map(score)))}.\n`);
    row("score", "case", "n", ...names.map((name) => `${name}, ms`));
    row(...Array(3 + names.length).fill("---"));
    for (const one of worst.slice(0, shown(worst, { score, limit }))) {
      const times = names.map((name) => one.times[name]?.map((seconds) => rounded(1000 * seconds)).join(" / ") ?? "");
      row(rounded(score(one)), `\`${one.text}\``, one.sizes.join(" / "), ...times);
    }
  }
}

const survey = readCases();
const { timed, sizeless, missing } = coverage(survey);
if (missing.length > 0) fail(`These are neither timed nor listed as sizeless: ${missing.join(" ")}`);

const pattern = new RegExp(process.argv[2] ?? "");
const cases = survey.cases.filter(({ file, text }) => pattern.test(`${file} ${text}`));
if (cases.length === 0) {
  console.error(`No case matches ${pattern}, by its text or its file's name.`);
  process.exit(2);
}

const { drawbookPage, close } = await openStage();
const all = { cell: cell(drawbookPage), call: call(drawbookPage), run: command(), peer: peer() };
if (!all.peer)
  console.error("NumPy, SciPy and pandas are left out. To include them, set PYTHON to a Python that has all.");
const engines = Object.entries(all).filter(([, engine]) => engine);
try {
  await timeAll(cases, engines);
  await confirmWorst(cases, engines);
} finally {
  for (const [, engine] of engines) engine.close?.();
  await close();
}

console.log(
  `${cases.length} of ${survey.cases.length} cases, which cover ${timed.length} functions; ${sizeless.length} more have no size.`,
);
report(
  cases,
  engines.map(([name]) => name),
);
const cache = new URL("../../../.cache/", import.meta.url);
mkdirSync(cache, { recursive: true });
writeFileSync(new URL("survey.json", cache), JSON.stringify(cases, ["text", "sizes", "times", ...Object.keys(all)]));

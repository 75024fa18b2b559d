// NUTS against native CmdStan, with both programs' defaults: 4 chains of 1,000 draws after 1,000 of warm-up.

import { readFileSync } from "node:fs";
import { cmdStan, cmdStanFromScratch } from "../cmdstan.mjs";
import { expectNear } from "../measure.mjs";
import { lessonPages } from "../stage.mjs";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
const rows = (csv) =>
  csv
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(","));

/** The two programs' means of `quantities` are checked against each other. */
function fitted(name, file, data, quantities) {
  return { name, stan: file, model: read(`core/compile/infer/testdata/models/${file}.py`), data, quantities };
}

const indexed = (name, count) => Array.from({ length: count }, (_, k) => `${name}[${k + 1}]`);

/** Park and Miller's generator, so that every run has the same data. */
let state = 20_240_229;
function uniform() {
  state = (state * 48_271) % 2_147_483_647;
  return state / 2_147_483_647;
}
const normal = (mean, sd) => mean + sd * Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());

/** Rubin (1981), as in lesson 18. */
function eightSchools() {
  const data = { J: 8, y: [28, 8, -3, 7, -1, 1, 18, 12], sigma: [15, 10, 16, 11, 9, 11, 10, 18] };
  return fitted("eight_schools", "eight_schools", data, ["mu", "tau", ...indexed("theta", 8)]);
}

/** The predictor is far from 0, so the two coefficients are strongly correlated. */
function regression() {
  const x = Array.from({ length: 400 }, () => normal(100, 15));
  const data = { N: x.length, mom_iq: x, kid_score: x.map((value) => normal(25 + 0.6 * value, 18)) };
  return fitted("simulated regression", "kidiq", data, [...indexed("beta", 2), "sigma"]);
}

function autoregression() {
  const weights = [0.6, 0.3, 0.1, 0, -0.25];
  const y = weights.map(() => 0);
  while (y.length < 200) {
    const expected = weights.reduce((sum, weight, k) => sum + weight * y.at(-1 - k), 0);
    y.push(normal(expected, 0.2));
  }
  return fitted("simulated AR(5)", "ar5", { K: 5, T: y.length, y }, ["alpha", ...indexed("beta", 5), "sigma"]);
}

function mixture() {
  const y = Array.from({ length: 1000 }, () => normal(uniform() < 0.6 ? -3 : 3, 1));
  const quantities = [...indexed("mu", 2), ...indexed("sigma", 2), "theta"];
  return fitted("simulated mixture", "gauss_mix", { N: y.length, y }, quantities);
}

const logisticModel = `
def model(N, K, X, y):
    alpha = param("alpha", Normal(0, 10))
    beta = param("beta", Normal(0, 10), size=K)
    observe(y, Bernoulli(logit=alpha + X @ beta))
`;

function logistic(name, X, y) {
  const quantities = ["alpha", ...indexed("beta", X[0].length)];
  return { name, stan: "logistic", model: logisticModel, data: { N: y.length, K: X[0].length, X, y }, quantities };
}

function wells() {
  const table = rows(read("lessons/data/wells.csv")).map((row) => row.map(Number));
  const X = table.map(([, metres, arsenic, member, schooling]) => [metres / 100, arsenic, member, schooling / 4]);
  return logistic(
    "wells",
    X,
    table.map(([switched]) => switched),
  );
}

/** Asleep or not, on 60 nights at each of 189 minutes; the golden ratio spreads the outcomes evenly. */
function sleep() {
  const minutes = Array.from({ length: 11_340 }, (_, i) => (i % 189) - 60);
  const asleep = minutes.map((minute, i) => Number((i * 0.6180339887498949) % 1 < 1 / (1 + Math.exp(1 - minute / 14))));
  return logistic(
    "11,340-row logistic regression",
    minutes.map((minute) => [minute]),
    asleep,
  );
}

/** A cell that prints the fit's milliseconds, then each quantity's mean, its standard error and its bulk ESS. */
function cell({ model, data, quantities }, seed, settings) {
  const fromZero = quantities.map((quantity) => quantity.replace(/\d+(?=])/, (index) => index - 1));
  return `${model}
data = {name: np.array(value) if isinstance(value, list) else value for name, value in ${JSON.stringify(data)}.items()}
start = time.perf_counter()
fit = infer(model, data, seed=${seed}, ${settings})
elapsed = time.perf_counter() - start
summary = fit.summary()
print([1000 * elapsed, [[summary[name][column] for column in ["mean", "mcse_mean", "ess_bulk"]] for name in ${JSON.stringify(fromZero)}]])`;
}

async function inPage(page, source) {
  const { stdout, error, ms } = await page.evaluate(async (source) => {
    const start = performance.now();
    return { ...(await window.drawbook.run(source)), ms: performance.now() - start };
  }, source);
  if (error) throw new Error(`line ${error.line}: ${error.message}`);
  return { lastLine: stdout.trim().split("\n").at(-1), ms };
}

async function drawbookFit({ drawbookPage }, posterior, seed, settings) {
  const [ms, summaries] = JSON.parse((await inPage(drawbookPage, cell(posterior, seed, settings))).lastLine);
  return { ms, summaries };
}

/** Stan's draws get the same diagnostics as ours. */
async function stanFit({ drawbookPage }, posterior, seed) {
  const { ms, draws } = await cmdStan(posterior.stan, posterior.data, seed);
  const chains = posterior.quantities.map((quantity) => draws(quantity.replace(/\[(\d+)]/, ".$1")));
  const summarise = (chains) =>
    Promise.all(["np.mean", "mcse_mean", "ess_bulk"].map((name) => window.drawbook.call(name, chains)));
  const summaries = [];
  for (const quantity of chains) summaries.push(await drawbookPage.evaluate(summarise, quantity));
  return { ms, summaries };
}

/** Each run has a new seed. */
const entrant = (fit, costOf) => async (stage) => {
  let seed = 1;
  return { results: async () => (await fit(stage, 1)).summaries, cost: async () => costOf(await fit(stage, ++seed)) };
};

const smallestSize = ({ summaries }) => Math.min(...summaries.map(([, , size]) => size));
const perEffectiveDraws = (fit) => (1000 * fit.ms) / smallestSize(fit);

function agreement({ quantities }) {
  let first;
  return (summaries) => {
    first ??= summaries;
    summaries.forEach(([mean, error], i) => {
      expectNear(`the mean of ${quantities[i]}`, mean, first[i][0], 5 * Math.hypot(error, first[i][1]));
    });
  };
}

const posteriors = [eightSchools(), regression(), autoregression(), mixture(), wells(), sleep()];
const [schools] = posteriors;

/** Rows that repeat are summed once, so these are moved apart. */
const apart = ({ data: { X, y } }) =>
  logistic(
    "distinct rows",
    X.map(([minute], i) => [minute + i / X.length]),
    y,
  );
const slowest = apart(posteriors.at(-1));

const onOneCore = posteriors.map((posterior) => ({
  name: `NUTS, 1,000 effective draws on one core: ${posterior.name}`,
  goal: 1,
  check: agreement(posterior),
  entrants: {
    Drawbook: entrant((stage, seed) => drawbookFit(stage, posterior, seed, "cores=1"), perEffectiveDraws),
    CmdStan: entrant((stage, seed) => stanFit(stage, posterior, seed), perEffectiveDraws),
  },
}));

/** Fits in a new page, with new seeds, until the fits have taken so long. The browser has yet to compile most of the kernel. */
const fromTheStart = (ms) => async (stage) => {
  let seed = 1;
  const address = new URL((await lessonPages())[0], stage.drawbookPage.url()).href;
  async function fitsOn(drawbookPage) {
    await drawbookPage.goto(address, { waitUntil: "networkidle" });
    await inPage(drawbookPage, "1");
    let [spent, draws] = [0, 0];
    do {
      const fit = await drawbookFit({ drawbookPage }, schools, ++seed, "cores=1");
      [spent, draws] = [spent + fit.ms, draws + smallestSize(fit)];
    } while (spent < ms);
    return (1000 * spent) / draws;
  }
  return {
    results: async () => (await drawbookFit(stage, schools, 1, "cores=1")).summaries,
    cost: () => stage.visit(fitsOn),
  };
};

const whileCold = [
  { name: "first second", goal: 3, ms: 1000 },
  { name: "very first fit", goal: 1, ms: 0 },
].map(({ name, goal, ms }) => ({
  name: `NUTS, 1,000 effective draws of eight schools in a kernel's ${name}`,
  goal,
  rounds: 7,
  patience: 30_000,
  check: agreement(schools),
  entrants: {
    Drawbook: fromTheStart(ms),
    CmdStan: entrant((stage, seed) => stanFit(stage, schools, seed), perEffectiveDraws),
  },
}));

export default [
  ...onOneCore,
  ...whileCold,
  { name: "NUTS, geometric mean of those six", goal: 2, meanOf: onOneCore },
  {
    name: "NUTS, four chains of a slow model on every core",
    goal: 1.6,
    check: sameEachTime(),
    entrants: {
      Drawbook: entrant(
        (stage, seed) => drawbookFit(stage, slowest, seed, "draws=2000"),
        ({ ms }) => ms,
      ),
      "one worker": entrant(
        (stage, seed) => drawbookFit(stage, slowest, seed, "draws=2000, cores=1"),
        ({ ms }) => ms,
      ),
    },
  },
  {
    name: "NUTS, eight schools from an edit to 4,000 draws and their summary",
    goal: 100,
    check: ([draws]) => expectNear("the number of draws", draws, 4000, 0),
    entrants: {
      async Drawbook({ drawbookPage }) {
        let edits = 0;
        const edited = () => `${schools.model.replace("Normal(0, 5)", `Normal(0, 5.${++edits})`)}
fit = infer(model, ${JSON.stringify(schools.data)})
print(fit.summary())
print(len(fit["mu"]))`;
        return {
          results: async () => [Number((await inPage(drawbookPage, edited())).lastLine)],
          cost: async () => (await inPage(drawbookPage, edited())).ms,
        };
      },
      CmdStan: async () => ({
        results: async () => [(await cmdStan(schools.stan, schools.data, 1)).draws("mu").flat().length],
        cost: () => cmdStanFromScratch(schools.stan, schools.data),
      }),
    },
  },
];

function sameEachTime() {
  let first;
  return (summaries) => {
    first ??= JSON.stringify(summaries);
    if (JSON.stringify(summaries) !== first) throw new Error("the draws changed with the number of cores");
  };
}

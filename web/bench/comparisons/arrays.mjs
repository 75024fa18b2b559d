// Whole-array work on data that is already there. Each engine builds the same skewed data, then
// times many repeats by its own clock, allocation included. As in any long loop, Drawbook compiles
// the repeats on 1,000 values after the first few thousand; that time counts too.

import { drawbook, webR } from "../engines.mjs";
import { expectNear, selfTimed } from "../measure.mjs";
import { numpy } from "../native.mjs";

const MODULUS = 2147483647;

const data = (n) =>
  Float64Array.from({ length: n }, (_, i) => -Math.log(((((i + 1) ** 2 % MODULUS) * 48271) % MODULUS) / MODULUS));
const sum = (x) => x.reduce((total, value) => total + value, 0);

function quantile(x, q) {
  const sorted = x.toSorted();
  const place = (x.length - 1) * q;
  const below = Math.floor(place);
  return sorted[below] + (place - below) * (sorted[below + 1] - sorted[below]);
}

function cumulative(x) {
  let total = 0;
  return x.map((value) => {
    total += value;
    return total;
  });
}

function variance(x) {
  const mean = sum(x) / x.length;
  return sum(x.map((value) => (value - mean) ** 2)) / (x.length - 1);
}

function binCounts(x) {
  const counts = new Float64Array(50);
  for (const value of x) counts[Math.floor(value * 2)]++;
  return counts;
}

// The name, NumPy's code, R's code, the truth, and a rough cost that sets the number of repeats.
const jobs = [
  ["arithmetic", "(x - 1) * x + 0.5", "(x - 1) * x + 0.5", (x) => x.map((v) => (v - 1) * v + 0.5), 1],
  ["exp", "np.exp(x)", "exp(x)", (x) => x.map(Math.exp), 2],
  ["log", "np.log(x)", "log(x)", (x) => x.map(Math.log), 2],
  ["sum", "x.sum()", "sum(x)", (x) => [sum(x)], 2],
  ["variance", "x.var(ddof=1)", "var(x)", (x) => [variance(x)], 10],
  ["maximum", "x.max()", "max(x)", (x) => [x.reduce((a, b) => Math.max(a, b))], 1],
  ["share above 1", "(x > 1).mean()", "sum(x > 1) / n", (x) => [x.filter((v) => v > 1).length / x.length], 1],
  ["cumsum", "x.cumsum()", "cumsum(x)", cumulative, 2],
  ["sort", "np.sort(x)", "sort(x)", (x) => x.toSorted(), 20],
  [
    "quantile",
    "np.quantile(x, [0.025, 0.5, 0.975])",
    "quantile(x, c(0.025, 0.5, 0.975), names = FALSE)",
    (x) => [0.025, 0.5, 0.975].map((q) => quantile(x, q)),
    20,
  ],
  ["histogram", "np.histogram(x, 50, (0, 25))[0]", "tabulate(.bincode(x, seq(0, 25, 0.5), FALSE), 50)", binCounts, 10],
];

function comparison(n, [name, ours, r, truth, weight]) {
  const repeats = Math.ceil((n === 1000 ? 50_000 : 10) / weight);
  const python = {
    work: `import time
x = -np.log(np.arange(1, ${n + 1}) ** 2 % ${MODULUS} * 48271 % ${MODULUS} / ${MODULUS})
start = time.perf_counter()
for _ in range(${repeats}):
    y = ${ours}
seconds = time.perf_counter() - start`,
    summary: `[seconds * 1e6 / ${repeats}, np.sum(y * np.arange(1, np.size(y) + 1))]`,
  };
  return {
    name: `${name} of ${n.toLocaleString("en")} values`,
    goal: 2,
    unit: "µs",
    // Weighting each item by its place checks the order too. Sums of a million terms agree to about 1e-12.
    check: ([, checksum]) => {
      const expected = sum(truth(data(n)).map((value, i) => value * (i + 1)));
      expectNear("the checksum", checksum, expected, 1e-9 * Math.abs(expected));
    },
    rounds: 9,
    references: { "native NumPy": selfTimed(numpy(python)) },
    entrants: {
      Drawbook: selfTimed(drawbook(python)),
      webR: selfTimed(
        webR({
          work: `n <- ${n}
x <- -log(((as.numeric(1:n)^2 %% ${MODULUS}) * 48271) %% ${MODULUS} / ${MODULUS})
start <- Sys.time()
for (i in 1:${repeats}) y <- ${r}
seconds <- as.numeric(Sys.time() - start, units = "secs")`,
          summary: `c(seconds * 1e6 / ${repeats}, sum(y * as.numeric(seq_along(y))))`,
        }),
      ),
    },
  };
}

export default [1000, 1_000_000].flatMap((n) => jobs.map((job) => comparison(n, job)));

// An array of a million draws, allocation included.

import { drawbook, script, webR } from "../engines.mjs";
import { expectMoments } from "../measure.mjs";

const n = 1_000_000;

const laws = [
  {
    name: "uniform",
    moments: { mean: 1 / 2, variance: 1 / 12, kurtosis: 1.8 },
    ours: "random(size=n)",
    r: "runif(n)",
    d3: "randomUniform()",
    stdlib: ["uniform", "0, 1"],
  },
  {
    name: "normal",
    moments: { mean: 0, variance: 1, kurtosis: 3 },
    ours: "normal(size=n)",
    r: "rnorm(n)",
    d3: "randomNormal()",
    stdlib: ["normal", "0, 1"],
  },
  {
    name: "exponential",
    moments: { mean: 1, variance: 1, kurtosis: 9 },
    ours: "exponential(size=n)",
    r: "rexp(n)",
    d3: "randomExponential(1)",
    stdlib: ["exponential", "1"],
  },
  ...[4.5, 100].map((mean) => ({
    name: `Poisson(${mean})`,
    moments: { mean, variance: mean, kurtosis: 3 + 1 / mean },
    ours: `poisson(${mean}, size=n)`,
    r: `rpois(n, ${mean})`,
    d3: `randomPoisson(${mean})`,
    stdlib: ["poisson", mean],
  })),
  {
    name: "gamma(2.5)",
    moments: { mean: 2.5, variance: 2.5, kurtosis: 3 + 6 / 2.5 },
    ours: "gamma(2.5, size=n)",
    r: "rgamma(n, 2.5)",
    d3: "randomGamma(2.5)",
    stdlib: ["gamma", "2.5, 1"],
  },
  {
    name: "beta(2, 5)",
    moments: { mean: 2 / 7, variance: 10 / 392, kurtosis: 2.88 },
    ours: "beta(2, 5, size=n)",
    r: "rbeta(n, 2, 5)",
    d3: "randomBeta(2, 5)",
    stdlib: ["beta", "2, 5"],
  },
  {
    name: "binomial(20, 0.3)",
    moments: { mean: 6, variance: 4.2, kurtosis: 3 + (1 - 6 * 0.21) / 4.2 },
    ours: "binomial(20, 0.3, size=n)",
    r: "rbinom(n, 20, 0.3)",
    d3: "randomBinomial(20, 0.3)",
    stdlib: ["binomial", "20, 0.3"],
  },
];

const javaScript = (setup, work) =>
  script({
    setup: `${setup}
      function moments(x) {
        const mean = x.reduce((sum, value) => sum + value, 0) / x.length;
        return [x.length, mean, x.reduce((sum, value) => sum + (value - mean) ** 2, 0) / x.length];
      }`,
    work,
    summary: "moments(result)",
  });

const stdlib = ([law, parameters], options) =>
  javaScript(
    `import random from "@stdlib/random-array-${law}"; const draw = random.factory(${parameters}, ${options});`,
    `return draw(${n});`,
  );

export default laws.map((law) => ({
  name: `1,000,000 ${law.name} draws`,
  goal: 2,
  check: (results) => expectMoments(results, { n, ...law.moments }),
  entrants: {
    Drawbook: drawbook({ work: `n = ${n}\nx = rng.${law.ours}`, summary: "[x.size, x.mean(), x.var()]" }),
    webR: webR({ setup: `n <- ${n}`, work: `x <- ${law.r}`, summary: "c(length(x), mean(x), var(x))" }),
    "d3-random": javaScript(
      `import * as d3 from "d3-random"; const draw = d3.${law.d3};`,
      `const x = new Float64Array(${n}); for (let i = 0; i < x.length; i++) x[i] = draw(); return x;`,
    ),
    "stdlib-js": stdlib(law.stdlib, "{}"),
    "stdlib-js on Math.random": stdlib(law.stdlib, "{ prng: Math.random }"),
  },
}));

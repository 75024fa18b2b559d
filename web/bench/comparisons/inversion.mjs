// Draws from a density that is known only as a function, set-up included.

import { drawbook, webR } from "../engines.mjs";
import { expectMoments } from "../measure.mjs";

const n = 10_000;

export default [
  {
    name: "10,000 triangular draws by numeric inversion",
    goal: 100,
    check: (results) => expectMoments(results, { n, mean: 0, variance: 2 / 3, kurtosis: 2.4 }),
    entrants: {
      Drawbook: drawbook({
        work: `
def density(x):
    if x < 0:
        return (2 + x) / 4
    return (2 - x) / 4
x = from_density(density, -2, 2).sample(${n})`,
        summary: "[x.size, x.mean(), x.var()]",
      }),
      "webR, integrate and uniroot": webR({
        setup: `density <- function(x) ifelse(x < 0, 2 + x, 2 - x) / 4
          cdf <- function(x) integrate(density, -2, x, stop.on.error = FALSE)$value`,
        work: `x <- sapply(runif(${n}), function(u) uniroot(function(x) cdf(x) - u, c(-2, 2))$root)`,
        summary: "c(length(x), mean(x), var(x))",
      }),
    },
  },
];

// 10,000 draws from a triangular density that the user writes, set-up included.

import { drawbook, webR } from "../engines.mjs";
import { expectNear, expectShare } from "../measure.mjs";

const n = 10_000;

export default [
  {
    name: "10,000 draws from a density of your own",
    goal: 100,
    check([size, lowShare, highShare]) {
      expectNear("the size", size, n, 0);
      expectShare("the share up to -1", lowShare, 1 / 8, n);
      expectShare("the share up to 0.5", highShare, 23 / 32, n);
    },
    entrants: {
      Drawbook: drawbook({
        work: `x = from_density(lambda x: (2 - abs(x)) / 4, -2, 2).sample(${n})`,
        summary: "[x.size, np.mean(x <= -1), np.mean(x <= 0.5)]",
      }),
      "webR, integrate and uniroot": webR({
        work: `density <- function(x) (2 - abs(x)) / 4
          cdf <- function(x) integrate(density, -2, x)$value
          x <- vapply(runif(${n}), function(u) uniroot(function(x) cdf(x) - u, c(-2, 2))$root, 0)`,
        summary: "c(length(x), mean(x <= -1), mean(x <= 0.5))",
      }),
    },
  },
];

// The central limit theorem's experiment. All the draws at once would take 2.4 GB, so everyone works in batches.

import { drawbook, webR } from "../engines.mjs";
import { expectNear } from "../measure.mjs";
import { numpy } from "../native.mjs";
import { hostSite, lessonPages } from "../stage.mjs";

const count = 300_000;
const sd = Math.sqrt(1 / 12 / 1000);

const python = {
  work: `means = np.concatenate([rng.random((100, 1000)).mean(axis=1) for _ in range(${count / 100})])`,
  summary: "[means.size, means.mean(), means.std()]",
};

function check([size, mean, spread]) {
  expectNear("the number of means", size, count, 0);
  expectNear("their mean", mean, 0.5, (5 * sd) / Math.sqrt(count));
  expectNear("their standard deviation", spread, sd, (5 * sd) / Math.sqrt(2 * count));
}

/** Every reply of a kernel gives the size of its memory, which never shrinks. */
function watchMemory() {
  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      this.addEventListener("message", ({ data }) => {
        window.peakBytes = Math.max(window.peakBytes ?? 0, data.memoryBytes ?? 0);
      });
    }
  };
}

async function peakMemory({ visit }) {
  const [results, bytes] = await visit(async (page) => {
    await page.addInitScript(watchMemory);
    await page.goto((await hostSite()).url + (await lessonPages())[0]);
    const { results } = await drawbook(python)({ drawbookPage: page });
    return [await results(), await page.evaluate(() => window.peakBytes)];
  });
  if (!bytes) throw new Error("no kernel reported its memory");
  return { results: () => results, cost: () => bytes / 1e6 };
}

export default [
  {
    name: "300,000 means of 1,000 uniforms",
    goal: 10,
    check,
    entrants: {
      Drawbook: drawbook(python),
      webR: webR({
        work: `means <- unlist(lapply(1:${count / 100}, function(batch) .colMeans(runif(1e5), 1000, 100)))`,
        summary: "c(length(means), mean(means), sd(means))",
      }),
    },
    references: { "native NumPy": numpy(python) },
  },
  { name: "the kernel's memory for those means", unit: "MB", limit: 200, check, entrants: { Drawbook: peakMemory } },
];

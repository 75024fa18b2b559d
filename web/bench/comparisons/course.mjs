// Every cell of the course with its default settings, as it first runs in a newly opened page.

import { hostSite, lessonPages } from "../stage.mjs";

/** A kernel reports the start and the end of each cell. */
function timeCells() {
  window.cellTimes = {};
  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      let start;
      this.addEventListener("message", ({ data: { report } }) => {
        if (report?.kind === "started") start = performance.now();
        if (report?.kind === "finished") window.cellTimes[report.id] = performance.now() - start;
      });
    }
  };
}

async function slowestCell({ visit }) {
  const { url } = await hostSite();
  const cells = await visit(
    async (page) => {
      const timed = [];
      await page.addInitScript(timeCells);
      for (const name of [...(await lessonPages()), "tour.html", "distributions.html", "samplers.html"]) {
        await page.goto(url + name);
        await page.locator("body[data-kernel=idle]").waitFor();
        const times = Object.entries(await page.evaluate(() => window.cellTimes));
        if (times.length === 0) throw new Error(`no cell of ${name} ran`);
        timed.push(...times.map(([id, ms]) => ({ name, id, ms })));
      }
      return timed.sort((a, b) => b.ms - a.ms);
    },
    { serviceWorkers: "block" },
  );
  for (const { name, id, ms } of cells.slice(0, 5)) console.error(`${ms.toFixed(0)} ms: the cell ${id} of ${name}`);
  return { cost: () => cells[0].ms };
}

export default [
  { name: "the slowest cell of the course", limit: 1000, rounds: 1, entrants: { Drawbook: slowestCell } },
];

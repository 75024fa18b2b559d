// What a first visit costs, on a host that gzips only HTML, CSS and JavaScript.

import { expectNear } from "../measure.mjs";
import { hostPeers, hostSite, lessonPages } from "../stage.mjs";

const line = { megabits: 20 };
const patience = { timeout: 120_000 };

/** Makes an entrant from a visit that gives its cost. It waits for what it measures, so it fails if that never comes. */
const visiting = (use) => (stage) => ({ cost: () => stage.visit(use) });

async function openFirstLesson(page, options) {
  const site = await hostSite(options);
  await page.goto(site.url + (await lessonPages())[0], { waitUntil: "commit" });
  return site;
}

const kilobytes = (site) => site.sent() / 1000;
const painted = (page) =>
  page
    .locator('[data-painted="ebiten"]')
    .first()
    .waitFor({ state: "attached", ...patience });

async function runCell(cell) {
  await cell.scrollIntoViewIfNeeded();
  await cell.getByRole("button", { name: "Run", exact: true }).click(patience);
  await cell.and(cell.page().locator('[data-state="done"]')).waitFor(patience);
}

const firstCell = (page) => page.locator("[data-cell]").first();
const figureCell = (page) => page.locator("[data-cell]:has(figure)").first();

async function heaviestLesson({ visit }) {
  let most = 0;
  for (const lesson of await lessonPages()) {
    const site = await hostSite();
    await visit((page) => page.goto(site.url + lesson, { waitUntil: "networkidle" }), { javaScriptEnabled: false });
    most = Math.max(most, kilobytes(site));
  }
  return { cost: () => most };
}

async function untilACellRuns(page) {
  // The painter starts to load once the kernel is up, and no cell waits for it. The next row counts it.
  await page.route("**/painter-*", (route) => route.abort());
  const site = await openFirstLesson(page, line);
  await runCell(firstCell(page));
  return kilobytes(site);
}

async function untilEbitenPaints(page) {
  const site = await openFirstLesson(page, line);
  await runCell(figureCell(page));
  await painted(page);
  return kilobytes(site);
}

async function secondVisit(page) {
  const site = await openFirstLesson(page);
  await runCell(figureCell(page));
  await painted(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, patience);
  for (let before = -1; before !== site.sent(); await page.waitForTimeout(1000)) before = site.sent();
  const first = kilobytes(site);
  await page.reload();
  await runCell(figureCell(page));
  await painted(page);
  return kilobytes(site) - first;
}

/** The page itself notes when the cell is done, since Playwright looks only every half second. */
async function ourFirstResult(page) {
  await page.addInitScript(() => {
    const isDone = () => document.querySelector("[data-cell]").dataset.state === "done";
    const note = () => isDone() && performance.mark("done");
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-state"] });
    addEventListener("click", () => performance.mark("pressed"), true);
  });
  await openFirstLesson(page, line);
  await runCell(firstCell(page));
  return page.evaluate(() => {
    const pressed = performance.getEntriesByName("pressed")[0].startTime;
    return performance.getEntriesByName("done").find(({ startTime }) => startTime > pressed).startTime;
  });
}

/** A peer starts on an empty page, so it has no text, fonts or editor to fetch. */
const peerFirstResult = (sixSevens) => async (page) => {
  await page.goto(`${(await hostPeers(line)).url}blank`);
  expectNear("6 times 7", await page.evaluate(sixSevens), 42, 0);
  return page.evaluate(() => performance.now());
};

const bytes = (name, limit, Drawbook) => ({ name, limit, unit: "kB", rounds: 1, entrants: { Drawbook } });

export default [
  bytes("bytes until the heaviest lesson reads whole", 300, heaviestLesson),
  bytes("bytes until a cell runs", 3000, visiting(untilACellRuns)),
  bytes("bytes until Ebiten paints", 5600, visiting(untilEbitenPaints)),
  bytes("bytes on a second visit", 10, visiting(secondVisit)),
  {
    name: "first live result from a cold start, at 20 Mbit/s",
    goal: 3,
    entrants: {
      Drawbook: visiting(ourFirstResult),
      Pyodide: visiting(
        peerFirstResult(async () => {
          const { loadPyodide } = await import("/pyodide/pyodide.mjs");
          return (await loadPyodide()).runPython("6 * 7");
        }),
      ),
      webR: visiting(
        peerFirstResult(async () => {
          const { WebR } = await import("/webr/dist/webr.js");
          const r = new WebR({ baseUrl: `${location.origin}/webr/dist/` });
          await r.init();
          return r.evalRNumber("6 * 7");
        }),
      ),
    },
  },
];

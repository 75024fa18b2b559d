// What a class does, in Firefox and in WebKit, the engine of every iPad.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { drawbook, temporaryFolder } from "../harness.ts";
import { type Host, serve } from "../host.ts";
import { type Browser, start, until } from "./driver.ts";

const display = process.env.DISPLAY ? [] : ["xvfb-run", "--auto-servernum"];

const browsers: Record<string, Browser> = {
  Firefox: { command: (port) => [...display, "geckodriver", `--port=${port}`, "--websocket-port=0"], capabilities: {} },
  WebKitGTK: { command: (port) => [...display, "WebKitWebDriver", `--port=${port}`], capabilities: {} },
};

const fit = `def model(y):
    mu = param("mu", Normal(0, 5))
    observe(y, Normal(mu, param("sigma", HalfNormal(5))))
fit = infer(model, data={"y": [1.2, 0.4, 2.9, 1.7, 0.8, 2.2]}, seed=1)
print(fit["mu"].mean(), fit["sigma"].std())`;

const homework = `---
title: Homework
---

## A fit

´´´python
#| label: fit
import pymc as pm
with pm.Model():
    mu = pm.Normal("mu", 0, 5)
    pm.Normal("y", mu, pm.HalfNormal("sigma", 5), observed=rng.normal(2, 1, size=20))
    posterior = pm.sample(500, tune=500, chains=2, progressbar=False).posterior
print(float(posterior["mu"].mean()), float(posterior["sigma"].std()))
´´´

## An exercise

´´´python
#| exercise: double
twice = 4
´´´

´´´python
#| exercise: double
#| check: true
twice == 8
´´´
`.replaceAll("´", "`");
const [course, site] = [temporaryFolder(), temporaryFolder()];
writeFileSync(`${course}/homework.md`, homework);
drawbook("build", course, "-o", site);

/** WebDriver has no command for downloads, so this takes the file as the page hands it to the browser. */
const catchDownloads = `void (URL.createObjectURL = ((create) => (blob) => {
  if (blob.type !== "text/javascript") window.downloaded = blob;
  return create(blob);
})(URL.createObjectURL))`;

const [rightArrow, escapeKey] = ["\uE014", "\uE00C"];

const workersHaveWebGL = `new Promise((resolve) => {
  const probe = "postMessage(!!self.OffscreenCanvas && !!new OffscreenCanvas(1, 1).getContext('webgl2'))";
  new Worker(URL.createObjectURL(new Blob([probe], { type: "text/javascript" }))).onmessage = ({ data }) => resolve(data);
})`;

const printed = (root: string) =>
  `[...${root}.querySelectorAll("[data-cell]")]
    .filter((cell) => !/perf_counter|timeit/.test(cell.textContent))
    .map((cell) => [...cell.querySelectorAll("[data-output] > :is(pre, .error)")].map((part) => part.textContent))`;

for (const [name, browser] of Object.entries(browsers)) {
  describe(name, () => {
    let host: Host;
    let homeworkHost: Host;
    let page: Awaited<ReturnType<typeof start>>;
    const shown = (selector: string) =>
      until(selector, () => page.value("!!document.querySelector(arguments[0])", selector)).catch(async (cause) => {
        throw new Error(`the page says: ${await page.value("document.body.innerText.slice(0, 3000)")}`, { cause });
      });
    const settled = () => shown("body[data-kernel=idle]");
    const output = async () => (await page.value(`document.querySelector("[data-output]").textContent`)).trim();

    async function startInNewNotebook(id: string, source: string): Promise<void> {
      await page.go(`${host.base}notebook.html?work=${id}`);
      await page.click(".cm-content");
      await page.type(".cm-content", source);
      await page.click("[data-action=run]");
    }

    async function download(command: string): Promise<string> {
      await page.value("void (window.downloaded = null)");
      await page.click(`[data-command=${command}]`);
      return until("the download", () => page.value("window.downloaded?.text()"));
    }

    before(async () => {
      [host, homeworkHost] = [await serve("dist"), await serve(site)];
      page = await start(browser);
    });
    after(async () => {
      host.close();
      homeworkHost.close();
      await page?.quit();
    });

    test("a lesson prints what the build printed, and its figures are drawn", async (t) => {
      await page.go(`${host.base}04-law-of-large-numbers.html`);
      await settled();
      assert.equal(await page.value(`document.querySelectorAll("[data-state=static]:not(.exercise *)").length`), 0);
      const built = `fetch(location.href).then((r) => r.text()).then((html) => ${printed('new DOMParser().parseFromString(html, "text/html")')})`;
      assert.deepEqual(await page.value(printed("document")), await page.value(built));
      await page.value(`document.querySelector(".fig").scrollIntoView({ block: "center" })`);
      const painter = (await page.value(workersHaveWebGL)) ? "ebiten" : "svg";
      await shown(`[data-painted=${painter}] .fig-marks :is(canvas, svg)`);
      t.diagnostic(`painted by ${painter}`);
    });

    test("an animation plays", async () => {
      await startInNewNotebook("walk", "plt.plot(rng.normal(size=5000).cumsum(), animate=True)");
      await shown("[data-painted]");
      const steps = new Set();
      await until(
        "three frames",
        async () => steps.add(await page.value(`document.querySelector(".fig-player [type=range]").value`)).size >= 3,
      );
      await shown("[data-painted] .fig-marks :is(canvas, svg)");
    });

    test("a NUTS fit gives the native program's digits", async () => {
      const script = `${temporaryFolder()}/fit.py`;
      writeFileSync(script, fit);
      assert.deepEqual(await page.value("drawbook.run(arguments[0])", fit), {
        stdout: drawbook("run", script),
        error: null,
      });
    });

    test("Stop ends an endless loop, the next run reads a file, and the edit outlasts a reload", async () => {
      await startInNewNotebook("loop", "while True: pass");
      await shown("[data-state=running]");
      await page.click("[data-action=stop]");
      await settled();
      assert.equal(await output(), "Stopped.");
      await page.click("[data-action=reset]");
      await page.click(".cm-content");
      await page.type(".cm-content", `len(read_csv("penguins.csv"))`);
      await page.click("[data-action=run]");
      await settled();
      assert.equal(await output(), "344");
      await page.go(`${host.base}notebook.html?work=loop`);
      await settled();
      assert.equal(await output(), "344");
    });

    test("a lesson with data runs offline", async () => {
      await shown("body[data-offline]");
      host.close();
      await page.go(`${host.base}06-small-numbers.html`);
      await settled();
      assert.equal(await page.value(`document.querySelectorAll(".error, .notices p").length`), 0);
      assert.ok(await page.value(`document.querySelector("[data-state=done]") !== null`));
    });

    const draws = () =>
      page.value(`document.querySelector("[data-cell=fit][data-state=done] pre.printed").textContent`);

    // This leaves the lesson above while its painter loads, which must not hold up the next page's kernel.
    test("a PyMC fit gives the native program's digits, and a new sample outlasts a reload", async () => {
      await page.go(`${homeworkHost.base}homework.html`);
      await settled();
      const first = await draws();
      assert.match(first, /^\d\.\d{9,} 0\.\d{9,}\n$/);
      assert.ok(drawbook("run", `${course}/homework.md`).includes(first));
      await page.click("[data-cell=fit] [data-action=sample]");
      await settled();
      const second = await draws();
      assert.notEqual(second, first);
      await page.reload();
      await settled();
      assert.equal(await draws(), second);
    });

    test("offline, the PyMC fit runs again, and a hand-in earns its mark", async () => {
      const online = await draws();
      await shown("body[data-offline]");
      homeworkHost.close();
      await page.reload();
      await settled();
      assert.equal(await draws(), online);

      await page.click("[data-cell=double] .cm-content");
      await page.type("[data-cell=double] .cm-content", " * 2");
      await page.click("[data-cell=double] [data-action=run]");
      await shown(".verdict[data-passed=true]");
      await page.value(catchDownloads);
      await page.click(".masthead [data-command=work]");
      await page.type("[name=student]", "s-17");
      await page.click("#page\\:work-title");
      const handIns = temporaryFolder();
      writeFileSync(`${handIns}/mine.md`, await download("markdown"));
      drawbook("grade", `${course}/homework.md`, handIns);
      assert.match(readFileSync(`${handIns}/marks/marks.csv`, "utf8"), /^s-17,mine.md,1,1,1,,/m);
      assert.ok(drawbook("run", `${handIns}/mine.md`).includes(online));
    });

    test("the page writes a report, and presents as slides", async () => {
      const report = await download("report");
      assert.ok(report.includes(await draws()));
      assert.doesNotMatch(report, /pymc/);
      await page.click("[data-command=close]");
      await page.click("[data-present]");
      const headings = () =>
        page.value(
          `[...document.querySelectorAll("article :is(h1, h2)")].map((heading) => heading.innerText).join("")`,
        );
      assert.equal(await headings(), "Homework");
      await page.press(rightArrow);
      assert.equal(await headings(), "A fit");
      await page.press(escapeKey);
      assert.equal(await headings(), "HomeworkA fitAn exercise");
    });
  });
}

// What a class does, in Firefox and in WebKit, the engine of every iPad.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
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
    let page: Awaited<ReturnType<typeof start>>;
    const shown = (selector: string) =>
      until(selector, () => page.value("!!document.querySelector(arguments[0])", selector));
    const settled = () => shown("body[data-kernel=idle]");
    const output = async () => (await page.value(`document.querySelector("[data-output]").textContent`)).trim();

    async function startInNewNotebook(id: string, source: string): Promise<void> {
      await page.go(`${host.base}notebook.html?work=${id}`);
      await page.click(".cm-content");
      await page.type(".cm-content", source);
      await page.click("[data-action=run]");
    }

    before(async () => {
      host = await serve("dist");
      page = await start(browser);
    });
    after(async () => {
      host.close();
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
  });
}

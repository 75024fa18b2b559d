import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import type { createAPI } from "../app/kernel/api.ts";
import { checkAccessibility } from "./accessibility.ts";
import { buildFixtures, Cell, settled, visit } from "./harness.ts";

declare const drawbook: ReturnType<typeof createAPI>;

const folder = buildFixtures();
const everything = "02-été and more.html";

describe("with WebGL", () => {
  const open = visit(folder);

  test("editing a cell gives the right numbers, and the right bars in Ebiten's pixels", async (t) => {
    const page = await open(t, everything);
    const bars = new Cell(page, "bars");
    await bars.start(`x = rng.choice(4, size=4000, p=[0.1, 0.4, 0.2, 0.3]) + 0.5
counts, edges, _ = plt.hist(x, bins=[0, 1, 2, 3, 4])
plt.xlim(0, 4)
plt.ylim(0, 2000)
print(*[int((x == k + 0.5).sum()) for k in range(4)])`);
    await settled(page);
    const counts = ((await bars.output.locator("pre").textContent()) ?? "").split(" ").map(Number);
    const heights = await bars.output.locator("[data-painted=ebiten] canvas").evaluate((canvas: HTMLCanvasElement) =>
      [0.5, 1.5, 2.5, 3.5].map((x) => {
        const column = canvas.getContext("2d")?.getImageData((x / 4) * canvas.width, 0, 1, canvas.height).data ?? [];
        const inked = [...column].filter((alpha, i) => i % 4 === 3 && alpha > 100).length;
        return { value: (inked / canvas.height) * 2000, pixel: 2000 / canvas.height };
      }),
    );
    for (const [k, p] of [0.1, 0.4, 0.2, 0.3].entries()) {
      const [count = NaN, { value = NaN, pixel = 0 } = {}] = [counts[k], heights[k]];
      assert.ok(Math.abs(count - 4000 * p) < 5 * Math.sqrt(4000 * p * (1 - p)), `bin ${k} holds ${count}`);
      // Each end of a bar is rounded to a pixel.
      assert.ok(Math.abs(value - count) <= 2 * pixel, `bar ${k} reads ${value}, not ${count}`);
    }
  });

  test("a lesson reads whole without JavaScript, and users' text stays text", async (t) => {
    const page = await open(t, everything, { javaScriptEnabled: false });
    assert.equal(await page.locator("h1").textContent(), "Everything <b>at once</b>");
    assert.match(await page.locator("article").innerText(), /costs \$5 and wins \$10 .*<img src=x/s);
    assert.equal(await page.locator("article math").count(), 5);
    assert.match(await new Cell(page, "bars").text(), /\[1\. 2\. 1\.\]/);
    assert.ok(await new Cell(page, "bars").output.locator("figure svg").first().isVisible());
    assert.match(await new Cell(page, "files").text(), /^9 30/);
    assert.equal(await new Cell(page, "folded").output.textContent(), "\n<script>alert(1)</script> & more\n");
    assert.match(await new Cell(page, "broken").text(), /^ZeroDivisionError on line 1/);
    assert.equal(await page.getByRole("button", { name: "Run" }).count(), 0);
    await page.getByRole("link", { name: "first lesson" }).click();
    assert.equal(await page.locator("h1").textContent(), "A chain of cells");
  });

  for (const width of [1280, 360]) {
    test(`nothing moves or overflows when the page comes to life, at ${width} px`, async (t) => {
      const page = await open(t, everything, { viewport: { width, height: 800 } });
      const layout = () =>
        page.evaluate(async () => {
          await document.fonts.ready;
          const boxes = [...document.querySelectorAll("[data-cell], [data-output], .keyword, .number, .callee")];
          const places = boxes.filter((box) => box.checkVisibility()).map((box) => box.getBoundingClientRect());
          return {
            width: document.documentElement.scrollWidth,
            places: places.map(({ x, y }) => [x, y + scrollY].map(Math.round)),
          };
        });
      await page.locator("[data-painted=ebiten]").waitFor();
      await settled(page);
      const live = await layout();
      await page.route("**/page-*.js", (route) => route.abort());
      await page.reload();
      assert.equal(await page.locator(".cm-editor").count(), 0);
      assert.deepEqual(live, await layout());
      assert.equal(live.width, width);
    });
  }

  test("cells read the course's files, and no other file is published", async (t) => {
    const page = await open(t, everything);
    const files = new Cell(page, "files");
    assert.equal(await files.run(`print(len(read_csv("./data/stored.csv")), len(read_csv("beside.csv")))`), "3 2");
    assert.match(await files.run(`read_csv("private.csv")`), /^FileNotFoundError.*private\.csv/);
    assert.equal((await page.request.get(new URL("private.csv", page.url()).href)).status(), 404);
  });

  test("drawbook.run has a fresh scope, takes files and places its errors", async (t) => {
    const page = await open(t, "01-chain.html");
    const [read, failed] = await page.evaluate(() =>
      Promise.all([
        drawbook.run(`n = read_csv("a.csv")["x"].sum()\nprint(n)`, { files: { "a.csv": "x\n4\n5\n" } }),
        drawbook.run("print('é')\ny = 1 + n"),
      ]),
    );
    assert.deepEqual(read, { stdout: "9\n", error: null });
    assert.deepEqual([failed.stdout, failed.error?.line, failed.error?.column], ["é\n", 2, 9]);
    assert.match(failed.error?.message ?? "", /`n` is not defined/);
  });

  test("drawbook.call takes and gives plain values", async (t) => {
    const page = await open(t, "01-chain.html");
    assert.deepEqual(await page.evaluate(() => drawbook.call("np.cumsum", new Float32Array([1, 2, 3.5]))), [1, 3, 6.5]);
    assert.deepEqual(await page.evaluate(() => drawbook.call("np.transpose", [[1, 2]])), [[1], [2]]);
    const mixed = { z: ["\ufeff🎲é", "", null, true, [1.5, -Infinity], []], a: { b: 2 } };
    const back = await page.evaluate((mixed) => drawbook.call("dict", mixed), mixed);
    assert.deepEqual(Object.entries(back as object), Object.entries(mixed));
    await assert.rejects(
      page.evaluate(() => drawbook.call("nonesuch")),
      /nonesuch/,
    );
    await assert.rejects(
      page.evaluate(() => drawbook.call("len", () => 1)),
      /takes numbers/,
    );
  });

  test("the reference's examples run alone", async (t) => {
    const page = await open(t, "reference.html");
    await page.getByRole("link", { name: "math.sqrt", exact: true }).click();
    assert.equal(await new Cell(page, "math.sqrt").run("x = math.sqrt(49)\nx"), "7.0");
    await page.getByRole("link", { name: "math.exp", exact: true }).first().click();
    assert.match(await new Cell(page, "math.exp").run("x"), /^NameError/);
  });

  test("the chosen theme outlasts a reload, and print is always light", async (t) => {
    const page = await open(t, "01-chain.html", { colorScheme: "light" });
    const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
    await page.getByRole("button", { name: "Dark theme" }).click();
    await page.reload();
    assert.equal(await scheme(), "dark");
    await page.emulateMedia({ media: "print" });
    assert.equal(await scheme(), "light");
  });

  test("opened from disk, a page is styled and says how to make it live", async (t) => {
    const page = await open(t, pathToFileURL(`${folder}/01-chain.html`).href);
    await page.getByText("opened from disk").waitFor();
    assert.match(await page.locator("article").evaluate((article) => getComputedStyle(article).fontFamily), /Drawbook/);
    assert.equal(await new Cell(page, "bottom").text(), "40");
  });

  test("a browser too old for SIMD gets the lesson and a clear message", async (t) => {
    const page = await open(t, "01-chain.html");
    await page.addInitScript("WebAssembly.validate = () => false");
    await page.reload();
    await page.getByText("This browser cannot run the cells").waitFor();
    assert.equal(await new Cell(page, "bottom").text(), "40");
  });

  test("axe finds nothing on a phone with errors, edits and the contents open", async (t) => {
    const page = await open(t, everything, { viewport: { width: 360, height: 740 } });
    await settled(page);
    await new Cell(page, "files").type("print('edited')");
    await checkAccessibility(page);
    await page.getByRole("button", { name: "Contents" }).click();
    assert.ok(await page.getByRole("navigation", { name: "Course" }).isVisible());
    await checkAccessibility(page);
  });
});

describe("without WebGL", () => {
  const open = visit(folder, { webGL: false });

  test("an edited figure still shows, even while a later cell never ends", async (t) => {
    const page = await open(t, everything);
    await settled(page);
    await new Cell(page, "files").type("while True: pass");
    const bars = new Cell(page, "bars");
    await bars.start(`plt.plot([0, 1], [0, 1], label="a new line")\nplt.legend()`);
    await bars.output.locator("[data-painted=svg]", { hasText: "a new line" }).waitFor();
    assert.ok((await bars.output.locator(".fig-marks svg").count()) > 0);
  });
});

// The blank notebook, a learner's own cells, and work on its way in and out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checkAccessibility } from "./accessibility.ts";
import { buildFixtures, Cell, drawbook, settled, visit } from "./harness.ts";
import { addCode, addText, download, drop, link, outputs, pick } from "./work.ts";

const open = visit(buildFixtures());

test("cells are added by Jupyter's keys, moved, and deleted with undo, always as a fresh run would show", async (t) => {
  const page = await open(t, "notebook.html");
  await new Cell(page, 0).start("x = 1");
  await page.keyboard.insertText("print(x)");
  await page.keyboard.press("Alt+Enter");
  await page.keyboard.insertText("x = 2");
  await page.keyboard.press("ControlOrMeta+Enter");
  assert.deepEqual(await outputs(page), ["1"]);
  assert.equal(await page.locator("[data-cell]").count(), 3);

  await page.getByRole("button", { name: "Move up" }).nth(2).click();
  assert.deepEqual(await outputs(page), ["2"]);
  await page.getByRole("button", { name: "Delete" }).nth(1).click();
  assert.deepEqual(await outputs(page), ["1"]);
  await page.keyboard.press("Enter");
  assert.deepEqual(await outputs(page), ["2"]);
  await page.reload();
  assert.deepEqual(await outputs(page), ["2"]);
});

test("a learner's cell in a lesson shares its scope and keeps its place", async (t) => {
  const page = await open(t, "01-chain.html");
  await new Cell(page, "top").button("Add a cell below").click();
  assert.equal(await new Cell(page, 1).run("n = n + 2\nn"), "5");
  assert.equal(await new Cell(page, "bottom").text(), "60");
  await page.getByRole("button", { name: "Move down" }).click();
  await page.reload();
  assert.deepEqual((await outputs(page)).slice(1, 4), ["[1, 3]", "5", "40"]);
});

test("named notebooks keep their own cells, text and data, and draws download as CSV", async (t) => {
  const page = await open(t, "notebook.html");
  const requests: string[] = [];
  page.context().on("request", (request) => requests.push(request.method()));
  await page.getByRole("textbox", { name: "Name of this notebook" }).fill("Heights");
  await addText(page, "## A *heading*\n\nThe mean is $\\mu$.");
  await page.locator(".rendered math").waitFor();
  await drop(page, "my data.csv", "h\n150\n170\n");
  assert.equal(await new Cell(page, 1).run(`read_csv("my data.csv")["h"].mean()`), "160.0");
  await checkAccessibility(page);

  await page.getByRole("button", { name: "New notebook" }).click();
  await page.waitForURL(/work=/);
  assert.match(await new Cell(page, 0).run(`read_csv("my data.csv")`), /^FileNotFoundError/);
  await new Cell(page, 0).run("download(np.array([1.5, 2.5]))");
  const [draws] = await Promise.all([page.waitForEvent("download"), page.locator("a.download").click()]);
  assert.match(readFileSync(await draws.path(), "utf8"), /1\.5\r?\n2\.5/);

  await page.getByRole("button", { name: "Your work" }).click();
  await checkAccessibility(page);
  await page.getByRole("link", { name: "Heights" }).click();
  await page.locator(".rendered h2 em").waitFor();
  assert.deepEqual(await outputs(page), ["160.0"]);
  assert.deepEqual([...new Set(requests)], ["GET"]);
});

test("a link and a file each reproduce a lesson's numbers, and leave the reader's own work alone", async (t) => {
  const page = await open(t, "03-practice.html");
  await page.getByRole("slider").press("End");
  await new Cell(page, "bystander").press("New sample");
  await new Cell(page, "double").run("def double(x): return 2 * x");
  await page.getByRole("radio", { name: "10 times" }).check();
  await drop(page, "mine.csv", "x\r\n4\r\n5\r\n");
  await new Cell(page, 6).run(`print(read_csv("mine.csv")["x"].sum() + rng.random())`);
  await page.getByRole("button", { name: "Your work" }).click();
  await page.getByRole("textbox", { name: "Student id" }).fill("s-17");
  const address = await link(page);
  const file = await download(page, "Download .md");
  const expected = await outputs(page);
  assert.deepEqual(drawbook("run", file).trim().split("\n"), expected);

  const reader = await open(t, "03-practice.html");
  await new Cell(reader, "last").run("'my own'");
  for (const receive of [() => reader.goto(address), () => pick(reader, file)]) {
    await receive();
    await reader.getByText("copy of shared work by s-17").waitFor();
    assert.deepEqual(await outputs(reader), expected);
    assert.match(await new Cell(reader, "double").text(), /^Right\./);
    assert.ok(await reader.getByRole("radio", { name: "10 times" }).isChecked());
    await new Cell(reader, "last").run("'changed in the copy'");
    await reader.reload();
    assert.equal((await outputs(reader))[3], "'changed in the copy'");

    await reader.getByRole("link", { name: "Back to your own" }).click();
    await reader.waitForURL(/practice\.html$/);
    assert.equal((await outputs(reader)).at(-1), "'my own'");
  }
});

test("a link opened again returns to the reader's copy, unless they ask for a fresh one", async (t) => {
  const page = await open(t, "notebook.html");
  await new Cell(page, 0).run("'shared'");
  // It finds its own page, too.
  const address = (await link(page)).replace("notebook.html", "01-chain.html");
  const follow = async () => {
    await page.goto(address);
    await page.waitForURL(/notebook\.html\?work=/);
    return page.url();
  };
  const copy = await follow();
  await new Cell(page, 0).run("'mine'");
  assert.equal(await follow(), copy);
  assert.deepEqual(await outputs(page), ["'mine'"]);
  await page.getByRole("button", { name: "Start a fresh copy" }).click();
  await page.waitForURL((url) => url.hash === "" && url.href !== copy);
  assert.deepEqual(await outputs(page), ["'shared'"]);
  await page.goto(copy);
  assert.deepEqual(await outputs(page), ["'mine'"]);
});

test("data picked with a notebook go into that notebook", async (t) => {
  const page = await open(t, "notebook.html");
  const file = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await pick(page, [file("a.py", "read_csv('a.csv')['x'].sum()"), file("a.csv", "x\n4\n5")]);
  await page.waitForURL(/work=/);
  assert.deepEqual(await outputs(page), ["9"]);
});

test("an .ipynb keeps the numbers, and the page says which names Jupyter lacks", async (t) => {
  const page = await open(t, "notebook.html");
  await new Cell(page, 0).run("from scipy import stats\nprint(rng.random(), np.sum([1]), stats.norm.cdf(0))");
  await new Cell(page, 1).run("print(Normal(0, 1).sample())\nif False: plt.plot([1], animate=True)");
  const expected = await outputs(page);
  const file = await download(page, "Download .ipynb");
  await page.getByText("Jupyter lacks").waitFor();
  assert.deepEqual(await page.locator(".outcome li").allTextContents(), ["Code cell 2 uses Normal, animate=True."]);
  await pick(page, file);
  await page.waitForURL(/work=/);
  assert.deepEqual(await outputs(page), expected);
});

test("a stranger's HTML, links, maths and output stay inert", async (t) => {
  const page = await open(t, "notebook.html");
  const markup = "<img src=x onerror=window.touched=1>";
  const texts = [
    `${markup} <script>window.touched=1</script>`,
    "[a](javascript:window.touched=1) [b](JaVa&#83;cript:window.touched=1) [c](data:text/html,x) <javascript:window.touched=1>",
    "![d](/elsewhere.png) $\\text{<b>bold</b>}$",
    "$\\href{javascript:window.touched=1}{e}$",
    "$\\style{position:fixed}{f}$",
  ];
  const code = `print("${markup}")\nslider("${markup}", 0, 1)\nplt.plot([1], label="${markup}")\nraise ValueError("${markup}")`;
  const buffer = Buffer.from(
    `---\ntitle: ${markup}\n---\n${texts.join("\n<!-- -->\n")}\n\`\`\`python\n${code}\n\`\`\``,
  );
  await pick(page, { name: "theirs.md", mimeType: "text/markdown", buffer });
  await page.waitForURL(/work=/);
  const reader = await open(t, await link(page));
  await reader.locator(".rendered .remark").nth(1).waitFor();
  await settled(reader);
  assert.equal(await reader.locator("h1").textContent(), markup);
  assert.match(await new Cell(reader, 0).text(), /ValueError on line 4: <img/);
  const live = "script, b, img[src]:not([src='']), [onerror], [href]:not([href='']), [style*=fixed]";
  assert.equal(await reader.locator("article").locator(live).count(), 0);
  assert.equal(await reader.evaluate("window.touched"), undefined);
});

test("a link or a file that is cut short is refused with its cause", async (t) => {
  const page = await open(t, "notebook.html");
  await new Cell(page, 0).run("'kept'");
  await page.goto((await link(page)).slice(0, -10));
  await page.getByText("the link is cut short or damaged").waitFor();
  assert.deepEqual(await outputs(page), ["'kept'"]);
  await pick(page, { name: "a.ipynb", mimeType: "application/json", buffer: Buffer.from('{"cells": [') });
  await page.getByText("Could not open a.ipynb: it is not a whole Jupyter notebook").waitFor();
});

test("an address copied from another browser's address bar says how to share", async (t) => {
  const page = await open(t, "01-chain.html?work=0123456789ab");
  assert.match(
    (await page.locator(".notices").textContent()) ?? "",
    /^This address names work that is not in this browser/,
  );
  await page.getByRole("button", { name: "Dismiss" }).click();
  assert.equal(await page.locator(".notices").textContent(), "");
});

test("a file that a cell writes is read below and saved, and a figure is saved in the format of its name", async (t) => {
  const page = await open(t, "notebook.html");
  const saved = async (name: string) => {
    const link = page.getByRole("link", { name: `Save ${name}` });
    const [file] = await Promise.all([page.waitForEvent("download"), link.click()]);
    assert.equal(file.suggestedFilename(), name);
    return readFileSync(await file.path(), "latin1");
  };
  await new Cell(page, 0).run(
    `open("log.txt", "w").write("<b>hi"); plt.plot([1, 4]); [plt.savefig("a." + kind) for kind in ("png", "pdf", "jpg")];`,
  );
  assert.equal(await saved("log.txt"), "<b>hi");
  assert.ok((await saved("a.png")).startsWith("\x89PNG"));
  assert.ok((await saved("a.jpg")).startsWith("\xff\xd8"));
  const pdf = await saved("a.pdf");
  const places = [...pdf.slice(Number(pdf.match(/startxref\n(\d+)/)?.[1])).matchAll(/(\d{10}) 00000 n/g)];
  assert.deepEqual(
    places.map(([, place]) => pdf.slice(Number(place), Number(place) + 7)),
    [1, 2, 3, 4, 5].map((n) => `${n} 0 obj`),
  );
  await checkAccessibility(page);
  await addCode(page, `print(open("log.txt").read() * 2)`);
  await page.locator("[data-output]", { hasText: "<b>hi<b>hi" }).waitFor();
});

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { Cell, drawbook, settled, temporaryFolder, visit } from "./harness.ts";

const [source, folder] = [temporaryFolder(), temporaryFolder()];
cpSync("web/e2e/fixtures", source, { recursive: true });
const deploy = () => drawbook("build", source, "-o", folder);
deploy();

const host = { reachable: true, down: /^$/, requests: [] as string[] };
const open = visit(folder, {
  admit(file) {
    host.requests.push(file);
    return host.down.test(file) ? 503 : host.reachable;
  },
});

const stored = (page: Page) => page.locator("body[data-offline]").waitFor();
const sumOfData = `read_csv("stored.csv")["x"].sum()`;

test("the whole course works offline, and a new deployment arrives whole on the next load", async (t) => {
  const page = await open(t, "01-chain.html", { serviceWorkers: "allow" });
  const go = (name: string) => page.goto(new URL(name, page.url()).href);
  await stored(page);

  host.requests = [];
  await go("03-practice.html");
  await settled(page);
  assert.deepEqual(
    new Set(host.requests.filter((file) => file !== "service-worker.js")),
    new Set(["offline-version.txt"]),
  );

  host.reachable = false;
  await go("02-été and more.html");
  await page.locator("[data-painted=ebiten]").waitFor();
  assert.equal(await new Cell(page, "files").run(sumOfData), "9");
  await go("notebook.html");
  await page.getByRole("button", { name: "Add text" }).click();
  await page.keyboard.insertText("$x$");
  await page.keyboard.press("ControlOrMeta+Enter");
  await page.locator(".rendered math").waitFor();
  await go("./");
  await page.keyboard.press("/");
  await page.keyboard.type("chain of cells");
  await page.getByRole("option", { name: /^A chain of cells/ }).click();
  await settled(page);

  const lesson = `${source}/01-chain.md`;
  writeFileSync(lesson, readFileSync(lesson, "utf8").replace("A chain of cells", "Revised"));
  writeFileSync(`${source}/data/stored.csv`, "x\n100\n");
  deploy();
  host.reachable = true;
  const later = await page.context().newPage();
  await later.goto(page.url());
  assert.equal(await later.locator("h1").textContent(), "Revised");
  assert.equal(await new Cell(later, "dice").run(sumOfData), "100");
  await stored(later);
  assert.equal(await new Cell(page, "dice").run(sumOfData), "9", "a page that was already open keeps its own files");

  host.reachable = false;
  await page.reload();
  await settled(page);
  assert.equal(await page.locator("h1").textContent(), "Revised");
  assert.equal(await new Cell(page, "dice").text(), "100");
});

/** Asks the service worker to store the course, as each page does. */
const storeAgain = (page: Page) =>
  page.evaluate(async () => {
    const answer = new Promise((resolve) => navigator.serviceWorker.addEventListener("message", resolve));
    (await navigator.serviceWorker.ready).active?.postMessage("store");
    await answer;
    return document.body.hasAttribute("data-offline");
  });

const rewrite = (file: string, from: RegExp | string, to: string) =>
  writeFileSync(file, readFileSync(file, "utf8").replace(from, to));

test("a course is stored though Git has changed its line ends, and serves while the host answers 503", async (t) => {
  writeFileSync(`${source}/data/stored.csv`, "x\r\n3\r\n4\r\n");
  deploy();
  rewrite(`${folder}/data/stored.csv`, /\r/g, "");
  rewrite(`${folder}/03-practice.html`, /\n/g, "\r\n");
  host.reachable = true;
  const page = await open(t, "01-chain.html", { serviceWorkers: "allow" });
  await stored(page);
  const title = await page.locator("h1").textContent();

  t.after(() => Object.assign(host, { down: /^$/ }));
  host.down = /./;
  await page.reload();
  assert.equal(await new Cell(page, "dice").run(sumOfData), "7");
  await stored(page);

  rewrite(`${source}/01-chain.md`, title ?? "", "Newer");
  deploy();
  host.down = /html$/;
  await page.reload();
  assert.equal(await page.locator("h1").textContent(), title, "the host lists a new page but cannot send it");
});

test("a page does not claim to work offline while only an older course is stored", async (t) => {
  deploy();
  host.reachable = true;
  const page = await open(t, "01-chain.html", { serviceWorkers: "allow" });
  await stored(page);
  writeFileSync(`${source}/data/stored.csv`, "x\n55\n");
  deploy();
  rewrite(`${folder}/data/stored.csv`, "55", "damaged");
  assert.equal(await storeAgain(page), false);
  deploy();
  assert.equal(await storeAgain(page), true);
});

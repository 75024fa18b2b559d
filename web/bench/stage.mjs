// One Chromium, with one page for Drawbook and one for the peers.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

const site = new URL("../../dist/", import.meta.url);
const packages = new URL("node_modules/", import.meta.url);
const types = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".wasm": "application/wasm",
};

// webR is fastest with shared memory, which needs these. Drawbook gets none, as on a plain host.
const isolation = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

async function serve(root, headers) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    try {
      const body = pathname === "/" ? "<!doctype html>" : await readFile(new URL(`.${pathname}`, root));
      const type = types[extname(pathname) || ".html"] ?? "application/octet-stream";
      response.writeHead(200, { ...headers, "Content-Type": type }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

export async function openStage() {
  const lesson = (await readdir(site)).sort().find((file) => /^\d.*\.html$/.test(file));
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--enable-unsafe-swiftshader"] });
  const drawbookPage = await browser.newPage();
  await drawbookPage.goto((await serve(site, {})) + lesson, { waitUntil: "networkidle" });
  const peerPage = await browser.newPage();
  await peerPage.goto(await serve(packages, isolation));
  return { browser, drawbookPage, peerPage, close: () => browser.close() };
}

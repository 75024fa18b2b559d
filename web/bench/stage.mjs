// One Chromium, with one page for Drawbook and one for the peers.

import { readdir } from "node:fs/promises";
import { chromium } from "playwright-core";
import { host } from "./host.mjs";

const site = new URL("../../dist/", import.meta.url);

// webR is fastest with shared memory, which needs these. Drawbook gets none, as on a plain host.
const isolation = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

export const hostSite = (options) => host(site, options);

/** The peers' own hosts compress WebAssembly, so this one does. */
export const hostPeers = (options) =>
  host(new URL("node_modules/", import.meta.url), { headers: isolation, zipAll: true, ...options });

export const lessonPages = async () => (await readdir(site)).filter((file) => /^\d.*\.html$/.test(file)).sort();

export async function openStage() {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--enable-unsafe-swiftshader"],
  });
  const drawbookPage = await browser.newPage();
  await drawbookPage.goto((await hostSite()).url + (await lessonPages())[0], { waitUntil: "networkidle" });
  const peerPage = await browser.newPage();
  await peerPage.goto(`${(await hostPeers()).url}blank`);

  /** Runs `use` on a page with empty caches. */
  async function visit(use, options) {
    const context = await browser.newContext(options);
    try {
      return await use(await context.newPage());
    } finally {
      await context.close();
    }
  }
  return { browser, drawbookPage, peerPage, visit, close: () => browser.close() };
}

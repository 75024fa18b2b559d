// A static host that counts the bytes it sends, and can send them slowly.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const CHUNK = 32_768;
const texts = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".mjs": "text/javascript" };
const types = { ...texts, ".wasm": "application/wasm", ".svg": "image/svg+xml" };
const bodies = new Map();

async function load(file, zip) {
  if (!bodies.has(file.href)) {
    const bytes = await readFile(file);
    bodies.set(file.href, zip ? gzipSync(bytes) : bytes);
  }
  return bodies.get(file.href);
}

/** It gzips HTML, CSS and JavaScript, or with `zipAll` everything. All responses share one line of `megabits` a second. */
export async function host(root, { headers = {}, zipAll = false, megabits = Infinity } = {}) {
  let sent = 0;
  let lineFreeAt = 0;

  async function send(response, body) {
    for (let start = 0; start < body.length && !response.destroyed; start += CHUNK) {
      const chunk = body.subarray(start, start + CHUNK);
      // A timer that fires a little late does not lose the line that time.
      lineFreeAt = Math.max(lineFreeAt, performance.now() - 5) + (8 * chunk.length) / (1000 * megabits);
      if (lineFreeAt > performance.now()) await sleep(lineFreeAt - performance.now());
      response.write(chunk);
      sent += chunk.length;
    }
    response.end();
  }

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (pathname === "/blank") return response.writeHead(200, { ...headers, "Content-Type": "text/html" }).end();
    const kind = extname(pathname) || ".html";
    const zip = zipAll || kind in texts;
    const body = await load(new URL(`.${pathname.replace(/\/$/, "/index.html")}`, root), zip).catch(() => {});
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, {
      ...headers,
      "Content-Type": types[kind] ?? "application/octet-stream",
      "Content-Length": body.length,
      ...(zip && { "Content-Encoding": "gzip" }),
    });
    await send(response, request.method === "HEAD" ? [] : body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, sent: () => sent };
}

// The program colours code as the editor's parser does, so that nothing flickers when an editor replaces it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/python";
import { highlighter } from "../app/editor/highlighter.ts";

const decode = (html: string) => html.replaceAll("&lt;", "<").replaceAll("&amp;", "&");

/** One line for each piece that has a colour. Pieces that touch are joined. */
function coloured(pieces: [text: string, kind: string][]): string {
  const marked = pieces.map(([text, kind]) => (kind && kind !== "plain" ? `\n${kind}«${text}»${kind}` : text));
  return marked.join("").replace(/»(\w+)\n\1«/g, "");
}

test("every cell of the course has the editor's colours", () => {
  const pages = readdirSync("dist").filter((name) => name.endsWith(".html") && !name.startsWith("reference"));
  const html = pages.map((name) => readFileSync(`dist/${name}`, "utf8")).join("");
  const listings = [...html.matchAll(/<pre class="code"[^>]*><code>(.*?)<\/code>/gs)];
  assert.ok(listings.length > 200);
  for (const [, listing = ""] of listings) {
    const ours = [
      ...listing.replaceAll('<span class="line">', "").matchAll(/<span class="(\w+)">([^<]*)|(?:<\/span>|^)([^<]*)/g),
    ].map(([, kind = "", text, plain = ""]): [string, string] => [decode(text ?? plain), kind]);
    const code = ours.map(([text]) => text).join("");
    const theirs: [string, string][] = [];
    highlightCode(
      code,
      parser.parse(code),
      highlighter,
      (text, kind) => theirs.push([text, kind]),
      () => theirs.push(["\n", ""]),
    );
    assert.equal(coloured(ours), coloured(theirs));
  }
});

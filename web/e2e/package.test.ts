// The released program, as a teacher gets it: unpacked away from the repository, with neither Go nor Node on the path.
// ./build.sh has packaged it for this system.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { Cell, temporaryFolder, visit } from "./harness.ts";

const system = `${process.platform}-${process.arch === "x64" ? "amd64" : process.arch}`;
const archive = `drawbook-${system}.tar.gz`;
const folder = temporaryFolder();
const open = visit(join(folder, "course", "docs"));

test("the packaged program makes, builds and runs a course", async (t) => {
  const digest = createHash("sha256").update(readFileSync(`release/${archive}`));
  assert.ok(readFileSync("release/SHA256SUMS", "utf8").includes(`${digest.digest("hex")}  ${archive}\n`));

  execFileSync("tar", ["xzf", resolve("release", archive)], { cwd: folder });
  const licences = readFileSync(join(folder, "LICENSES.txt"), "utf8");
  for (const part of ["ebiten", "goldmark", "@codemirror/view", "SIL OPEN FONT LICENSE"]) {
    assert.ok(licences.includes(part), part);
  }
  for (const args of ["new course", "build course -o course/docs"]) {
    execFileSync(join(folder, "drawbook"), args.split(" "), { cwd: folder, env: {}, stdio: "pipe" });
  }

  const page = await open(t, "01-first-steps.html");
  const answer = "def doubles(n):\n    return np.mean(rng.integers(6, size=n) == 0)";
  assert.match(await new Cell(page, "doubles").run(answer), /^Right/);
  await page.locator("figure[data-painted=ebiten]").waitFor();
});

// Runs the programs in stan/ with the CmdStan that $CMDSTAN names. They are built once, into the user's cache.

import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const execute = promisify(execFile);
const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "drawbook", "stan");

// The options that Stan's guide recommends for speed.
const fastest = ["STAN_NO_RANGE_CHECKS=true", "STANCFLAGS=--O1"];

async function build(name, folder) {
  if (!process.env.CMDSTAN)
    throw new Error("set CMDSTAN to a CmdStan folder; activating conda-forge's cmdstan does that");
  const source = await readFile(new URL(`stan/${name}.stan`, import.meta.url), "utf8");
  const program = join(folder, name);
  await mkdir(folder, { recursive: true });
  if (source !== (await readFile(`${program}.stan`, "utf8").catch(() => "")))
    await writeFile(`${program}.stan`, source);
  await execute("make", ["-C", process.env.CMDSTAN, ...fastest, program]);
  return program;
}

async function inScratchFolder(work) {
  const folder = await mkdtemp(join(tmpdir(), "drawbook-stan-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Runs four chains, one after another. The time is Stan's own for warm-up and sampling, so loading is left out. */
async function sample(program, data, seed, folder) {
  const [input, output] = [join(folder, "data.json"), join(folder, "draws.csv")];
  await writeFile(input, JSON.stringify(data));
  const chains = [];
  let ms = 0;
  for (const id of [1, 2, 3, 4]) {
    await execute(program, [
      "sample",
      `id=${id}`,
      "random",
      `seed=${seed}`,
      "data",
      `file=${input}`,
      "output",
      `file=${output}`,
      "refresh=0",
    ]);
    const text = await readFile(output, "utf8");
    ms += 1000 * Number(text.match(/([\d.]+) seconds \(Total\)/)[1]);
    chains.push(
      text
        .split("\n")
        .filter((line) => line && !line.startsWith("#"))
        .map((line) => line.split(",")),
    );
  }
  const draws = (column) => chains.map(([names, ...rows]) => rows.map((row) => Number(row[names.indexOf(column)])));
  return { ms, draws };
}

const built = new Map();

/** Returns the milliseconds taken, and a function from a column's name to its draws by chain. */
export async function cmdStan(name, data, seed) {
  if (!built.has(name)) built.set(name, await build(name, cache));
  return inScratchFolder((folder) => sample(built.get(name), data, seed, folder));
}

/** Returns the milliseconds that it takes to build a program and run it. */
export function cmdStanFromScratch(name, data) {
  return inScratchFolder(async (folder) => {
    const start = performance.now();
    await sample(await build(name, folder), data, 1, folder);
    return performance.now() - start;
  });
}

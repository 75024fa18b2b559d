// The ways to run a case. Each gives the seconds that the work takes at each size, or nothing if it cannot express the case.

import { execFile, spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const PATIENCE_MS = 20_000;
const TOO_LONG = `it took over ${PATIENCE_MS / 1000} s`;
/** Work is repeated for this long, which is twenty ticks of a browser's clock. */
const BATCH_MS = 2;
/** A first call as short as this is mostly the cost of fresh memory and cold code, so it is not counted. */
const COLD_MS = 20;
/** A batch as short as this may be mostly one collection or one busy moment, so the best of three counts. */
const SHORT_MS = 50;

const MODULES = "bisect, collections, copy, fractions, functools, heapq, itertools, operator, random, statistics";

/** A script that prints the seconds at each size. `map` repeats the work, since the compiler might take over a loop. */
const script = ({ setup, work, once, sizes }) => `import ${MODULES}
def seconds(n):
    ${setup.join("\n").replaceAll("\n", "\n    ")}
    def batch(calls):
        start = time.perf_counter()
        any(map(lambda _: [${work}] is None, range(calls)))
        ${once ? "plt.show()" : ""}
        return time.perf_counter() - start
    calls, took = 1, batch(1)
    if took < ${once ? 0 : COLD_MS / 1000}:
        took = batch(1)
    while took < ${once ? 0 : BATCH_MS / 1000}:
        calls = int(calls * min(50, ${(1.2 * BATCH_MS) / 1000} / max(took, 1e-9))) + 1
        took = batch(calls)
    if took < ${once ? 0 : SHORT_MS / 1000}:
        took = min(took, batch(calls), batch(calls))
    return took / calls
print(list(map(seconds, [${sizes}])))`;

const lastLine = (stdout) => JSON.parse(stdout.trimEnd().split("\n").at(-1));

/** A case that reads a file gets one for each size. */
function filesOf({ work, sizes }) {
  const rows = (n) => Array.from({ length: n }, (_, i) => `${i},${Math.sin(i)},g${i % 9}\n`).join("");
  return Object.fromEntries(work.includes(".csv") ? sizes.map((n) => [`${n}.csv`, `id,x,label\n${rows(n)}`]) : []);
}

function writeAll(folder, files) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

/** Gives up on work that does not end; a reload ends its worker. */
async function patiently(page, work) {
  const finished = new AbortController();
  const result = await Promise.race([work, sleep(PATIENCE_MS, TOO_LONG, finished)]).finally(() => finished.abort());
  if (result !== TOO_LONG) return result;
  await page.reload();
  throw new Error(TOO_LONG);
}

export const cell = (page) => ({
  async time(one) {
    const run = ([source, files]) => window.drawbook.run(source, { files });
    const { stdout, error } = await patiently(page, page.evaluate(run, [script(one), filesOf(one)]));
    if (error) throw new Error(error.message);
    return lastLine(stdout);
  },
});

/** Runs in the page. The plain inputs follow their namesakes in inputs.py. */
async function timeCall([name, args, n, batchMs]) {
  const list = (length, item) => Array.from({ length }, (_, i) => item(i));
  const normal = () => Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());
  const matrix = (rows, columns) => list(rows, () => list(columns, normal));
  const side = Math.max(2, Math.floor(Math.sqrt(n)));
  const plain = {
    n: () => n,
    side: () => side,
    x: () => list(n, normal),
    y: () => list(n, normal),
    u: () => list(n, () => 0.01 + 0.98 * Math.random()),
    pos: () => list(n, () => 0.55 + 4.9 * Math.random()),
    k: () => list(n, () => Math.floor(10 * Math.random())),
    mask: () => list(n, () => Math.random() < 0.5),
    words: () => list(n, (i) => `w${(i * 7919) % n}`),
    M: () => matrix(side, side),
    tall: () => matrix(n >> 1, 2),
    chains: () => matrix(4, Math.max(4, n >> 2)),
  };
  if (!args.every((arg) => Object.hasOwn(plain, arg) || Number.isFinite(Number(arg)))) return undefined;
  const made = Object.fromEntries(args.map((arg) => [arg, plain[arg]?.() ?? Number(arg)]));
  const values = args.map((arg) => made[arg]);
  const start = performance.now();
  for (let calls = 1; ; calls++) {
    await window.drawbook.call(name, ...values);
    const took = performance.now() - start;
    if (took >= batchMs) return took / calls / 1000;
  }
}

export const call = (page) => ({
  async time({ text, once, sizes }) {
    const [, written, args] = text.match(/^((?:rng\.|math\.)?\w+|(?:np|stats|special)\.[\w.]+)\(([\w., ]+)\)$/) ?? [];
    if (!written || once) return undefined;
    const name = written.replace(/^(stats|special)\./, "scipy.$&");
    const times = [];
    for (const n of sizes)
      times.push(await patiently(page, page.evaluate(timeCall, [name, args.split(", "), n, BATCH_MS])));
    return times.includes(undefined) ? undefined : times;
  },
});

/** `drawbook run`, in a new process each time. */
export function command() {
  const program = fileURLToPath(new URL("../../../bin/drawbook", import.meta.url));
  const cwd = mkdtempSync(join(tmpdir(), "survey-"));
  return {
    async time(one) {
      writeAll(cwd, { "case.py": script(one), ...filesOf(one) });
      const options = { cwd, timeout: PATIENCE_MS, maxBuffer: 1 << 24 };
      const { stdout } = await promisify(execFile)(program, ["run", "case.py"], options).catch(({ stderr }) => {
        throw new Error(stderr.trim() || TOO_LONG);
      });
      return lastLine(stdout);
    },
    close: () => rmSync(cwd, { recursive: true }),
  };
}

/** Answers each script with what it prints, with "none" if it uses a name of ours, or with its error. */
const SERVER = `
import json, sys, warnings
warnings.simplefilter("ignore")
for request in sys.stdin:
    try:
        exec(json.loads(request), dict(globals()))
    except (NameError, AttributeError):
        print("none")
    except Exception as error:
        print(repr(error))
`;

/** CPython with NumPy, SciPy and pandas, on one thread. Without a Python that has them, there is no such engine. */
export function peer() {
  const python = process.env.PYTHON ?? "python3";
  if (spawnSync(python, ["-c", "import scipy, pandas"]).status !== 0) return undefined;
  const source = readFileSync(new URL("peers.py", import.meta.url), "utf8") + SERVER;
  const env = { ...process.env, OMP_NUM_THREADS: "1" };
  const cwd = mkdtempSync(join(tmpdir(), "survey-"));
  const child = spawn(python, ["-u", "-c", source], { stdio: ["pipe", "pipe", "inherit"], env, cwd });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async time(one) {
      if (one.once) return undefined;
      writeAll(cwd, filesOf(one));
      child.stdin.write(`${JSON.stringify(script(one))}\n`);
      const { value } = await lines.next();
      if (value === "none") return undefined;
      if (!value.startsWith("[")) throw new Error(value);
      return lastLine(value);
    },
    close() {
      child.stdin.end();
      rmSync(cwd, { recursive: true });
    },
  };
}

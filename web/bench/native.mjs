// Engines that run outside the browser. They take the same fields as those in engines.mjs.

import { spawn, spawnSync } from "node:child_process";
import { createInterface } from "node:readline";

/** Answers each line of code with its time in milliseconds, and the value that it left in `answer`. */
const SERVER = `
import json, math, sys, time
import numpy as np
scope = {"math": math, "np": np, "rng": np.random.default_rng(), "answer": None}
for line in sys.stdin:
    code = compile(json.loads(line), "work", "exec")
    start = time.perf_counter()
    exec(code, scope)
    print(json.dumps([1000 * (time.perf_counter() - start), scope["answer"]]), flush=True)
`;

const python = process.env.PYTHON ?? "python3";
let server;

function startServer() {
  const child = spawn(python, ["-c", SERVER], {
    stdio: ["pipe", "pipe", "inherit"],
    env: { ...process.env, OMP_NUM_THREADS: "1" },
  });
  return { child, lines: createInterface(child.stdout)[Symbol.asyncIterator]() };
}

async function ask(code) {
  server ??= startServer();
  server.child.stdin.write(`${JSON.stringify(code)}\n`);
  const { value, done } = await server.lines.next();
  if (!done) return JSON.parse(value);
  server = undefined;
  throw new Error("Python stopped");
}

export const hasPackage = (name) => spawnSync(python, ["-c", `import ${name}`]).status === 0;
export const hasNumPy = hasPackage("numpy");

/** Native NumPy, with `np` and `rng` ready. Without a Python that has it, there is no entrant. */
export function numpy({ setup = "", work, summary }) {
  if (!hasNumPy) return undefined;
  return async () => {
    await ask(setup);
    return {
      results: async () => (await ask(`${work}\nanswer = [float(number) for number in ${summary}]`))[1],
      cost: async () => (await ask(work))[0],
    };
  };
}

export function closeNative() {
  server?.child.stdin.end();
}

// Lends the kernel other cores, for the chains of a slow fit. The other side is wasm/kernel/helpers.go.

import type { Program } from "../assets.ts";
import { GoWorker, type WorkerEnded } from "../worker/go-worker.ts";

interface HelperMethods {
  /** A string says why it failed. */
  chain(task: Uint8Array): Uint8Array | string;
}

/**
 * Runs the tasks on copies of the kernel, which end with the work, or with the kernel if it is stopped.
 * A task that fails gives no bytes, and the kernel runs it by itself. That only looks slow, so the console is told.
 */
export async function runOnHelpers(
  program: Program,
  tasks: Uint8Array[],
  cores: number,
  progress: (task: number, steps: number) => void,
): Promise<Uint8Array[]> {
  const results: Uint8Array[] = [];
  const waiting = tasks.entries();
  async function help() {
    let current = 0;
    const helper = new GoWorker<HelperMethods, number>(program, undefined, (steps) => progress(current, steps));
    for (const [index, task] of waiting) {
      current = index;
      const result = await helper.request("chain", task).catch((cause: WorkerEnded) => cause.reason);
      if (typeof result === "string") console.error(`A helper failed, so the kernel runs its chain: ${result}`);
      results[index] = typeof result === "string" ? new Uint8Array() : result;
    }
    helper.close();
  }
  await Promise.all(Array.from({ length: cores }, help));
  return results;
}

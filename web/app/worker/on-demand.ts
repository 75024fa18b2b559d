import type { Program } from "../assets.ts";
import { GoWorker, type Request } from "./go-worker.ts";
import type { Surroundings } from "./messages.ts";

/** Makes requests that keep no state, of a worker that starts when first needed and is replaced when crashed or bloated. */
export function onDemand<Methods>(program: Program, surroundings?: Surroundings): Request<Methods> {
  let worker: GoWorker<Methods> | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  // One at a time, so that a request that crashes the worker takes no other with it.
  return (method, ...args) => {
    const result = queue.then(async () => {
      if (!worker || worker.ended) worker = new GoWorker(program, surroundings);
      const value = await worker.request(method, ...args);
      if (worker.bloated) worker.close();
      return value;
    });
    queue = result.catch(() => {});
    return result;
  };
}

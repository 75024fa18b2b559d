import { Kernel } from "./kernel.ts";

/** Makes requests that keep no state, of a kernel that starts when first needed and is replaced when crashed or bloated. */
export function onDemand(files: Record<string, string>): Kernel["request"] {
  let kernel: Kernel | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  // One at a time, so that a request that crashes the worker takes no other with it.
  return (method, ...args) => {
    const result = queue.then(async () => {
      if (!kernel || kernel.ended) kernel = new Kernel(files);
      const value = await kernel.request(method, ...args);
      if (kernel.bloated) kernel.close();
      return value;
    });
    queue = result.catch(() => {});
    return result;
  };
}

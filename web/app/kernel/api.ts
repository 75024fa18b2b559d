import { kernelProgram } from "../assets.ts";
import { WorkerEnded } from "../worker/go-worker.ts";
import { onDemand } from "../worker/on-demand.ts";
import type { Kernel, ScriptResult } from "./protocol.ts";
import { pack, unpack } from "./values.ts";

/** The `drawbook` global. It has a worker of its own, so that it neither waits for the cells nor ends with their Stop. */
export function createAPI(courseFiles: Record<string, string>) {
  const request = onDemand<Kernel>(kernelProgram, { files: courseFiles, student: "" });
  return {
    async run(source: string, options?: { files?: Record<string, string | Uint8Array> }): Promise<ScriptResult> {
      if (typeof source !== "string") throw new TypeError("drawbook.run takes the code as a string");
      const files = { ...options?.files };
      for (const [name, content] of Object.entries(files)) {
        if (typeof content !== "string" && !(content instanceof Uint8Array)) {
          throw new TypeError(`the file "${name}" must be a string or a Uint8Array`);
        }
      }
      try {
        return await request("script", source, files);
      } catch (cause) {
        if (!(cause instanceof WorkerEnded && cause.reason === "crashed")) throw cause;
        return { stdout: "", error: { line: 0, column: 0, message: cause.message } };
      }
    },

    async call(name: string, ...args: unknown[]): Promise<unknown> {
      if (typeof name !== "string") throw new TypeError("drawbook.call takes the name of a function first");
      const { value, error } = await request("call", name, pack(args));
      if (error) throw new Error(error.message);
      return unpack(value);
    },
  };
}

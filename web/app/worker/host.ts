// The inside of a worker: hosts a Go program built on wasm/bridge, and answers requests one at a time, in order.

import type { FromWorker, Surroundings, ToWorker } from "./messages.ts";

type Methods = Record<string, (...args: unknown[]) => unknown>;

export interface Additions {
  /** Functions that Go finds on the global `host`. */
  services(surroundings: Surroundings): object;
  imports?(exports: () => WebAssembly.Exports): WebAssembly.Imports;
}

const send = (message: FromWorker) => postMessage(message);
const crash = (cause: unknown) => send({ kind: "crashed", detail: String(cause) });

async function start(module: WebAssembly.Module, surroundings: Surroundings, additions: Additions) {
  const methods: Methods = {};
  const report = (report: unknown) => send({ kind: "report", report });
  Object.assign(globalThis, { host: { methods, report, ...additions.services(surroundings) } });
  const go = new Go();
  const imports = { ...go.importObject, ...additions.imports?.(() => instance.exports) };
  const instance: WebAssembly.Instance = await WebAssembly.instantiate(module, imports);
  go.run(instance).catch(crash);
  return { methods, memory: instance.exports.mem as WebAssembly.Memory };
}

export function hostProgram(additions: Additions): void {
  let program: ReturnType<typeof start>;
  self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
    if (data.kind === "start") {
      program = start(data.module, data, additions);
      return;
    }
    try {
      const { methods, memory } = await program;
      const value = methods[data.method]?.(...data.args);
      // Go's glue returns nothing when the program dies during a call.
      if (value === undefined) throw new Error("the program exited");
      send({ kind: "reply", value, memoryBytes: memory.buffer.byteLength });
    } catch (cause) {
      crash(cause);
    }
  };
}

// Hosts wasm/kernel. It answers requests one at a time, in order.

import { compiledImports } from "../compiled.ts";
import type { FromWorker, ToWorker } from "./protocol.ts";

type Exported = Record<string, (...args: unknown[]) => unknown>;

const send = (message: FromWorker) => postMessage(message);

/** Returns a file's bytes, null if the course has no such file, or why it did not arrive. */
function readFile(url: string | undefined): Uint8Array | string | null {
  if (url === undefined) return null;
  // A running cell cannot wait for a promise.
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return "no connection";
  }
  return request.status === 200 ? new Uint8Array(request.response) : `HTTP ${request.status}`;
}

async function start(module: WebAssembly.Module, files: Map<string, string>) {
  const methods: Exported = {};
  Object.assign(globalThis, { host: { methods, report: send, readFile: (name: string) => readFile(files.get(name)) } });
  const go = new Go();
  const compiled = compiledImports(() => instance.exports);
  const instance: WebAssembly.Instance = await WebAssembly.instantiate(module, { ...go.importObject, compiled });
  go.run(instance).catch(crash);
  return { methods, memory: instance.exports.mem as WebAssembly.Memory };
}

function crash(cause: unknown) {
  send({ kind: "crashed", detail: String(cause) });
}

let kernel: ReturnType<typeof start>;

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "start") {
    kernel = start(data.module, new Map(Object.entries(data.files)));
    return;
  }
  try {
    const { methods, memory } = await kernel;
    const value = methods[data.method]?.(...data.args);
    // Go's glue returns nothing when the program dies during a call.
    if (value === undefined) throw new Error("the kernel exited");
    send({ kind: "reply", value, memoryBytes: memory.buffer.byteLength });
  } catch (cause) {
    crash(cause);
  }
};

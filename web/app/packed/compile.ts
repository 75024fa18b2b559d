import { startWorker } from "../worker/start.ts";

/** The bundle of ./worker.ts, filled in by the build. */
declare const UNPACKER: string;

/** The next bytes of a packed program, or nothing at its end. Safari cannot hand a whole stream to a worker. */
export type Piece = Uint8Array | undefined;

export type Compiled = { module: WebAssembly.Module } | { failure: string; isInvalid: boolean };

async function feed(worker: Worker, packed: ReadableStream<Uint8Array>): Promise<void> {
  for (const reader = packed.getReader(); ; ) {
    const { done, value } = await reader.read();
    worker.postMessage(value satisfies Piece);
    if (done) return;
  }
}

/** Compiles a program, packed as web/build/make/packing.go does it, while it arrives. */
export async function compilePacked(download: Promise<Response>): Promise<WebAssembly.Module> {
  const worker = startWorker(UNPACKER, "unpacker");
  const compiled = await new Promise<Compiled>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    download.then(({ body }) => feed(worker, body as ReadableStream)).catch(reject);
  }).finally(() => worker.terminate());
  if ("module" in compiled) return compiled.module;
  throw new (compiled.isInvalid ? WebAssembly.CompileError : Error)(compiled.failure);
}

// The painter's worker. Ebiten runs one frame for each job and none in between,
// so an idle page costs nothing. Go's wasm_exec.js comes before this script.

import type { Images, Job, Reply, Request } from "./protocol.ts";
import { installDocument } from "./stand-in.ts";

declare const Go: new () => {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
};

const canvas = new OffscreenCanvas(1, 1);
let waiting: Job | undefined;
let nextFrame: (() => void) | undefined;
let ready = false;

function reply(message: Reply, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

function fail(reason: unknown): void {
  reply({ kind: "failed", reason: String(reason) });
}

function runFrame(): void {
  const frame = nextFrame;
  if (!frame || !waiting) return;
  nextFrame = undefined;
  frame();
}

const painterHost = {
  canvas,
  fail,
  take(): Job | undefined {
    const job = waiting;
    waiting = undefined;
    return job;
  },
  deliver(images: Images): void {
    // Reading from a lost context gives garbage, and the event comes later.
    const buffers = images.map((image) => image.buffer);
    if (canvas.getContext("webgl2")?.isContextLost()) fail("lost context");
    else reply({ kind: "painted", images }, buffers);
  },
};

async function start(module: WebAssembly.Module): Promise<void> {
  Object.assign(globalThis, { painterHost });
  installDocument(canvas, {
    contextLost: () => fail("lost context"),
    requestFrame(frame) {
      nextFrame = frame;
      if (!ready) reply({ kind: "ready" });
      ready = true;
      queueMicrotask(runFrame);
    },
  });
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  fail("the painter stopped");
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if ("module" in data) {
    start(data.module).catch(fail);
  } else {
    waiting = data.job;
    runFrame();
  }
});

import { kernelProgram } from "../assets.ts";
import type { FromWorker, Methods, Report, ToWorker } from "./protocol.ts";

/** Why a kernel will never answer. The message is for the learner. */
export class KernelEnded extends Error {
  constructor(
    readonly reason: "closed" | "crashed" | "unavailable",
    message = "",
  ) {
    super(message);
  }
}

// WebAssembly memory never shrinks, so a worker that has grown past this is worth replacing.
const bloatedBytes = 2 ** 30;

function unavailable(cause: unknown): KernelEnded {
  let message =
    "The program that runs the cells could not be downloaded. Check your connection, then run a cell again.";
  if (location.protocol === "file:") {
    message =
      "This page was opened from disk, so its cells cannot run. Put the folder on a web server, or use `drawbook serve`.";
  } else if (
    typeof WebAssembly === "undefined" ||
    typeof DecompressionStream === "undefined" ||
    cause instanceof WebAssembly.CompileError
  ) {
    message = "This browser cannot run the cells. You can read the page here, and run it in a newer browser.";
  }
  return new KernelEnded("unavailable", message);
}

/** One worker running wasm/kernel, from its start to its end. */
export class Kernel {
  ended?: KernelEnded;
  bloated = false;
  private worker?: Worker;
  private readonly started: Promise<void>;
  private readonly waiting: { resolve(value: unknown): void; reject(cause: KernelEnded): void }[] = [];

  /** files maps the names that cells may read to absolute URLs. */
  constructor(
    files: Record<string, string>,
    private readonly onReport?: (report: Report) => void,
  ) {
    this.started = this.start(files).catch((cause) => this.end(unavailable(cause)));
  }

  /** Rejects with KernelEnded if the kernel ends first. */
  request<M extends keyof Methods>(method: M, ...args: Parameters<Methods[M]>): Promise<ReturnType<Methods[M]>> {
    return new Promise((resolve, reject) => {
      if (this.ended) return reject(this.ended);
      this.waiting.push({ resolve: resolve as (value: unknown) => void, reject });
      void this.started.then(() => this.send({ kind: "request", method, args }));
    });
  }

  /** Takes effect at once for the page, though a spinning worker may take seconds to die. */
  close(): void {
    this.end(new KernelEnded("closed"));
  }

  private async start(files: Record<string, string>): Promise<void> {
    const [module, source] = await Promise.all([kernelProgram.module(), kernelProgram.workerSource()]);
    if (this.ended) return;
    // A blob worker inherits the page's Content-Security-Policy; one loaded by URL would not.
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    this.worker = new Worker(url, { name: "kernel" });
    URL.revokeObjectURL(url);
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.receive({ kind: "crashed", detail: event.message });
    };
    this.send({ kind: "start", module, files });
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private receive(message: FromWorker): void {
    if (this.ended) return;
    if (message.kind === "reply") {
      this.bloated = message.memoryBytes > bloatedBytes;
      this.waiting.shift()?.resolve(message.value);
    } else if (message.kind === "crashed") {
      console.debug(message.detail);
      const cause =
        "This code needed more memory, or deeper nesting, than the browser allows. Try it with fewer values.";
      this.end(new KernelEnded("crashed", cause));
    } else {
      this.onReport?.(message);
    }
  }

  private end(cause: KernelEnded): void {
    this.ended ??= cause;
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(this.ended);
  }
}

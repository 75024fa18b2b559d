// Owns the painter's worker: starts it, and replaces it when it fails.

import { startWorker } from "../worker/start.ts";
import type { Images, Job, Reply, Request } from "./protocol.ts";

/** Failures in a row, with no picture in between, before figures stay SVG. */
const mostFailures = 3;

export class Engine {
  /** False while a worker loads, and for good once the engine has given up. */
  ready = false;
  private worker: Promise<Worker | undefined> | undefined;
  private answer: (reply: Reply) => void = () => {};
  private failures = 0;
  private readonly loadModule: () => Promise<WebAssembly.Module>;
  private readonly workerSource: () => Promise<string>;

  constructor(loadModule: () => Promise<WebAssembly.Module>, workerSource: () => Promise<string>) {
    this.loadModule = loadModule;
    this.workerSource = workerSource;
  }

  /** Paints one job at a time. Resolves to nothing if Ebiten cannot run here. */
  async paint(job: Job): Promise<Images | undefined> {
    while (this.failures < mostFailures) {
      this.worker ??= this.start();
      const worker = await this.worker;
      const reply = worker && (await this.ask(worker, { job }));
      if (reply?.kind === "painted") {
        this.failures = 0;
        return reply.images;
      }
      this.worker = undefined;
      this.failures++;
    }
    return undefined;
  }

  private async start(): Promise<Worker | undefined> {
    if (!hasWebGL2()) return undefined;
    const loaded = await Promise.all([this.loadModule(), this.workerSource()]).catch(() => {});
    if (!loaded) return undefined;
    const [module, source] = loaded;
    const worker = startWorker(source, "painter");
    const receive = (reply: Reply) => {
      this.ready = reply.kind !== "failed";
      if (!this.ready) {
        worker.terminate();
        this.worker = undefined;
      }
      this.answer(reply);
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => receive(data);
    worker.onerror = (event) => receive({ kind: "failed", reason: event.message });
    const reply = await this.ask(worker, { module });
    return reply.kind === "ready" ? worker : undefined;
  }

  private ask(worker: Worker, request: Request): Promise<Reply> {
    return new Promise((resolve) => {
      this.answer = resolve;
      worker.postMessage(request);
    });
  }
}

/** Asked first, so that a browser without WebGL2 never downloads the painter. */
function hasWebGL2(): boolean {
  if (typeof OffscreenCanvas === "undefined") return false;
  const context = new OffscreenCanvas(1, 1).getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

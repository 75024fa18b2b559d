import type { Program } from "../assets.ts";
import type { FromWorker, Surroundings, ToWorker } from "./messages.ts";
import { startWorker } from "./start.ts";

/** Why a worker will never answer. The message is for the learner. */
export class WorkerEnded extends Error {
  constructor(
    readonly reason: "closed" | "crashed" | "unavailable",
    message = "",
  ) {
    super(message);
  }
}

// WebAssembly memory never shrinks, so a worker that has grown past this is worth replacing.
const bloatedBytes = 2 ** 30;

const crashed = "This needed more memory, or deeper nesting, than the browser allows. Try it with fewer values.";

// (module (func (result v128) (i8x16.splat (i32.const 0)))): compiled loops and models need SIMD.
const simdProbe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

const isTooOld = () => typeof WebAssembly === "undefined" || !WebAssembly.validate(new Uint8Array(simdProbe));

function whyUnavailable(cause: unknown): string {
  if (location.protocol === "file:") {
    return "This page was opened from disk, so its cells cannot run. To make it live, put its folder on a web server, or use “drawbook serve”.";
  }
  if (isTooOld() || cause instanceof WebAssembly.CompileError) {
    return "This browser cannot run the cells. You can read the page here, and run it in a newer browser.";
  }
  return "Part of this page could not be downloaded. Check your connection, then try again or reload the page.";
}

type Method<Methods, Name extends keyof Methods> = Extract<Methods[Name], (...args: never[]) => unknown>;

/** Calls one of a Go program's Methods. It rejects with WorkerEnded if the worker ends first. */
export type Request<Methods> = <Name extends keyof Methods & string>(
  method: Name,
  ...args: Parameters<Method<Methods, Name>>
) => Promise<ReturnType<Method<Methods, Name>>>;

/** One worker running a Go program, from its start to its end. */
export class GoWorker<Methods, Report = never> {
  ended?: WorkerEnded;
  bloated = false;
  private worker?: Worker;
  private readonly started: Promise<void>;
  private noteEnd = () => {};
  private readonly ending = new Promise<void>((resolve) => {
    this.noteEnd = resolve;
  });
  private readonly waiting: { resolve(value: never): void; reject(cause: WorkerEnded): void }[] = [];

  constructor(
    program: Program,
    surroundings: Surroundings | Promise<Surroundings> = { files: {}, student: "" },
    private readonly onReport?: (report: Report) => void,
  ) {
    this.started = this.start(program, surroundings).catch((cause) =>
      this.end(new WorkerEnded("unavailable", whyUnavailable(cause))),
    );
  }

  readonly request: Request<Methods> = (method, ...args) =>
    new Promise((resolve, reject) => {
      if (this.ended) return reject(this.ended);
      this.waiting.push({ resolve, reject });
      void this.started.then(() => this.send({ kind: "request", method, args }));
    });

  /** Waits for the program to arrive. It rejects with WorkerEnded if the worker ends first. */
  async arrival(): Promise<void> {
    await Promise.race([this.started, this.ending]);
    if (this.ended) throw this.ended;
  }

  /** Takes effect at once for the page, though a spinning worker may take seconds to die. */
  close(): void {
    this.end(new WorkerEnded("closed"));
  }

  private async start(program: Program, given: Surroundings | Promise<Surroundings>): Promise<void> {
    if (isTooOld()) throw new Error("no WebAssembly SIMD");
    const [module, source, surroundings] = await Promise.all([
      program.module(),
      program.workerSource().then((source) => this.open(source, program.name)),
      given,
    ]);
    this.send({ kind: "start", module, source, ...surroundings });
  }

  /** The worker gets ready while its program is still on the way. */
  private open(source: string, name: string): string {
    if (this.ended) return source;
    this.worker = startWorker(source, name);
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.receive({ kind: "crashed", detail: event.message });
    };
    return source;
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private receive(message: FromWorker): void {
    if (this.ended) return;
    if (message.kind === "reply") {
      this.bloated = message.memoryBytes > bloatedBytes;
      this.waiting.shift()?.resolve(message.value as never);
    } else if (message.kind === "crashed") {
      console.debug(message.detail);
      this.end(new WorkerEnded("crashed", crashed));
    } else {
      this.onReport?.(message.report as Report);
    }
  }

  private end(cause: WorkerEnded): void {
    this.ended ??= cause;
    this.noteEnd();
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(this.ended);
  }
}

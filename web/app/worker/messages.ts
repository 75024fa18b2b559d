// What passes between the page and a worker that hosts a Go program.

/** What a Go program may ask of its worker. */
export interface Surroundings {
  /** The files that cells may read, by name: an absolute URL, or the content. */
  files: Record<string, string | Blob>;
  student: string;
}

/** A worker is told its own program, so that it can start more of its kind. */
export interface Start extends Surroundings {
  kind: "start";
  module: WebAssembly.Module;
  source: string;
}

export type ToWorker = Start | { kind: "request"; method: string; args: unknown[] };

export type FromWorker =
  | { kind: "report"; report: unknown }
  | { kind: "reply"; value: unknown; memoryBytes: number }
  | { kind: "crashed"; detail: string };

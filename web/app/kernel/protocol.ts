// What passes between the page, the kernel's worker and wasm/kernel.

export interface CellInput {
  id: string;
  source: string;
  /** How many times "New sample" has rerolled the cell's draws. */
  sample: number;
  /** A cell that was stopped takes no part until it is edited or run again. */
  skip: boolean;
}

/** One output, as HTML that the kernel has escaped. A figure also has a scene. */
export interface Part {
  html: string;
  scene?: Uint8Array;
}

export interface Failure {
  line: number;
  column: number;
  message: string;
}

export interface CellResult {
  parts: Part[];
  /** The line that failed, if one did. Its message is the last part. */
  errorLine: number | null;
  random: boolean;
}

export interface ScriptResult {
  stdout: string;
  error: Failure | null;
}

/** The functions that wasm/kernel exports. */
export interface Methods {
  run(cells: CellInput[], force: string): null;
  /** The static form of a figure. */
  svg(scene: Uint8Array): string;
  script(source: string, files: Record<string, string | Uint8Array>): ScriptResult;
  call(name: string, args: unknown[]): { value: unknown; error: Failure | null };
}

/** What the kernel says during `run`. */
export type Report =
  | { kind: "started"; id: string }
  | { kind: "progress"; id: string; html: string }
  | { kind: "finished"; id: string; result: CellResult };

export type ToWorker =
  | { kind: "start"; module: WebAssembly.Module; files: Record<string, string> }
  | { kind: "request"; method: keyof Methods; args: unknown[] };

export type FromWorker =
  Report | { kind: "reply"; value: unknown; memoryBytes: number } | { kind: "crashed"; detail: string };

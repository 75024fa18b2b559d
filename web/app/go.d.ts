/** Go's runtime glue, wasm_exec.js, which the build puts before each worker's script. */
declare class Go {
  importObject: WebAssembly.Imports;
  /** Settles when the program exits. */
  run(instance: WebAssembly.Instance): Promise<void>;
}

// Each engine makes an entrant (see measure.mjs) from code in its own language:
//
//   work     what is timed, from the page, as one call into the engine
//   summary  an expression for the list of numbers to check, evaluated after the work
//   setup    run once beforehand and not timed (Drawbook has none: each run has a fresh scope)
//   files    a function giving text files by name, which the work can open

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** `engine` is a handle to an object in the page, with `run(code)` and `numbers(code)`. */
function entrant(engine, work, summarised) {
  return {
    results: () => engine.evaluate((engine, code) => engine.numbers(code), summarised),
    cost: () =>
      engine.evaluate(async (engine, code) => {
        const start = performance.now();
        await engine.run(code);
        return performance.now() - start;
      }, work),
  };
}

const noFiles = () => ({});

export function drawbook({ work, summary, files = noFiles }) {
  return async ({ drawbookPage }) => {
    const engine = await drawbookPage.evaluateHandle((files) => {
      async function run(code) {
        const { stdout, error } = await window.drawbook.run(code, { files });
        if (error) throw new Error(`line ${error.line}: ${error.message}`);
        return stdout;
      }
      return { run, numbers: async (code) => (await run(code)).trim().split("\n").at(-1).split(" ").map(Number) };
    }, files());
    return entrant(engine, work, `${work}\nprint(*[float(number) for number in ${summary}])`);
  };
}

export function webR({ setup = "", work, summary, files = noFiles }) {
  return async ({ peerPage }) => {
    const engine = await peerPage.evaluateHandle(
      async ([setup, files]) => {
        const { WebR } = await import("/webr/dist/webr.js");
        window.r ??= new WebR({ baseUrl: `${location.origin}/webr/dist/` });
        const { r } = window;
        await r.init();
        for (const [name, text] of Object.entries(files)) await r.FS.writeFile(name, new TextEncoder().encode(text));
        // Capturing output would add to R's time.
        const run = (code) =>
          r.evalRVoid(code, { captureStreams: false, captureConditions: false, captureGraphics: false });
        await run(setup);
        return { run, numbers: (code) => r.evalRRaw(code, "number[]") };
      },
      [setup, files()],
    );
    return entrant(engine, work, `${work}\nas.numeric(${summary})`);
  };
}

/** Plain CPython: the npm package has no NumPy. */
export function pyodide({ setup = "", work, summary }) {
  return async ({ peerPage }) => {
    const engine = await peerPage.evaluateHandle(async (setup) => {
      const { loadPyodide } = await import("/pyodide/pyodide.mjs");
      window.python ??= await loadPyodide();
      const run = (code) => window.python.runPython(code);
      run(setup);
      return { run, numbers: (code) => run(code).toJs() };
    }, setup);
    return entrant(engine, work, `${work}\n[float(number) for number in ${summary}]`);
  };
}

/** JavaScript. `setup` may import packages. `work` is a function's body; `summary` sees its value as `result`. */
export function script({ setup = "", work, summary }) {
  return async ({ peerPage }) => {
    const contents = `${setup}
      export function run() { ${work} }
      export function numbers() { const result = run(); return ${summary}; }`;
    const resolveDir = fileURLToPath(new URL(".", import.meta.url));
    const { outputFiles } = await build({ stdin: { contents, resolveDir }, bundle: true, format: "esm", write: false });
    const engine = await peerPage.evaluateHandle(
      (source) => import(URL.createObjectURL(new Blob([source], { type: "text/javascript" }))),
      outputFiles[0].text,
    );
    return entrant(engine);
  };
}

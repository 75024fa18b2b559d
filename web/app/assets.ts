// Downloads what lies beside the page's script: chiefly the programs that it runs in workers.

import { compilePacked } from "./packed/compile.ts";
import { course } from "./page/course.ts";

type Name = "kernel" | "painter" | "scribe";

export type Program = ReturnType<typeof program>;

/** File names beside this script, filled in by the build. */
declare const PROGRAMS: Record<Name, { wasm: string; worker: string }>;

const here = (document.currentScript as HTMLScriptElement).src;

/** Downloads that the page's head has begun, by address; see web/site/page.go. Each can be read once. */
declare const begun: Map<string, Promise<Response | undefined>>;

export async function download(name: string): Promise<Response> {
  const address = course.assets?.[name] ?? new URL(name, here).href;
  const early = begun.get(address);
  begun.delete(address);
  const response = (await early) ?? (await fetch(address));
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response;
}

/** Remembers a success. After a failure the next call tries again. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

function program(name: Name) {
  return {
    name,
    module: once(() => compilePacked(download(PROGRAMS[name].wasm))),
    workerSource: once(async () => (await download(PROGRAMS[name].worker)).text()),
  };
}

export const kernelProgram = program("kernel");
export const painterProgram = program("painter");
export const scribeProgram = program("scribe");

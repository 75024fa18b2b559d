// A dropped Python file may be a module, to keep with the data, or a script, to open as a notebook.

import { course } from "../page/course.ts";
import { isWorkFile } from "./exchange.ts";
import { readFiles } from "./files.ts";
import type { Store } from "./store.ts";

export const isPython = (name: string) => name.endsWith(".py");

/** The file of each module that the code imports or runs. */
function importsOf(code: string): string[] {
  const statements = code.matchAll(/(?:^|[;:])[ \t]*(?:from[ \t]+(\S+)[ \t]+import\b|import[ \t]+([^#;\n]+))/gm);
  const names = [...statements].flatMap(([, from, list]) => (from ?? list ?? "").split(","));
  const run = [...code.matchAll(/^[ \t]*%run +(?:-i +)?["']?(?:\.\/)?(.+?)(?:\.py)?["']? *$/gm)].map(
    ([, name]) => name,
  );
  return [...names.map((name) => name.trim().split(/\s/)[0]), ...run].map((name) => `${name}.py`);
}

/** Those that come with a notebook, that something imports, or that the page has already. */
export async function modulesAmong(files: File[], cells: string[], store: Store): Promise<File[]> {
  const scripts = files.filter(({ name }) => isPython(name));
  if (scripts.length === 0 || files.some((file) => isWorkFile(file) && !isPython(file.name))) return scripts;
  const stored = Object.entries(await readFiles(store)).filter(([name]) => isPython(name));
  const blobs = [...scripts, ...stored.map(([, content]) => new Blob([content]))];
  const imported = [...cells, ...(await Promise.all(blobs.map((blob) => blob.text())))].flatMap(importsOf);
  const known = [...imported, ...stored.map(([name]) => name), ...Object.keys(course.files)];
  return scripts.filter(({ name }) => known.includes(name));
}

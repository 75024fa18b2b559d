// Work on its way out of the browser, or into it: as a link or as a file.

import { library } from "../editor/library.ts";
import { course } from "../page/course.ts";
import { saveFile } from "../page/save-file.ts";
import type { Sheet } from "../sheet.ts";
import { addressOf, storeCopy } from "./copies.ts";
import { readFiles } from "./files.ts";
import { scribe, unwrap } from "./scribe.ts";
import { type Store, whole } from "./store.ts";

/** A fragment never reaches a server. */
const linkMark = "#work=";

/** Firefox's limit on an address. */
const maxLinkLength = 2 ** 20;

async function write(sheet: Sheet, format: "md" | "ipynb" | "link"): Promise<string> {
  return scribe("write", format, JSON.stringify(sheet.work()), await readFiles(sheet.store));
}

export async function makeLink(sheet: Sheet): Promise<string> {
  const link = location.origin + location.pathname + linkMark + (await write(sheet, "link"));
  if (link.length > maxLinkLength) throw new Error("this work is too large for a link; download it as a file");
  return link;
}

export async function downloadWork(sheet: Sheet, format: "md" | "ipynb"): Promise<void> {
  const name = [sheet.isNotebook ? sheet.work().title : course.page, sheet.student].filter(Boolean).join(" ");
  saveFile(new Blob([await write(sheet, format)], { type: "application/octet-stream" }), `${name}.${format}`);
}

/** One sentence for each code cell that uses names that only Drawbook has. */
export async function jupyterWarnings(sheet: Sheet): Promise<string[]> {
  const work = sheet.work();
  const ours = (await library()).filter((entry) => entry.notInJupyter).map(({ prefix, name }) => prefix + name);
  const uses: string[][] = JSON.parse(await scribe("uses", JSON.stringify(work), ours));
  return uses
    .filter((_, i) => work.cells?.[i]?.kind === "code")
    .flatMap((names, i) => (names.length > 0 ? [`Code cell ${i + 1} uses ${names.join(", ")}.`] : []));
}

export const isWorkFile = (file: File) => /\.(md|qmd|markdown|ipynb|py)$/i.test(file.name);

export async function openFile(file: File): Promise<void> {
  // One byte past core/work's limit is enough for it to refuse the file.
  const start = new Uint8Array(await file.slice(0, 64 * 2 ** 20 + 1).arrayBuffer());
  const { work, files } = unwrap(await scribe("read", file.name, start));
  const copy = await storeCopy({ ...work, title: work.title ?? file.name.replace(/\.\w+$/, "") }, files);
  if (copy.unsaved.size > 0) throw new Error("this browser's storage is full or turned off");
  location.href = addressOf(copy);
}

export const hasLink = () => location.hash.startsWith(linkMark);

/** Stores the work in the page's address. It returns nothing if that belongs on another page, which then opens. */
export async function openLink(): Promise<Store | undefined> {
  const { work, files } = unwrap(await scribe("readLink", location.hash.slice(linkMark.length)));
  const copy = await storeCopy(work, files);
  if ((copy.get(whole, "lesson") ?? "notebook") !== course.page) {
    location.replace(addressOf(copy));
    return undefined;
  }
  // While the copy is only in memory, a reload needs the link.
  if (copy.unsaved.size === 0) history.replaceState(null, "", addressOf(copy));
  return copy;
}

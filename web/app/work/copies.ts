// Notebooks, and copies of work that came from a link or a file. Each has a store and an address of its own,
// so opening one never touches what the reader has done.

import { course, pageAddress } from "../page/course.ts";
import { addFile, fileNames, removeFile } from "./files.ts";
import type { Files, Work } from "./scribe.ts";
import { allStores, newID, Store, whole } from "./store.ts";

const prefix = "work/";

export const lessonStoreName = (page: string) => `lesson/${page}`;
export const lessonStore = (page: string) => new Store(lessonStoreName(page));
export const copyStore = (id: string) => new Store(prefix + id);
export const isCopy = (store: Store) => store.name.startsWith(prefix);

export function allCopies(): Store[] {
  return [...allStores().values()].filter(isCopy);
}

export function addressOf(copy: Store): string {
  const page = pageAddress(copy.get(whole, "lesson") ?? "notebook");
  return `${page}?work=${encodeURIComponent(copy.name.slice(prefix.length))}`;
}

export function titleOf(copy: Store): string {
  return copy.get(whole, "title") ?? "Untitled notebook";
}

/** Gives a notebook that is empty its first cell. */
export function begin(notebook: Store): Store {
  if (notebook.ids().length === 0) notebook.set("_first", "place", { kind: "code", after: "", order: 0 });
  return notebook;
}

export const newNotebook = () => begin(copyStore(newID()));

/** Work on a lesson that this course lacks becomes a notebook. */
export const lessonOf = ({ lesson }: Work) => (lesson && course.lessons.includes(lesson) ? lesson : undefined);

/** Stores work as a new copy. */
export async function storeCopy(work: Work, files: Files): Promise<Store> {
  const copy = copyStore(newID());
  const lesson = lessonOf(work);
  copy.set(whole, "lesson", lesson);
  copy.set(whole, "title", work.title);
  copy.set(whole, "student", work.student ?? "");
  let after = "";
  for (const [order, { id, kind, source, sample, controls, own }] of (work.cells ?? []).entries()) {
    copy.set(id, "source", source ?? "");
    copy.set(id, "sample", sample);
    copy.set(id, "controls", controls);
    if (own || !lesson || kind === "text")
      copy.set(id, "place", { kind: kind === "code" ? "code" : "text", after, order });
    else if (kind === "code") after = id;
  }
  for (const [name, content] of Object.entries(files)) await addFile(copy, name, new Blob([content]));
  return copy;
}

export async function removeCopy(copy: Store): Promise<void> {
  for (const name of fileNames(copy)) await removeFile(copy, name);
  for (const id of [...copy.ids(), whole]) copy.remove(id);
}

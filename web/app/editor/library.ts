// What cells can call, as web/site/help.go describes it. It is fetched when an editor first needs it.

import { download, once } from "../assets.ts";
import { course } from "../page/course.ts";
import { element } from "../page/element.ts";

export interface Entry {
  /** What stands before the name: "np.", "list." or "". */
  prefix: string;
  name: string;
  /** With their brackets; a property or a constant has none. */
  parameters?: string;
  /** Escaped by the site generator. */
  helpHTML?: string;
  /** It belongs to a kind of value, so any expression may stand before it. */
  member?: boolean;
  notInJupyter?: boolean;
}

export const library = once(async (): Promise<Entry[]> => (await download(course.help)).json());

/** Splits `a.b.c` into what may follow `a.b.`, and `c`. Without types, an unknown owner could have any member. */
export function candidates(entries: Entry[], path: string): [Entry[], string] {
  const name = path.slice(path.lastIndexOf(".") + 1);
  const prefix = path.slice(0, path.length - name.length);
  const isGlobal = entries.some((entry) => entry.prefix === "" && prefix.startsWith(`${entry.name}.`));
  const exact = entries.filter((entry) => entry.prefix === prefix && (isGlobal || !entry.member));
  return [exact.length > 0 ? exact : entries.filter((entry) => entry.member), name];
}

export function lookUp(entries: Entry[], path: string): Entry[] {
  const [found, name] = candidates(entries, path);
  return found.filter((entry) => entry.name === name && entry.helpHTML);
}

export function describe(entries: Entry[]): HTMLElement {
  const box = element("div", "help");
  for (const { prefix, name, parameters = "", helpHTML = "" } of entries.slice(0, 3)) {
    const help = element("p", "");
    help.innerHTML = helpHTML;
    box.append(element("p", "signature", element("span", "callee", prefix + name), parameters), help);
  }
  return box;
}

// Run by the site generator under goja, not by the page.

import { highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/python";
import temml from "temml";
import { highlighter } from "./cell/highlighter.ts";

/** Returns MathML, or throws what is wrong with the TeX. `macros` keeps a lesson's \gdef definitions. */
export function maths(tex: string, displayMode: boolean, macros: Record<string, unknown>): string {
  return temml.renderToString(tex, { displayMode, macros, throwOnError: true, wrap: "tex" });
}

/** Splits Python into pieces, each with the classes that the editor would give it. */
export function highlight(code: string, piece: (text: string, classes: string) => void, lineEnd: () => void): void {
  highlightCode(code, parser.parse(code), highlighter, piece, lineEnd);
}

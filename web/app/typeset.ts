// Turns maths and code into HTML. The site generator runs this under goja, and the scribe in its worker.

import { highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/python";
import temml from "temml";
import { highlighter } from "./editor/highlighter.ts";

/** Mends two things that browsers set worse than TeX does. */
function evenOut(mathML: string): string {
  return (
    mathML
      // The sign of a root hangs from the top of its content, so over a short letter it would sink below the line.
      .replace(/<msqrt>/g, '<msqrt><mspace height="0.76em"></mspace>')
      // MathML counts text as space, so a row of text and an operator would pass for the operator and lose its gaps.
      .replace(/<mrow><mtext[^<]*<\/mtext>(?=<mo\b)/g, "$&<mi></mi>")
  );
}

/** `macros` keeps one text's \gdef definitions. Nothing is thrown, since that would unwind through Go. */
export function maths(
  tex: string,
  displayMode: boolean,
  macros: Record<string, unknown>,
): { html: string; error: string } {
  try {
    const html = temml.renderToString(tex, { displayMode, macros, throwOnError: true, wrap: "tex" });
    return { html: evenOut(html), error: "" };
  } catch (cause) {
    const [words = ""] = (cause as Error).message.split(" at position ");
    return { html: "", error: words.replace(/\s+/g, " ").trim() || "it is not valid TeX" };
  }
}

/** Returns Python as lines with the classes that the editor would give them. Their text is exactly the code. */
export function highlight(code: string): string {
  let html = "";
  const piece = (text: string, classes: string) => {
    const escaped = text.replace(/&/g, "&amp;").replace(/</g, "&lt;");
    html += classes ? `<span class="${classes}">${escaped}</span>` : escaped;
  };
  highlightCode(code, parser.parse(code), highlighter, piece, () => {
    html += '</span>\n<span class="line">';
  });
  return `<span class="line">${html}</span>`;
}

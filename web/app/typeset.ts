// Turns maths into MathML. The site generator runs this under goja, and the scribe in its worker.

import temml from "temml";

/** Mends three things that browsers set worse than TeX does. */
function evenOut(mathML: string): string {
  return (
    mathML
      // The sign of a root hangs from the top of its content, so over a short letter it would sink below the line.
      .replace(/<msqrt>/g, '<msqrt><mspace height="0.76em"></mspace>')
      // MathML counts text as space, so a row of text and an operator would pass for the operator and lose its gaps.
      .replace(/<mrow><mtext[^<]*<\/mtext>(?=<mo\b)/g, "$&<mi></mi>")
      // So would a relation that follows the & of an alignment, which MathML takes for a prefix.
      .replace(/<\/mtd><mtd class="tml-left" style="padding-left:0em[^>]*><mrow>(?=<mo>)/g, "$&<mi></mi>")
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

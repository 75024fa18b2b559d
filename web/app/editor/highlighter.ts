import { tagHighlighter, tags } from "@lezer/highlight";

/** Colours both the editor and the static code, so that one can replace the other unseen. */
export const highlighter = tagHighlighter([
  { tag: tags.keyword, class: "keyword" },
  { tag: [tags.number, tags.bool, tags.null], class: "number" },
  { tag: [tags.string, tags.escape], class: "string" },
  { tag: tags.comment, class: "comment" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.className], class: "callee" },
]);

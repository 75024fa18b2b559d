import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import type { Failure } from "../kernel/protocol.ts";

export const setFailure = StateEffect.define<Failure | null>();

/** Tints the line that failed and underlines the word at fault, until the next edit. */
export const errorMark = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((effect) => effect.is(setFailure));
    if (!effect) return docChanged ? Decoration.none : marks;
    return Decoration.set(effect.value ? marksFor(effect.value, newDoc) : []);
  },
  provide: (field) => EditorView.decorations.from(field),
});

function marksFor({ line: number, column, message }: Failure, text: Text): Range<Decoration>[] {
  if (number < 1 || number > text.lines) return [];
  const line = text.line(number);
  const marks = [Decoration.line({ class: "failed" }).range(line.from)];
  // Columns count code points. An error past the end of the line belongs to its last character.
  const characters = [...line.text];
  const start = characters.slice(0, Math.max(0, Math.min(column, characters.length) - 1)).join("").length;
  const word = /^(?:[\p{L}\p{N}_]+|.)/u.exec(line.text.slice(start))?.[0];
  if (!word) return marks;
  const underline = Decoration.mark({ class: "at-fault", attributes: { title: message } });
  return [...marks, underline.range(line.from + start, line.from + start + word.length)];
}

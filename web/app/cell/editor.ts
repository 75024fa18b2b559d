import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { highlighter } from "./highlighter.ts";

const setErrorLine = StateEffect.define<number | null>();

const errorLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((effect) => effect.is(setErrorLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value || effect.value > newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "failed" }).range(newDoc.line(effect.value).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Tab indents once the learner has begun to edit. Until then, and after Escape, it moves on through the page. */
function tabWithoutTrap() {
  let editing = false;
  return [
    EditorView.domEventObservers({
      blur() {
        editing = false;
      },
      mousedown() {
        editing = true;
      },
      keydown({ key, shiftKey }) {
        if (key !== "Tab" && key !== "Shift" && !(shiftKey && key === "Enter")) editing = key !== "Escape";
      },
    }),
    keymap.of([
      { key: "Tab", run: (view) => editing && indentMore(view), shift: (view) => editing && indentLess(view) },
    ]),
  ];
}

export class Editor {
  private readonly view: EditorView;

  /** Takes the place of the static code in `listing`. */
  constructor(listing: HTMLElement, label: string, events: { run(): void; change(): void }) {
    const run = () => {
      events.run();
      return true;
    };
    this.view = new EditorView({
      doc: listing.textContent ?? "",
      extensions: [
        keymap.of([{ key: "Shift-Enter", run }, { key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap]),
        tabWithoutTrap(),
        history(),
        lineNumbers(),
        pythonLanguage,
        syntaxHighlighting(highlighter),
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        errorLine,
        EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": "page:keys", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && events.change()),
      ],
    });
    listing.replaceWith(this.view.dom);
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Replaces the text as one step, which the editor's own undo reverses. */
  set text(text: string) {
    if (text === this.text) return;
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  markError(line: number | null): void {
    if (line !== null || this.view.state.field(errorLine).size > 0)
      this.view.dispatch({ effects: setErrorLine.of(line) });
  }
}

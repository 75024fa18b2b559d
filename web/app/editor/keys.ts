import {
  acceptCompletion,
  completionStatus,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { indentLess, indentMore } from "@codemirror/commands";
import { Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

/** Jupyter's keys that run a cell. */
export type RunKey = "Shift-Enter" | "Mod-Enter" | "Alt-Enter";

export function runKeyOf({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): RunKey | undefined {
  if (key !== "Enter") return undefined;
  if (ctrlKey || metaKey) return "Mod-Enter";
  if (altKey) return "Alt-Enter";
  return shiftKey ? "Shift-Enter" : undefined;
}

/** No completion is chosen unasked, so that Enter always means a new line; Tab takes the first. */
function complete(view: EditorView): boolean {
  if (completionStatus(view.state) !== "active") return false;
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

/** Tab indents once the learner has begun to edit. Until then, and after Escape, it moves on through the page. */
export function keys(run: (key: RunKey) => void) {
  let editing = false;
  return Prec.highest([
    EditorView.domEventObservers({
      blur() {
        editing = false;
      },
      mousedown() {
        editing = true;
      },
      keydown(event) {
        if (event.key !== "Tab" && event.key !== "Shift" && !runKeyOf(event)) editing = event.key !== "Escape";
      },
    }),
    keymap.of([
      {
        key: "Tab",
        run: (view) => editing && (complete(view) || indentMore(view)),
        shift: (view) => editing && indentLess(view),
      },
    ]),
    EditorView.domEventHandlers({
      keydown(event) {
        const key = runKeyOf(event);
        if (key) run(key);
        return key !== undefined;
      },
    }),
  ]);
}

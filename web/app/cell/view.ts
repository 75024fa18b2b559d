import type { CellResult } from "../kernel/protocol.ts";
import { loadDraft, saveDraft, watchDraft } from "./drafts.ts";
import { Editor } from "./editor.ts";
import { Output } from "./output.ts";

type State = "static" | "running" | "done" | "error";

export interface Runner {
  run(view: CellView): void;
  stop(): void;
}

/** Brings to life one cell that the site generator wrote. */
export class CellView {
  readonly id: string;
  /** The author's code. */
  readonly original: string;
  sample = 0;
  private readonly editor: Editor;
  private readonly output: Output;
  /** The code that made the output. */
  private shown: string;
  private outdated = false;
  private beforeReset?: { source: string; sample: number };

  constructor(
    private readonly root: HTMLElement,
    private readonly runner: Runner,
  ) {
    const listing = this.part("pre.code");
    this.id = root.dataset.cell ?? "";
    this.original = this.shown = listing.textContent ?? "";
    this.output = new Output(this.part("[data-output]"));
    this.editor = new Editor(listing, `Code of ${root.getAttribute("aria-label")}`, {
      run: () => runner.run(this),
      change: () => {
        saveDraft(this.id, this.source === this.original ? null : this.source);
        this.refresh();
      },
    });
    const adopt = (draft: string | null) => {
      this.editor.text = draft ?? this.original;
    };
    adopt(loadDraft(this.id));
    watchDraft(this.id, adopt);

    this.button("run").onclick = () => runner.run(this);
    this.button("stop").onclick = () => runner.stop();
    this.button("sample").onclick = () => this.runWith(this.source, this.sample + 1);
    this.button("reset").onclick = () => this.reset();
    this.button("undo").onclick = () => this.undoReset();
  }

  get source(): string {
    return this.editor.text;
  }

  get state(): State {
    return this.root.dataset.state as State;
  }

  /** What a screen reader hears after a run. */
  summary(): string {
    const text = this.output.text;
    return this.state === "error" ? text.slice(-400) : `Finished. ${text.slice(0, 400)}`;
  }

  showRunning(): void {
    this.output.begin();
    this.enter("running");
  }

  showProgress(html: string): void {
    this.output.stream(html);
  }

  showResult(source: string, result: CellResult): void {
    this.shown = source;
    this.output.show(result.parts);
    this.editor.markError(source === this.source ? result.errorLine : null);
    // A failed run may have ended before its first draw.
    if (result.errorLine === null) this.offer("sample", result.random);
    this.enter(result.errorLine === null ? "done" : "error");
  }

  showHalted(title: string, cause: string): void {
    this.shown = this.source;
    this.output.halt(title, cause);
    this.editor.markError(null);
    this.enter("error");
  }

  showOutdated(): void {
    this.outdated = true;
    this.refresh();
  }

  private reset(): void {
    if (this.source !== this.original) this.beforeReset = { source: this.source, sample: this.sample };
    this.runWith(this.original, 0);
  }

  private undoReset(): void {
    if (this.beforeReset) this.runWith(this.beforeReset.source, this.beforeReset.sample);
  }

  private runWith(source: string, sample: number): void {
    this.editor.text = source;
    this.sample = sample;
    this.runner.run(this);
  }

  private enter(state: State): void {
    this.root.dataset.state = state;
    this.outdated = false;
    this.refresh();
  }

  private refresh(): void {
    const running = this.state === "running";
    const edited = this.source !== this.original;
    const behind = this.outdated || this.source !== this.shown;
    this.root.toggleAttribute("data-edited", edited);
    this.root.toggleAttribute("data-behind", behind && !running);
    this.part(".cell-status").textContent = running ? "Running…" : behind ? "Run to update" : edited ? "Edited" : "";
    this.offer("undo", this.beforeReset !== undefined && !edited);
    if (!running) this.moveFocusFrom("stop");
    this.button("stop").disabled = !running;
  }

  private offer(action: string, available: boolean): void {
    if (!available) this.moveFocusFrom(action);
    this.button(action).hidden = !available;
  }

  /** A button that goes away with the focus would send the keyboard back to the top of the page. */
  private moveFocusFrom(action: string): void {
    if (document.activeElement === this.button(action)) this.button("run").focus({ preventScroll: true });
  }

  private button(action: string): HTMLButtonElement {
    return this.part(`.cell-bar [data-action=${action}]`) as HTMLButtonElement;
  }

  private part(selector: string): HTMLElement {
    return this.root.querySelector(selector) as HTMLElement;
  }
}

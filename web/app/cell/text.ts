import { type RunKey, runKeyOf } from "../editor/keys.ts";
import { element, part } from "../page/element.ts";
import { type SavedCell, scribe } from "../work/scribe.ts";
import type { Store } from "../work/store.ts";

/** A learner's own Markdown: a box to write in, which gives way to the rendered text. */
export class TextCell {
  private readonly box: HTMLTextAreaElement;
  private readonly rendered: HTMLElement;
  private readonly toggle: HTMLElement;

  constructor(
    readonly root: HTMLElement,
    readonly id: string,
    private readonly store: Store,
    finished: (key: RunKey) => void,
  ) {
    this.box = part(root, "textarea");
    this.rendered = part(root, ".rendered");
    this.toggle = part(root, "[data-action=edit]");
    this.box.oninput = () => store.set(id, "source", this.box.value);
    this.box.onkeydown = (event) => {
      const key = runKeyOf(event);
      if (!key) return;
      event.preventDefault();
      this.finish();
      finished(key);
    };
    this.toggle.onclick = () => (this.box.hidden ? this.focus() : this.finish());
    this.rendered.ondblclick = () => this.focus();
    store.watch((changed, field, elsewhere) => changed === id && field === "source" && elsewhere && this.load());
    this.load();
    this.setEditing(this.box.value.trim() === "");
  }

  saved(): SavedCell {
    return { id: this.id, kind: "text", source: this.box.value };
  }

  focus(): void {
    this.setEditing(true);
    this.box.focus();
  }

  private load(): void {
    this.box.value = this.store.get(this.id, "source") ?? "";
    void this.render();
  }

  private finish(): void {
    this.toggle.focus();
    this.setEditing(false);
    void this.render();
  }

  private setEditing(editing: boolean): void {
    this.box.hidden = !editing;
    this.rendered.hidden = editing;
    this.toggle.textContent = editing ? "Done" : "Edit";
  }

  /** The plain text shows until the scribe answers, and stays if it cannot be loaded. */
  private async render(): Promise<void> {
    const source = this.box.value;
    this.rendered.replaceChildren(element("p", "unrendered", source));
    const html = source && (await scribe("render", source).catch(() => ""));
    if (html && source === this.box.value) this.rendered.innerHTML = html;
  }
}

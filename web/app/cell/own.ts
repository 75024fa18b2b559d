import { button, element, fromTemplate, part } from "../page/element.ts";
import { announce } from "../page/notice.ts";
import { newID, type Place, type Store } from "../work/store.ts";

/** What stands in one of the learner's cells. */
export interface OwnCell {
  focus(): void;
}

/** The cells that a learner adds: after any of the author's, or at the end. It keeps them where the store says. */
export class OwnCells<Cell extends OwnCell> {
  private readonly shown = new Map<string, { frame: HTMLElement; cell: Cell }>();

  /** `anchors` gives, in order, the element after which each group stands. The last has the id "". */
  constructor(
    private readonly anchors: Map<string, Element>,
    private readonly store: Store,
    private readonly create: (frame: HTMLElement, id: string, kind: Place["kind"]) => Cell,
    private readonly rearranged: () => void,
  ) {
    store.watch((_, field, elsewhere) => field === "place" && elsewhere && this.render());
    this.render();
  }

  get(id: string): Cell | undefined {
    return this.shown.get(id)?.cell;
  }

  /** Adds a cell just below another, or at the end. */
  add(kind: Place["kind"], below?: string, source?: string): Cell | undefined {
    const id = `_${newID()}`;
    const groups = this.groups();
    const after = below === undefined ? "" : this.anchorOf(below);
    const group = groups.get(after) ?? [];
    this.store.set(id, "source", source);
    this.store.set(id, "place", { kind, after, order: 0 });
    group.splice(below === undefined ? group.length : group.indexOf(below) + 1, 0, id);
    this.save(after, group);
    return this.get(id);
  }

  private move(id: string, step: 1 | -1): void {
    const groups = this.groups();
    const anchors = [...groups.keys()];
    const from = this.anchorOf(id);
    const group = groups.get(from) ?? [];
    const index = group.indexOf(id);
    const neighbour = anchors[anchors.indexOf(from) + step];
    if (group[index + step] !== undefined) {
      group.splice(index, 1);
      group.splice(index + step, 0, id);
      this.save(from, group);
    } else if (neighbour !== undefined) {
      const others = groups.get(neighbour) ?? [];
      this.save(neighbour, step > 0 ? [id, ...others] : [...others, id]);
    }
    this.rearranged();
  }

  private remove(id: string, frame: HTMLElement): void {
    const restore = this.store.remove(id);
    const undo = button("Undo", () => {
      restore();
      trace.remove();
      this.render();
      this.get(id)?.focus();
      this.rearranged();
    });
    const trace = element("p", "deleted", "Cell deleted. ", undo);
    frame.before(trace);
    this.render();
    undo.focus();
    announce("Cell deleted.");
    this.rearranged();
  }

  /** Cells whose anchor the author has removed go to the end. */
  private anchorOf(id: string): string {
    const after = this.store.get(id, "place")?.after ?? id;
    return this.anchors.has(after) ? after : "";
  }

  private groups(): Map<string, string[]> {
    const order = (id: string) => this.store.get(id, "place")?.order ?? 0;
    const ids = this.store.ids().filter((id) => this.store.get(id, "place") && !this.anchors.has(id));
    ids.sort((a, b) => order(a) - order(b) || (a < b ? -1 : 1));
    return new Map(
      [...this.anchors.keys()].map((anchor) => [anchor, ids.filter((id) => this.anchorOf(id) === anchor)]),
    );
  }

  private save(after: string, group: string[]): void {
    for (const [order, id] of group.entries()) {
      this.store.set(id, "place", { kind: this.store.get(id, "place")?.kind ?? "code", after, order });
    }
    this.render();
  }

  private render(): void {
    const focused = document.activeElement as HTMLElement | null;
    for (const [id, { frame }] of this.shown) {
      if (!this.store.get(id, "place")) frame.remove();
    }
    for (const [anchor, ids] of this.groups()) {
      let previous = this.anchors.get(anchor) as Element;
      for (const id of ids) {
        const { frame } = this.shown.get(id) ?? this.make(id);
        while (previous.nextElementSibling?.matches(".deleted")) previous = previous.nextElementSibling;
        if (previous.nextElementSibling !== frame) previous.after(frame);
        previous = frame;
      }
    }
    if (focused !== document.activeElement) focused?.focus();
  }

  private make(id: string) {
    const kind = this.store.get(id, "place")?.kind === "text" ? "text" : "code";
    const frame = fromTemplate(kind);
    frame.dataset.own = id;
    part(frame, "[data-action=up]").onclick = () => this.move(id, -1);
    part(frame, "[data-action=down]").onclick = () => this.move(id, 1);
    part(frame, "[data-action=delete]").onclick = () => this.remove(id, frame);
    const made = { frame, cell: this.create(frame, id, kind) };
    this.shown.set(id, made);
    return made;
  }
}

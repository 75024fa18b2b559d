import type { CellView } from "./cell/view.ts";
import { Kernel, KernelEnded } from "./kernel/kernel.ts";
import type { CellInput, Report } from "./kernel/protocol.ts";
import { announce, showNotice } from "./page/notice.ts";

interface Slot {
  readonly index: number;
  readonly view: CellView;
  /** What the kernel should run. Each change makes a new object, so `!==` finds what a request in flight lacks. */
  input: CellInput;
  /** The learner asked for a run, and it has not begun. */
  wanted: boolean;
  milliseconds: number;
}

// How long an overtaken run may go on before its worker is replaced: at least the first, at most the second.
const minimumGrace = 250;
const maximumGrace = 2000;

/**
 * Keeps a list of cells in step with a kernel. The kernel decides which cells must run; the session decides when to
 * ask, and when to give up on a worker and replay in a new one.
 */
export class Session {
  private readonly slots: Slot[];
  private kernel?: Kernel;
  private working = false;
  private sent: CellInput[] = [];
  private running?: { slot: Slot; since: number; asked: boolean };
  private overtakeTimer?: ReturnType<typeof setTimeout>;
  /** How many cells to bring up to date. A new kernel is given one more at a time, so that a Run never waits for all. */
  private goal = 0;
  /** Cells above this one can only repeat what they show, so they run without saying so. */
  private firstAffected = Infinity;

  constructor(
    views: CellView[],
    private readonly files: Record<string, string>,
  ) {
    this.slots = views.map((view, index) => ({
      index,
      view,
      input: { id: view.id, source: view.original, sample: 0, skip: false },
      wanted: false,
      milliseconds: 0,
    }));
  }

  /** Runs the cells as their author wrote them. Saved edits wait for Run, since one of them might never end. */
  warmUp(): void {
    this.goal = this.slots.length;
    void this.work();
  }

  run(view: CellView): void {
    const changed = this.slots.filter(
      ({ view, input }) => view.source !== input.source || view.sample !== input.sample,
    );
    const target = this.slots.find((slot) => slot.view === view);
    if (!target || (changed.length === 0 && view.state === "running")) return;
    for (const slot of [...changed, target]) {
      slot.input = { id: slot.view.id, source: slot.view.source, sample: slot.view.sample, skip: false };
      this.firstAffected = Math.min(this.firstAffected, slot.index);
    }
    target.wanted = true;
    view.showRunning();
    this.goal = this.slots.length;
    if (this.working) this.replaceIfOvertaken();
    void this.work();
  }

  /** Ends every run. The cells above are replayed; those below wait for the next Run. */
  stop(): void {
    const halted = this.slots.filter((slot) => slot.view.state === "running");
    if (!halted[0]) return;
    this.kernel?.close();
    for (const slot of halted) this.halt(slot, "Stopped", "");
    for (const { view, input } of this.slots.slice(halted[0].index)) {
      if (!input.skip) view.showOutdated();
    }
    this.goal = halted[0].index;
    announce("Stopped");
  }

  close(): void {
    this.stop();
    this.goal = 0;
    this.kernel?.close();
  }

  private halt(slot: Slot, title: string, cause: string): void {
    slot.input = { ...slot.input, skip: true };
    slot.wanted = false;
    slot.view.showHalted(title, cause);
  }

  private async work(): Promise<void> {
    if (this.working) return;
    this.working = true;
    document.body.dataset.kernel = "busy";
    while (await this.step()) {}
    if (this.goal === this.slots.length) this.firstAffected = Infinity;
    if (this.kernel?.bloated) this.kernel.close();
    this.working = false;
    document.body.dataset.kernel = "idle";
  }

  /** Makes one request, and returns false if there was none to make. */
  private async step(): Promise<boolean> {
    if (this.kernel?.ended) this.sent = [];
    const wanted = this.slots.find((slot) => slot.wanted);
    if (!wanted && this.sent.length >= this.goal) return false;
    if (!this.kernel || this.kernel.ended) this.kernel = new Kernel(this.files, (report) => this.receive(report));
    const count = wanted ? Math.max(this.sent.length, wanted.index + 1) : this.sent.length + 1;
    this.sent = this.slots.slice(0, count).map((slot) => slot.input);
    try {
      await this.kernel.request("run", this.sent, wanted?.view.id ?? "");
      showNotice("kernel", null);
    } catch (cause) {
      if (!(cause instanceof KernelEnded)) throw cause;
      this.recover(cause);
    }
    this.running = undefined;
    return true;
  }

  private recover({ reason, message }: KernelEnded): void {
    if (reason === "closed") return;
    if (reason === "crashed" && this.running) {
      this.firstAffected = Math.min(this.firstAffected, this.running.slot.index);
      this.halt(this.running.slot, "Could not finish", message);
      announce(message);
      return;
    }
    this.goal = 0;
    showNotice("kernel", message);
    for (const slot of this.slots.filter(({ view }) => view.state === "running")) {
      slot.wanted = false;
      slot.view.showHalted("Not run", message);
    }
  }

  private receive(report: Report): void {
    const slot = this.slots.find(({ view }) => view.id === report.id);
    const input = slot && this.sent[slot.index];
    if (!slot || !input || input.skip) return;
    if (report.kind === "started") {
      this.running = { slot, since: performance.now(), asked: slot.wanted };
      if (input === slot.input) slot.wanted = false;
      if (slot.index >= this.firstAffected) slot.view.showRunning();
    } else if (report.kind === "progress") {
      if (slot.view.state === "running" && !slot.wanted) slot.view.showProgress(report.html);
    } else {
      const { since = performance.now(), asked = false } = this.running ?? {};
      slot.milliseconds = performance.now() - since;
      this.running = undefined;
      if (slot.wanted) return; // a newer run is on its way
      slot.view.showResult(input.source, report.result);
      if (asked) announce(slot.view.summary());
    }
  }

  /** A run that a newer request has overtaken may never end. It gets about as long as a replay would take. */
  private replaceIfOvertaken(): void {
    if (this.overtakeTimer !== undefined) return;
    const overtakenFrom = () => this.sent.findIndex((input, index) => input !== this.slots[index]?.input);
    const from = overtakenFrom();
    if (from < 0) return;
    const sent = this.sent;
    const replay = this.slots.slice(0, from).reduce((sum, slot) => sum + slot.milliseconds, 0);
    this.overtakeTimer = setTimeout(
      () => {
        this.overtakeTimer = undefined;
        if (!this.working) return;
        if (sent === this.sent && this.running && this.running.slot.index >= overtakenFrom()) this.kernel?.close();
        else this.replaceIfOvertaken();
      },
      Math.min(minimumGrace + replay, maximumGrace),
    );
  }
}

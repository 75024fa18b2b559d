import { kernelProgram } from "./assets.ts";
import type { CodeCell } from "./cell/code.ts";
import type { CellInput, Kernel, Report } from "./kernel/protocol.ts";
import { announce, showNotice } from "./page/notice.ts";
import { GoWorker, WorkerEnded } from "./worker/go-worker.ts";
import type { Surroundings } from "./worker/messages.ts";

interface Slot {
  readonly cell: CodeCell;
  /** What the kernel should run. Each change makes a new object, so `!==` finds what a request in flight lacks. */
  input: CellInput;
  /** The learner asked for a run, and it has not begun. */
  wanted: boolean;
  /** The last input that ran to its end, and how long that took. */
  finished?: CellInput;
  milliseconds: number;
}

// How long an overtaken run may go on before its worker is replaced, in milliseconds.
const minimumGrace = 250;
const maximumGrace = 2000;

const inputsDiffer = (a: CellInput, b: CellInput) =>
  a.source !== b.source || a.sample !== b.sample || JSON.stringify(a.controls) !== JSON.stringify(b.controls);

/** A halted cell whose own code is known to end was held up by something above it, so a change there earns it a retry. */
const wasHaltedUnfairly = ({ cell, input, finished }: Slot) =>
  input.skip && (!cell.isChanged || (finished !== undefined && !inputsDiffer(finished, input)));

/**
 * Keeps a list of cells in step with a kernel. The kernel decides which cells must run; the session decides when to
 * ask, and when to give up on a worker and replay in a new one.
 */
export class Session {
  private slots: Slot[] = [];
  private kernel?: GoWorker<Kernel, Report>;
  private working = false;
  private sent: CellInput[] = [];
  private running?: { id: string; since: number; asked: boolean };
  private overtakeTimer?: ReturnType<typeof setTimeout>;
  /** How many cells to bring up to date. A new kernel takes them a few at a time, so that a Run never waits for all. */
  private goal = 0;
  /** Cells above this one can only repeat what they show, so they run without saying so. */
  private firstAffected = Infinity;
  private sourcesThatBloated?: string;

  constructor(
    private readonly cells: () => CodeCell[],
    private readonly surroundings: () => Promise<Surroundings>,
  ) {}

  /** Runs the page as it was left, down to any cell that did not finish then. */
  resume(surroundingsDiffer: boolean): void {
    if (surroundingsDiffer) this.firstAffected = 0;
    this.takeChanges();
    const unfinished = this.slots.filter(({ cell }) => cell.unfinished);
    this.haltAll(unfinished, "This cell did not finish last time, so it waits for you to run it.");
    void this.work();
  }

  /** Brings the page up to date with every edit. The target runs even if nothing changed. */
  run(target?: CodeCell): void {
    const changed = this.takeChanges();
    const slot = this.slots.find(({ cell }) => cell === target);
    if (slot && (changed || slot.cell.state !== "running" || inputsDiffer(slot.input, slot.cell.input()))) {
      this.commit(slot, slot.cell.input());
      slot.wanted = true;
      slot.cell.showRunning();
    }
    if (this.working) this.replaceIfOvertaken();
    void this.work();
  }

  /** Takes an exercise back to not having been tried. */
  withdraw(exercise: CodeCell): void {
    const slot = this.slots.find(({ cell }) => cell === exercise);
    if (slot) this.leaveOut(slot);
    this.run();
  }

  /** Starts afresh, because the files or the student have changed. */
  restart(): void {
    this.kernel?.close();
    this.firstAffected = 0;
    this.run();
  }

  /** Ends every run. The cells above are replayed; those below wait for the next Run. */
  stop(): void {
    const running = this.slots.filter(({ cell }) => cell.state === "running");
    if (running.length === 0) return;
    this.kernel?.close();
    this.haltAll(running, "Stopped.");
    announce("Stopped.");
  }

  close(): void {
    this.stop();
    this.goal = 0;
    this.kernel?.close();
  }

  /** Reads the cells as they stand, and reports whether any differs. An exercise changes only when it is run. */
  private takeChanges(): boolean {
    const before = this.slots;
    const inputs = before.map((slot) => slot.input);
    const known = new Map(before.map((slot) => [slot.cell, slot]));
    this.slots = this.cells().map(
      (cell) =>
        known.get(cell) ?? { cell, input: { ...cell.input(), skip: cell.isUntried }, wanted: false, milliseconds: 0 },
    );
    let changedAbove = false;
    for (const [index, slot] of this.slots.entries()) {
      const input = slot.cell.input();
      if (!input.exercise && (inputsDiffer(input, slot.input) || (changedAbove && wasHaltedUnfairly(slot)))) {
        this.commit(slot, input);
        changedAbove = true;
      }
      const moved = before.length > 0 ? before[index] !== slot : slot.cell.isChanged;
      if (moved) this.firstAffected = Math.min(this.firstAffected, index);
    }
    this.goal = this.slots.length;
    return this.firstDifference(inputs) >= 0;
  }

  private commit(slot: Slot, input: CellInput): void {
    slot.input = input;
    this.firstAffected = Math.min(this.firstAffected, this.slots.indexOf(slot));
  }

  private firstDifference(inputs: CellInput[]): number {
    return inputs.findIndex((input, index) => input !== this.slots[index]?.input);
  }

  private leaveOut(slot: Slot): void {
    this.commit(slot, { ...slot.input, skip: true });
    slot.wanted = false;
  }

  private haltAll(slots: Slot[], why: string): void {
    for (const slot of slots) {
      this.leaveOut(slot);
      slot.cell.showHalted(why, "remark");
    }
    // Nothing depends on an exercise.
    const blocking = slots.find((slot) => !slot.input.exercise);
    if (!blocking) return;
    this.goal = this.slots.indexOf(blocking);
    for (const { cell, input } of this.slots.slice(this.goal)) {
      if (!input.skip) cell.showOutdated();
    }
  }

  private async work(): Promise<void> {
    if (this.working) return;
    this.working = true;
    document.body.dataset.kernel = "busy";
    while ((await this.step()) || this.retireIfBloated()) {}
    if (this.goal === this.slots.length) this.firstAffected = Infinity;
    this.working = false;
    document.body.dataset.kernel = "idle";
    document.dispatchEvent(new Event("kernelidle"));
  }

  /** Makes one request, and returns false if there was none to make. */
  private async step(): Promise<boolean> {
    if (this.kernel?.ended) this.sent = [];
    const wanted = this.slots.findIndex((slot) => slot.wanted);
    const upToDate = wanted < 0 && this.firstDifference(this.sent) < 0;
    if (upToDate && this.sent.length >= this.goal) return false;
    if (!this.kernel || this.kernel.ended) {
      this.kernel = new GoWorker(kernelProgram, this.surroundings(), (report) => this.receive(report));
    }
    const least = upToDate ? this.sent.length + 1 : Math.max(this.sent.length, wanted + 1);
    this.sent = this.slots.slice(0, Math.max(least, this.goal)).map((slot) => slot.input);
    try {
      const force = this.slots[wanted]?.cell.id ?? "";
      const count = await this.kernel.request("run", this.sent, Math.min(least, this.sent.length), force);
      this.sent = this.sent.slice(0, count);
      showNotice("kernel", null);
    } catch (cause) {
      if (!(cause instanceof WorkerEnded)) throw cause;
      this.recover(cause);
    }
    this.running = undefined;
    return true;
  }

  /** Replaying the code that bloated a worker would bloat the next, so that waits until the code has changed. */
  private retireIfBloated(): boolean {
    if (!this.kernel?.bloated || this.kernel.ended) return false;
    const sources = JSON.stringify(this.sent.map((input) => input.source));
    this.sourcesThatBloated ??= sources;
    if (sources === this.sourcesThatBloated) return false;
    this.sourcesThatBloated = undefined;
    this.kernel.close();
    return true;
  }

  private recover({ reason, message }: WorkerEnded): void {
    if (reason === "closed") return;
    const culprit = this.slotOf(this.running?.id);
    if (reason === "crashed" && culprit) {
      if (!this.sent.includes(culprit.input)) return; // it has been edited since
      this.leaveOut(culprit);
      culprit.cell.showHalted(message, "error");
      announce(message);
      return;
    }
    this.goal = 0;
    showNotice("kernel", message);
    for (const slot of this.slots.filter(({ cell }) => cell.state === "running")) {
      slot.wanted = false;
      slot.cell.showHalted(message, "error");
    }
  }

  private slotOf(id: string | undefined): Slot | undefined {
    return this.slots.find(({ cell }) => cell.id === id);
  }

  private receive(report: Report): void {
    const slot = this.slotOf(report.id);
    const input = this.sent.find(({ id }) => id === report.id);
    if (report.kind === "started") this.running = { id: report.id, since: performance.now(), asked: !!slot?.wanted };
    if (!slot || !input || slot.input.skip) return;

    if (report.kind === "started") {
      if (input === slot.input) slot.wanted = false;
      if (this.slots.indexOf(slot) >= this.firstAffected) slot.cell.showStarted();
    } else if (report.kind === "progress") {
      if (slot.cell.state === "running" && !slot.wanted) slot.cell.showProgress(report.html);
    } else if (this.running) {
      const { since, asked } = this.running;
      this.running = undefined;
      slot.finished = input;
      slot.milliseconds = performance.now() - since;
      // A result that is already overtaken still shows, or nothing would move while a slider is dragged.
      slot.cell.showResult(input, report.result, slot.wanted, (part, question) => this.ask(report.id, part, question));
      if (asked && !slot.wanted) announce(slot.cell.summary());
    }
  }

  private async ask(id: string, part: number, question: string): Promise<string> {
    return (await this.kernel?.request("answer", id, part, question).catch(() => "")) ?? "";
  }

  /** A run that a newer request has overtaken may never end. It gets about as long as a replay would take. */
  private replaceIfOvertaken(): void {
    const sent = this.sent;
    if (this.overtakeTimer !== undefined || this.firstDifference(sent) < 0) return;
    const replay = this.slots.slice(0, sent.length).reduce((sum, slot) => sum + slot.milliseconds, 0);
    const check = () => {
      this.overtakeTimer = undefined;
      if (!this.working) return;
      const position = sent.findIndex(({ id }) => id === this.running?.id);
      if (sent === this.sent && position >= this.firstDifference(sent)) this.kernel?.close();
      else this.replaceIfOvertaken();
    };
    this.overtakeTimer = setTimeout(check, Math.min(minimumGrace + replay, maximumGrace));
  }
}

import { kernelProgram } from "../assets.ts";
import type { CellInput, CellResult, Footprint, Kernel, Report } from "../kernel/protocol.ts";
import { announce } from "../page/notice.ts";
import { GoWorker } from "../worker/go-worker.ts";
import type { Surroundings } from "../worker/messages.ts";
import { chooseSleepers, couldSleepThrough, judgedWith, standIn, wake } from "./sleepers.ts";
import { type Slot, Writers } from "./slot.ts";

/** One cell of a request. */
interface Entry {
  slot: Slot;
  input: CellInput;
  asleep: boolean;
}

/** One run of a cell in the kernel. It gains its result and its footprint as they are reported. */
export interface Run extends Entry {
  since: number;
  asked: boolean;
  /** It can only give what the cell already shows. */
  repeating: boolean;
  /** The HTML of its output so far. */
  progress: string;
  milliseconds?: number;
  result?: CellResult;
  footprints?: { own: Footprint; trials: Footprint };
}

// How long an overtaken run may go on before its worker is replaced, in milliseconds.
const minimumGrace = 250;
const maximumGrace = 2000;

/** A kernel and those that replace it, which bring a list of cells up to date one request at a time. */
export class Lane {
  running?: Run;
  private kernel?: GoWorker<Kernel, Report>;
  private sleepers = new Set<Slot>();
  private sent: Entry[] = [];
  private outdated = new Set<Slot>();
  private readonly runs = new Map<Slot, Run>();
  /** How many cells of the request have been accepted, and what they wrote. */
  private accepted = 0;
  private writers = new Writers();
  /** A cell turned out to need a sleeper, so neither its run nor any below it counts. */
  private spoiled = false;
  private overtakenSince?: number;
  private sourcesThatBloated?: string;

  /** The figures of a short-lived lane put their questions to a `lasting` one. */
  constructor(
    private readonly surroundings: () => Promise<Surroundings>,
    private readonly lasting?: Lane,
  ) {}

  /** Makes one request towards the first `goal` slots, and returns false if there was none to make. */
  async step(slots: Slot[], goal: number, outdated: Set<Slot>): Promise<boolean> {
    if (!this.kernel || this.kernel.ended) {
      this.sent = [];
      this.runs.clear();
      this.sleepers = chooseSleepers(slots);
    }
    // The cell that the learner waits for does not wait for what only cells below it need.
    const wanted = slots.findIndex((slot) => slot.wanted);
    wake(this.sleepers, slots.slice(0, wanted < 0 ? goal : wanted + 1), outdated);
    const upToDate = wanted < 0 && !this.spoiled && this.changes(slots).length === 0;
    if (upToDate && this.sent.length >= goal) return this.retireIfBloated();
    if (!this.kernel || this.kernel.ended) {
      this.kernel = new GoWorker(kernelProgram, this.surroundings(), (report) => this.receive(report));
      // What the learner asks for meanwhile belongs in the first request.
      await this.kernel.arrival();
      return true;
    }
    const least = upToDate ? this.sent.length + 1 : Math.max(this.sent.length, wanted + 1);
    this.sent = slots
      .slice(0, Math.max(least, goal))
      .map((slot) => ({ slot, input: slot.input, asleep: this.sleepers.has(slot) }));
    this.outdated = outdated;
    this.overtakenSince = undefined;
    this.startAccepting();
    const inputs = this.sent.map(({ slot, input, asleep }) => (asleep ? standIn(slot) : input));
    const count = await this.kernel.request(
      "run",
      inputs,
      Math.min(least, inputs.length),
      slots[wanted]?.cell.id ?? "",
    );
    this.accept(count);
    this.sent = this.sent.slice(0, count);
    return true;
  }

  /** Ends the kernel, and returns the run that this cuts short. Its cell goes back to how it was before it began. */
  close(): Run | undefined {
    const cut = this.spoiled ? undefined : this.running;
    this.kernel?.close();
    this.running = undefined;
    this.spoiled = false;
    if (cut && !cut.slot.input.skip) this.putBack(cut);
    return cut;
  }

  /** The exercises above the running cell that await a run. Nothing depends on them, so that cell may go on. */
  exercisesPassed(slots: Slot[]): Slot[] {
    return this.changesAbove(slots)
      .filter((entry) => this.isPassedExercise(entry, slots))
      .map(({ slot }) => slot);
  }

  /** A run that a newer request has overtaken may never end. It gets about as long as a replay would take. */
  closeIfOvertaken(slots: Slot[]): void {
    if (!this.running) return;
    const changed = this.changesAbove(slots).some((entry) => !this.isPassedExercise(entry, slots));
    if (!changed && !this.spoiled && !this.isInTheWay(this.running, slots)) return;
    this.overtakenSince ??= performance.now();
    const replay = this.sent.reduce(
      (sum, { slot, asleep }) => sum + (asleep ? 0 : (slot.outcome?.milliseconds ?? 0)),
      0,
    );
    if (performance.now() - this.overtakenSince >= Math.min(minimumGrace + replay, maximumGrace)) this.close();
  }

  /** A slow cell that runs again for the sake of others gives way to a new Run below that can do without it. */
  private isInTheWay({ slot, repeating }: Run, slots: Slot[]): boolean {
    const wanted = slots.findIndex((other) => other.wanted);
    const isNew = wanted > slots.indexOf(slot) && this.sent[wanted]?.input !== slots[wanted]?.input;
    return repeating && isNew && couldSleepThrough(slot, slots.slice(0, wanted + 1));
  }

  private changes(slots: Slot[], entries = this.sent): Entry[] {
    return entries.filter(
      ({ slot, input, asleep }, i) => slot !== slots[i] || input !== slot.input || asleep !== this.sleepers.has(slot),
    );
  }

  private changesAbove(slots: Slot[]): Entry[] {
    return this.changes(slots, this.sent.slice(0, this.sent.findIndex(({ slot }) => slot === this.running?.slot) + 1));
  }

  private isPassedExercise(entry: Entry, slots: Slot[]): boolean {
    const { slot, input } = entry;
    return input.exercise !== null && slot !== this.running?.slot && slot === slots[this.sent.indexOf(entry)];
  }

  private putBack({ slot, asked, repeating }: Run): void {
    slot.wanted ||= asked;
    if (repeating && !slot.wanted) slot.cell.showUnchanged();
    else slot.cell.showWaiting();
  }

  /** Replaying the code that bloated a worker would bloat the next, so that waits until the code has changed. */
  private retireIfBloated(): boolean {
    if (!this.kernel?.bloated || this.kernel.ended) return false;
    const sources = JSON.stringify(this.sent.map(({ input }) => input.source));
    this.sourcesThatBloated ??= sources;
    if (sources === this.sourcesThatBloated) return false;
    this.sourcesThatBloated = undefined;
    this.close();
    return true;
  }

  private receive(report: Report): void {
    const run = this.running;
    if (report.kind === "started") this.start(this.sent.findIndex(({ input }) => input.id === report.id));
    else if (!run) return;
    else if (report.kind === "progress") {
      run.progress = report.html;
      if (!this.spoiled && !run.repeating && !run.slot.wanted) run.slot.cell.showProgress(report.html);
    } else if (report.kind === "finished") {
      run.result = report.result;
      run.milliseconds = performance.now() - run.since;
    } else {
      run.footprints = report;
      this.running = undefined;
      this.accept(this.sent.findIndex(({ slot }) => slot === run.slot) + 1);
    }
  }

  private start(position: number): void {
    // A kernel that is short of memory begins again from the top.
    if (position < this.accepted) this.startAccepting();
    this.accept(position);
    const entry = this.sent[position];
    if (!entry || entry.asleep) return;
    const { slot, input } = entry;
    const asked = slot.wanted && input === slot.input && !this.spoiled;
    const holds = slot.outcome ? this.writers.wouldRepeat(slot.outcome, input) : !this.outdated.has(slot);
    this.running = { ...entry, since: performance.now(), asked, repeating: holds && !slot.wanted, progress: "" };
    this.runs.set(slot, this.running);
    if (asked) slot.wanted = false;
    if (!this.spoiled && !slot.input.skip) slot.cell.showStarted(this.running.repeating);
  }

  private startAccepting(): void {
    this.accepted = 0;
    this.writers = new Writers();
    this.spoiled = false;
  }

  /** The kernel has passed the first `count` cells, whether it ran them or kept their earlier runs. */
  private accept(count: number): void {
    for (const { slot, input, asleep } of this.sent.slice(this.accepted, count)) {
      const run = this.runs.get(slot);
      if (run && !asleep && !input.skip && !slot.input.skip && !this.spoiled) this.acceptRun(run);
      if (this.spoiled) return;
      this.writers.pass(slot);
      this.accepted++;
    }
  }

  private acceptRun(run: Run): void {
    const { slot, input, result, footprints, milliseconds = 0 } = run;
    if (!footprints) return;
    const { own: footprint, trials } = footprints;
    slot.needs = { source: input.source, reads: footprint.reads, trials };
    const asleep = this.sent.slice(0, this.accepted).flatMap((entry) => (entry.asleep ? [entry.slot] : []));
    const misjudged = !!result && judgedWith(input, asleep, trials).length > 0;
    this.spoiled = misjudged || this.writers.of(footprint.reads).some((source) => this.sleepers.has(source));
    if (this.spoiled) {
      // The kernel would keep that verdict, since it saw nothing wrong with it.
      slot.wanted ||= misjudged;
      if (result) this.putBack(run);
      return;
    }
    if (!slot.outcome || !this.writers.wouldRepeat(slot.outcome, input)) {
      slot.outcome = { ...footprint, input, basis: this.writers.basis(footprint.reads), milliseconds };
    }
    if (!result) return;
    run.result = undefined;
    slot.finished = input;
    // A result that is already overtaken still shows, or nothing would move while a slider is dragged.
    slot.cell.showResult(input, result, slot.wanted, (part, question) => this.ask(input.id, part, question));
    if (run.asked && !slot.wanted) announce(slot.cell.summary());
  }

  private async ask(id: string, part: number, question: string): Promise<string> {
    return (await (this.lasting ?? this).kernel?.request("answer", id, part, question).catch(() => "")) ?? "";
  }
}

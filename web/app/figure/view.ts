// What the reader is looking at: a step of the animation, and each panel's zoom or turn.
// The kernel draws it from the data; Drawing.Answer in core/plot lists the questions.

import { all, clamp, parse } from "./dom.ts";
import { latestWins } from "./latest-wins.ts";
import type { LiveFigure, Marks } from "./live-figure.ts";

export type Ask = (question: string) => Promise<string>;

/** Fractions of a panel's first view. */
type Range = [from: number, to: number];
type Window = { x: Range; y: Range };

/** Fractions of a plot area, from its top left. */
export interface Spot {
  area: HTMLElement;
  x: number;
  y: number;
}

const unzoomed = "-";
const narrowest = 1e-9;

export class View extends EventTarget {
  readonly figure: LiveFigure;
  readonly steps: number;
  step: number;
  /** Fetches and shows the view. It fires "found", or "lost" if the kernel no longer has the figure, and then "change". */
  readonly update = latestWins(() => this.fetch());
  private readonly windows = new Map<HTMLElement, Window>();
  /** How far each 3-D panel has been dragged, right and down, in fractions of its area. */
  private readonly turns = new Map<HTMLElement, [number, number]>();
  /** In a film, each step has its own axes and text. */
  private readonly isFilm: boolean;
  private shownStep: number;
  private readonly first: Marks;
  private readonly kernel: Ask;
  private readonly paint: () => Promise<void>;
  private shownZoom = unzoomed;

  constructor(figure: LiveFigure, first: Marks, kernel: Ask, paint: () => Promise<void>) {
    super();
    this.figure = figure;
    this.first = first;
    this.kernel = kernel;
    this.paint = paint;
    this.step = this.steps = Number(figure.element.querySelector<HTMLElement>(".fig-player")?.dataset.steps ?? 1e15);
    this.shownStep = this.step;
    this.isFilm = figure.element.querySelector(".fig-player[data-frame-rate]") !== null;
  }

  get zoomed(): boolean {
    return this.windows.size > 0;
  }

  /** Resolves to "" if the kernel cannot answer. */
  ask(...words: unknown[]): Promise<string> {
    return this.kernel(words.join(" ")).catch(() => "");
  }

  /** Asks about the present step and zoom. */
  askAbout(topic: string, ...words: unknown[]): Promise<string> {
    return this.ask(topic, this.step, this.shownZoom, ...words);
  }

  /** The datum within `reach` pixels of a spot, and lines of text about it. */
  async read({ area, x, y }: Spot, reach: number): Promise<{ spot: Spot; text: string } | undefined> {
    const answer = await this.askAbout("read", panelOf(area), x, y, area.clientWidth, area.clientHeight, reach);
    const [place, ...lines] = answer.split("\n");
    const [foundX = 0, foundY = 0] = (place ?? "").split(" ").map(Number);
    return place ? { spot: { area, x: foundX, y: foundY }, text: lines.join("\n") } : undefined;
  }

  /** Magnifies about a spot, and then drags the picture by fractions of the area. */
  move({ area, x, y }: Spot, factor: number, dx = 0, dy = 0): void {
    if (!area.dataset.zoom) return;
    const before = this.windows.get(area) ?? { x: [0, 1], y: [0, 1] };
    const after = { x: moved(before.x, x, factor, dx), y: moved(before.y, y, factor, dy) };
    // The latest window comes last, and so wins on an axis that panels share.
    this.windows.delete(area);
    if (after.x[1] - after.x[0] < 0.9999) this.windows.set(area, after);
    this.update();
  }

  /** Turns a 3-D panel, no further than to look straight down or up. It reports whether the panel is one. */
  turn(area: HTMLElement, dx: number, dy: number): boolean {
    if (area.dataset.elevation === undefined) return false;
    const [right, down] = this.turns.get(area) ?? [0, 0];
    const raised = Number(area.dataset.elevation) / 180;
    this.turns.set(area, [right + dx, clamp(down + dy, Math.min(-0.5 - raised, 0), Math.max(0.5 - raised, 0))]);
    this.update();
    return true;
  }

  resetZoom(): void {
    this.turns.clear();
    this.windows.clear();
    this.update();
  }

  private async fetch(): Promise<void> {
    const windows = [...this.windows].map(([area, { x, y }]) => [panelOf(area), x, y].join());
    const turns = [...this.turns].map(([area, turn]) => [panelOf(area), turn].join());
    const zoom = [...windows, ...turns].join(";") || unzoomed;
    const step = this.step;
    if (this.figure.marks || step < this.steps || zoom !== unzoomed) {
      const sameAxes = zoom === this.shownZoom && (!this.isFilm || step === this.shownStep);
      const html = sameAxes ? "" : await this.ask("html", step, zoom);
      const [scene, ...captions] = (await this.ask("scene", step, zoom)).split("\n");
      if (scene) this.adopt(html, zoom, captions, { scene: decode(scene), svg: () => this.ask("svg", step, zoom) });
      if (scene) this.shownStep = step;
      this.dispatchEvent(new Event(scene ? "found" : "lost"));
    }
    this.figure.marks ??= this.first;
    await this.paint();
    this.dispatchEvent(new Event("change"));
  }

  private adopt(html: string, zoom: string, [counter, ...readouts]: string[], marks: Marks): void {
    const { element } = this.figure;
    const fresh = parse(html);
    if (html) copyAxes(fresh, element);
    if (html && this.isFilm) copyCaptions(fresh, element);
    this.shownZoom = zoom;
    this.figure.marks = marks;
    element.classList.toggle("fig-zoomed", zoom !== unzoomed);
    element.querySelector(".fig-counter")?.replaceChildren(counter ?? "");
    all(element, ".fig-readout").forEach((readout, i) => {
      readout.textContent = readouts[i] ?? "";
    });
  }
}

function panelOf(area: HTMLElement): string {
  return area.closest<HTMLElement>(".fig-panel")?.dataset.panel ?? "";
}

/** The range stays within the first view. */
function moved([from, to]: Range, about: number, factor: number, drag: number): Range {
  const length = clamp((to - from) / factor, narrowest, 1);
  const start = clamp(from + about * (to - from) - (about + drag) * length, 0, 1 - length);
  return [start, start + length];
}

function decode(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

function copyCaptions(from: ParentNode, figure: HTMLElement): void {
  for (const selector of [".fig-heading", ".fig-head", ".fig-upper", ".fig-xlabel", ".fig-bar"]) {
    const fresh = all(from, selector);
    all(figure, selector).forEach((old, i) => {
      old.replaceChildren(...(fresh[i]?.childNodes ?? []));
    });
  }
}

/** Takes over ticks, texts and gutters, and leaves the canvases and the focus alone. */
function copyAxes(from: ParentNode, figure: HTMLElement): void {
  const boxes = all(from, ".fig-panel, .fig-plot");
  all(figure, ".fig-panel, .fig-plot").forEach((box, i) => {
    box.className = boxes[i]?.className ?? "";
    box.style.cssText = boxes[i]?.style.cssText ?? "";
  });
  const areas = all(from, ".fig-area");
  all(figure, ".fig-area").forEach((area, i) => {
    for (const old of all(area, ":scope > :is(.fig-axis, .fig-text)")) old.remove();
    area.prepend(...all(areas[i] as HTMLElement, ":scope > .fig-axis"));
    area.append(...all(areas[i] as HTMLElement, ":scope > .fig-text"));
    if (area.dataset.inputs) Object.assign(area.dataset, areas[i]?.dataset);
  });
  figure.dispatchEvent(new Event("figureaxes", { bubbles: true }));
}

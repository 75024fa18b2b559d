// Keeps every live figure painted for its size and theme, one job at a time.

import type { Engine } from "./engine.ts";
import type { LiveFigure } from "./live-figure.ts";

export class PaintQueue {
  private readonly engine: Engine;
  private readonly figures = new Set<LiveFigure>();
  private readonly waiting = new Map<LiveFigure, Promise<void>>();
  private readonly successors = new WeakMap<HTMLElement, LiveFigure>();
  private readonly resizes = new ResizeObserver(() => this.refresh());
  private last = Promise.resolve();

  constructor(engine: Engine) {
    this.engine = engine;
    document.addEventListener("themechange", () => this.refresh());
    onDensityChange(() => this.refresh());
  }

  add(figure: LiveFigure, previous?: HTMLElement | null): void {
    if (previous) {
      figure.inherit(previous);
      this.successors.set(previous, figure);
    }
    this.figures.add(figure);
    for (const area of figure.areas) this.resizes.observe(area);
  }

  /** Resolves once the figure shows its marks. SVG stands in while the painter loads. */
  show(figure: LiveFigure): Promise<void> {
    const painted = this.schedule(figure);
    return this.engine.ready ? painted : Promise.race([painted, figure.showSVG()]);
  }

  private schedule(figure: LiveFigure): Promise<void> {
    let turn = this.waiting.get(figure);
    if (!turn) {
      turn = this.last.then(() => this.paint(figure));
      this.waiting.set(figure, turn);
      this.last = turn.catch(reportError);
    }
    return turn;
  }

  private async paint(figure: LiveFigure): Promise<void> {
    this.waiting.delete(figure);
    const job = figure.job();
    if (!job) return;
    const images = await this.engine.paint(job);
    if (images) figure.showPixels(job, images);
    else await figure.showSVG();
    // When figures come faster than they are painted, each is replaced before its
    // pixels arrive. Handing them on keeps the picture moving.
    let latest = figure;
    for (let next = this.successors.get(figure.element); next; next = this.successors.get(next.element)) latest = next;
    if (latest !== figure && !latest.element.dataset.painted) latest.inherit(figure.element);
  }

  private refresh(): void {
    for (const figure of this.figures) {
      if (figure.element.isConnected) {
        this.schedule(figure);
      } else {
        this.figures.delete(figure);
        for (const area of figure.areas) this.resizes.unobserve(area);
      }
    }
  }
}

/** Zooming the page, or moving it to another screen, changes the density. */
function onDensityChange(listener: () => void): void {
  const changed = () => {
    listener();
    onDensityChange(listener);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

// Live figures: keeps each one's canvases painted for its size and theme.

import { Engine } from "./engine.ts";
import { type Ask, readOnHover } from "./hover.ts";
import { LiveFigure } from "./live-figure.ts";
import { addSaveButtons } from "./save.ts";

export interface Painter {
  /**
   * Paints a figure that is in the document, and again whenever its size or the
   * theme changes. `fallback` gives the same figure with SVG marks; `previous` is
   * the figure that this one replaces; `ask` reaches its data in the kernel.
   * Resolves once the figure shows its own marks.
   */
  show(
    figure: HTMLElement,
    scene: Uint8Array,
    fallback: () => Promise<string>,
    previous?: HTMLElement | null,
    ask?: Ask,
  ): Promise<void>;
}

export function createPainter(
  loadModule: () => Promise<WebAssembly.Module>,
  workerSource: () => Promise<string>,
): Painter {
  const engine = new Engine(loadModule, workerSource);
  const figures = new Set<LiveFigure>();
  const queued = new Map<LiveFigure, Promise<void>>();
  const successors = new WeakMap<HTMLElement, LiveFigure>();
  let lastInQueue = Promise.resolve();

  async function paint(figure: LiveFigure): Promise<void> {
    queued.delete(figure);
    const job = figure.job();
    if (!job) return;
    const images = await engine.paint(job);
    if (!images) return figure.showSVG();
    figure.showPixels(job, images);
    // When figures come faster than they are painted, each is replaced before its
    // pixels arrive. Handing them on keeps the picture moving.
    let latest = figure;
    for (let next = successors.get(figure.element); next; next = successors.get(next.element)) latest = next;
    if (!latest.element.dataset.painted) latest.inherit(figure.element);
  }

  function schedule(figure: LiveFigure): Promise<void> {
    let turn = queued.get(figure);
    if (!turn) {
      turn = lastInQueue.then(() => paint(figure));
      queued.set(figure, turn);
      lastInQueue = turn.catch(reportError);
    }
    return turn;
  }

  function refresh(): void {
    for (const figure of figures) {
      if (figure.element.isConnected) {
        schedule(figure);
      } else {
        figures.delete(figure);
        resizes.unobserve(figure.element);
      }
    }
  }

  const resizes = new ResizeObserver(refresh);
  document.addEventListener("themechange", refresh);
  onDensityChange(refresh);

  return {
    show(element, scene, fallback, previous, ask) {
      const figure = new LiveFigure(element, scene, fallback);
      if (previous) {
        figure.inherit(previous);
        successors.set(previous, figure);
      }
      addSaveButtons(figure, ask);
      if (ask) readOnHover(element, ask);
      figures.add(figure);
      resizes.observe(element);
      const painted = schedule(figure);
      return engine.ready ? painted : Promise.race([painted, figure.showSVG()]);
    },
  };
}

/** Zooming the page, or moving it to another screen, changes the density. */
function onDensityChange(listener: () => void): void {
  const changed = () => {
    listener();
    onDensityChange(listener);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

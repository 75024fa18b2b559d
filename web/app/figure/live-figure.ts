// One figure on the page: what it should show, and what it shows now.

import type { Images, Job, Size } from "./protocol.ts";

/** Every WebGL2 device can hold a texture of this side. */
const largestSide = 2048;

const marksOf = (figure: ParentNode) => [...figure.querySelectorAll<HTMLElement>(".fig-marks")];

export class LiveFigure {
  readonly element: HTMLElement;
  readonly areas: HTMLElement[];
  private readonly scene: Uint8Array;
  private readonly fallback: () => Promise<string>;
  private shown = "";

  constructor(element: HTMLElement, scene: Uint8Array, fallback: () => Promise<string>) {
    this.element = element;
    this.areas = marksOf(element);
    this.scene = scene;
    this.fallback = fallback;
  }

  /** Keeps the marks of the figure that this one replaces until its own arrive. */
  inherit(previous: HTMLElement): void {
    const old = marksOf(previous);
    if (old.length === this.areas.length) this.takeMarks(old);
  }

  /** What to paint, or nothing if the figure is hidden or already right. */
  job(): Job | undefined {
    const boxes = this.areas.map((area) => area.getBoundingClientRect());
    const longest = Math.max(0, ...boxes.flatMap((box) => [box.width, box.height]));
    if (longest === 0) return undefined;
    const density = Math.min(devicePixelRatio, largestSide / longest);
    const job = {
      scene: this.scene,
      sizes: boxes.map((box) => devicePixels(box, density)),
      density,
      dark: this.isDark(),
    };
    return signature(job) === this.shown ? undefined : job;
  }

  /** The style sheet colours the areas black or white by theme. */
  isDark(): boolean {
    return this.areas.some((area) => getComputedStyle(area).color !== "rgb(0, 0, 0)");
  }

  showPixels(job: Job, images: Images): void {
    this.areas.forEach((area, i) => {
      const { width, height } = job.sizes[i] as Size;
      const canvas = area.querySelector("canvas") ?? document.createElement("canvas");
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      canvas.getContext("2d")?.putImageData(new ImageData(images[i] as Images[0], width, height), 0, 0);
      if (!canvas.isConnected) area.replaceChildren(canvas);
    });
    this.shown = signature(job);
    this.element.dataset.painted = "ebiten";
  }

  /** Shows the SVG marks, unless Ebiten's are there by the time they come. */
  async showSVG(): Promise<void> {
    if (this.element.dataset.painted === "svg") return;
    this.shown = "";
    const marks = await this.svgMarks();
    if (this.shown || marks.length === 0) return;
    this.takeMarks(marks);
    this.element.dataset.painted = "svg";
  }

  async svgMarks(): Promise<HTMLElement[]> {
    const template = document.createElement("template");
    template.innerHTML = await this.fallback();
    return marksOf(template.content);
  }

  private takeMarks(from: HTMLElement[]): void {
    from.forEach((marks, i) => {
      this.areas[i]?.replaceChildren(...marks.children);
    });
  }
}

/** The pixels that the browser gives a box once it has snapped its edges. */
function devicePixels(box: DOMRect, density: number): Size {
  const span = (from: number, to: number) => Math.max(1, Math.round(to * density) - Math.round(from * density));
  return {
    width: span(box.left + scrollX, box.right + scrollX),
    height: span(box.top + scrollY, box.bottom + scrollY),
  };
}

function signature({ sizes, density, dark }: Job): string {
  return JSON.stringify([sizes, density, dark]);
}

import { painterProgram } from "../assets.ts";
import { createPainter } from "../figure/index.ts";
import { onDemand } from "../kernel/on-demand.ts";
import type { Part } from "../kernel/protocol.ts";
import { element } from "../page/element.ts";

const painter = createPainter(painterProgram.module, painterProgram.workerSource);

// The cells' own kernel may be busy for ever, so another makes the SVG that stands in for Ebiten.
const askForSVG = onDemand({});

// A run that ends sooner than this after it first prints shows its output once, whole.
const streamDelay = 120;

/** The element under a cell that shows what it printed and drew. */
export class Output {
  private streamed = false;
  private latest?: string;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly root: HTMLElement) {}

  get text(): string {
    return this.root.innerText;
  }

  /** A new run keeps the old output until it has something to show. */
  begin(): void {
    this.streamed = false;
  }

  stream(html: string): void {
    this.latest = html;
    this.timer ??= setTimeout(() => this.catchUp(), streamDelay);
  }

  private catchUp(): void {
    const html = this.takeLatest();
    if (!html) return;
    // Holding the height keeps the page below from jumping up and back.
    if (!this.streamed) this.root.style.minHeight = `${this.root.offsetHeight}px`;
    this.streamed = true;
    this.root.innerHTML = html;
    for (const printed of this.root.querySelectorAll("pre")) printed.scrollTop = printed.scrollHeight;
  }

  private takeLatest(): string | undefined {
    const html = this.latest;
    clearTimeout(this.timer);
    this.latest = this.timer = undefined;
    return html;
  }

  show(parts: Part[]): void {
    this.takeLatest();
    const previous = [...this.root.querySelectorAll<HTMLElement>("figure.fig")];
    this.root.innerHTML = parts.map((part) => part.html).join("");
    this.root.style.minHeight = "";
    const figures = [...this.root.querySelectorAll<HTMLElement>("figure.fig")];
    for (const { scene } of parts) {
      const figure = scene && figures.shift();
      if (figure) painter.show(figure, scene, () => askForSVG("svg", scene), previous.shift()).catch(reportError);
    }
  }

  /** Says why a run ended early, under whatever it had printed. */
  halt(title: string, cause: string): void {
    this.catchUp();
    if (!this.streamed) this.root.replaceChildren();
    this.root.append(element("p", cause ? "error" : "remark", element("strong", "", title), cause && ` ${cause}`));
    this.root.style.minHeight = "";
  }
}

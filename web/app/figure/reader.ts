// Shows the datum nearest to the pointer, or to the keyboard's cursor.

import { create } from "./dom.ts";
import { latestWins } from "./latest-wins.ts";
import type { Spot, View } from "./view.ts";

const pointerReach = 48;

export function spotOf(event: MouseEvent): Spot | undefined {
  const area = (event.target as Element).closest<HTMLElement>(".fig-area");
  if (!area) return undefined;
  const { left, top, width, height } = area.getBoundingClientRect();
  return { area, x: (event.clientX - left) / width, y: (event.clientY - top) / height };
}

export class Reader {
  private readonly view: View;
  private readonly ring = create("div", { className: "fig-spot" });
  private readonly tip = this.ring.appendChild(create("div", { className: "fig-tip" }));
  private readonly speech = create("div", { className: "fig-speech", ariaLive: "polite" });
  private readonly refresh = latestWins(() => this.read());
  private target: Spot | undefined;
  private byKeyboard = false;

  constructor(view: View) {
    this.view = view;
    const { element } = view.figure;
    element.append(this.speech);
    element.addEventListener("pointermove", (event) => this.point(spotOf(event)));
    element.addEventListener("pointerdown", (event) => this.point(spotOf(event)));
    // A finger leaves as soon as it lifts, which is when its reading can be seen.
    element.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && this.point(undefined));
    element.addEventListener("focusout", () => this.point(undefined));
    view.addEventListener("change", () => this.target && this.refresh());
  }

  point(target: Spot | undefined, byKeyboard = false): void {
    this.target = target;
    this.byKeyboard = byKeyboard;
    this.refresh();
  }

  private async read(): Promise<void> {
    const found = this.target && (await this.view.read(this.target, this.byKeyboard ? 1e6 : pointerReach));
    if (!found || !this.target) {
      this.ring.remove();
      return;
    }
    const { area, x, y } = found.spot;
    Object.assign(this.ring.style, { left: `${100 * x}%`, top: `${100 * y}%` });
    // The tip leans towards the middle, so that it stays inside the figure.
    this.tip.style.translate = `${x > 0.5 ? "calc(-100% - 10px)" : "10px"} ${y > 0.3 ? "calc(-100% - 6px)" : "6px"}`;
    this.tip.textContent = found.text;
    if (this.byKeyboard) this.speech.textContent = found.text.replaceAll("\n", ", ");
    area.append(this.ring);
  }
}

// Readies a live figure for printing, once it has stopped changing.

import { all } from "./dom.ts";
import { stillFigure } from "./still.ts";
import type { View } from "./view.ts";

const restMilliseconds = 2000;

/** The picture at the end of an animation. */
const endings = new WeakMap<Element, { view: View; ending: Element }>();

/** An animation waits at any step while it is off the screen. Only a step at which the reader paused is worth printing. */
const printsItsEnd = ({ step, steps, figure }: View) =>
  step < steps && (step <= 1 || figure.element.querySelector(".fig-playing") !== null);

addEventListener("beforeprint", () => {
  for (const figure of all(document, ".fig")) {
    const [picture, kept] = [figure.firstElementChild, endings.get(figure)];
    if (!picture || !kept || picture === kept.ending || !printsItsEnd(kept.view)) continue;
    const { ending } = kept;
    picture.replaceWith(ending);
    addEventListener("afterprint", () => ending.replaceWith(picture), { once: true });
  }
});

export function keepPrintable(view: View): void {
  const { figure } = view;
  let timer: ReturnType<typeof setTimeout> | undefined;
  view.addEventListener("change", () => {
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const marks = figure.marks;
      if (!figure.element.isConnected) return;
      if (printsItsEnd(view) && !endings.has(figure.element)) {
        const [frame, svg] = [await view.ask("html", view.steps, "-"), await view.ask("svg", view.steps, "-")];
        const ending = stillFigure(frame, svg).querySelector(".fig > *");
        if (ending) endings.set(figure.element, { view, ending });
      }
      const svg = await view.askAbout("svg");
      if (marks === figure.marks && figure.element.dataset.painted === "ebiten") figure.addPrintCopy(svg);
    }, restMilliseconds);
  });
}

// Readies a live figure for printing, once it has stopped changing.

import type { View } from "./view.ts";

const restMilliseconds = 2000;

export function keepPrintable(view: View): void {
  const { figure } = view;
  let timer: ReturnType<typeof setTimeout> | undefined;
  view.addEventListener("change", () => {
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const marks = figure.marks;
      const svg = figure.element.isConnected ? await view.askAbout("svg") : "";
      if (marks === figure.marks && figure.element.dataset.painted === "ebiten") figure.addPrintCopy(svg);
    }, restMilliseconds);
  });
}

// Saves a live figure as it looks now, or its data.

import { course } from "../page/course.ts";
import { convert } from "./convert.ts";
import { all } from "./dom.ts";
import type { View } from "./view.ts";

// File systems allow 255 bytes, and a letter may take four.
const longestName = 60;

export const formats: Record<string, (view: View) => Promise<Blob>> = { PNG: toPNG, SVG: toSVG, CSV: toCSV };

/** A figure goes by its title, or else by its page and the label of its cell. */
export function fileName(figure: HTMLElement, format: string): string {
  const titles = all(figure, ".fig-title");
  const title = figure.querySelector(".fig-heading") ?? (titles.length === 1 ? titles[0] : undefined);
  const label = figure.closest<HTMLElement>("[data-cell]:not(.own *)")?.dataset.cell ?? "figure";
  const words = (text?: string | null) => text?.match(/[\p{L}\p{M}\p{N}]+/gu);
  const name = words(title?.textContent) ?? words(`${course.page} ${label}`) ?? [];
  return `${[...name.join("-")].slice(0, longestName).join("")}.${format}`.toLowerCase();
}

function toSVG(view: View): Promise<Blob> {
  return file("image/svg+xml", view.askAbout(view.figure.isDark() ? "dark" : "light"));
}

async function toPNG(view: View): Promise<Blob> {
  return convert(await toSVG(view), ".png");
}

function toCSV(view: View): Promise<Blob> {
  return file("text/csv", view.ask("csv"));
}

async function file(type: string, answer: Promise<string>): Promise<Blob> {
  const text = await answer;
  if (!text) throw new Error("the kernel no longer has this figure");
  return new Blob([text], { type });
}

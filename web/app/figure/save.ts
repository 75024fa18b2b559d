// Saves a live figure as it looks now, or its data.

import { create } from "./dom.ts";
import { standaloneSVG } from "./standalone.ts";
import type { View } from "./view.ts";

const pngDensity = 3;

export const formats: Record<string, (view: View) => Promise<Blob>> = { PNG: toPNG, SVG: toSVG, CSV: toCSV };

async function toSVG({ figure }: View): Promise<Blob> {
  const marks = await figure.svgAreas();
  if (marks.length === 0) throw new Error("the kernel no longer has this figure");
  const svg = standaloneSVG(figure.element, marks, figure.isDark());
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}

async function toPNG(view: View): Promise<Blob> {
  const image = create("img", { src: URL.createObjectURL(await toSVG(view)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width * pngDensity, image.height * pngDensity);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

async function toCSV(view: View): Promise<Blob> {
  const text = await view.ask("csv");
  if (!text) throw new Error("the kernel no longer has this figure");
  return new Blob([text], { type: "text/csv" });
}

export function download(file: Blob, name: string): void {
  const link = create("a", { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// Saves a live figure as it looks now, or its data.

import { create } from "./dom.ts";
import type { View } from "./view.ts";

const pngDensity = 3;

export const formats: Record<string, (view: View) => Promise<Blob>> = { PNG: toPNG, SVG: toSVG, CSV: toCSV };

function toSVG(view: View): Promise<Blob> {
  return file("image/svg+xml", view.askAbout(view.figure.isDark() ? "dark" : "light"));
}

async function toPNG(view: View): Promise<Blob> {
  const image = create("img", { src: URL.createObjectURL(await toSVG(view)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width * pngDensity, image.height * pngDensity);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

function toCSV(view: View): Promise<Blob> {
  return file("text/csv", view.ask("csv"));
}

async function file(type: string, answer: Promise<string>): Promise<Blob> {
  const text = await answer;
  if (!text) throw new Error("the kernel no longer has this figure");
  return new Blob([text], { type });
}

// The buttons that save a live figure.

import type { Ask } from "./hover.ts";
import type { LiveFigure } from "./live-figure.ts";
import { standaloneSVG } from "./standalone.ts";

const pngDensity = 3;

export function addSaveButtons(figure: LiveFigure, ask: Ask | undefined): void {
  const formats: Record<string, () => Promise<Blob>> = {
    PNG: async () => toPNG(await toSVG(figure)),
    SVG: () => toSVG(figure),
  };
  if (ask) formats.CSV = () => toCSV(ask);
  const tools = Object.assign(document.createElement("div"), { className: "fig-tools" });
  for (const [format, make] of Object.entries(formats)) {
    const button = tools.appendChild(document.createElement("button"));
    Object.assign(button, { type: "button", textContent: format, ariaLabel: `Save as ${format}` });
    button.addEventListener("click", async () => {
      try {
        download(await make(), `figure.${format.toLowerCase()}`);
      } catch {
        button.textContent = "Run the cell again to save";
      }
    });
  }
  figure.element.append(tools);
}

async function toSVG(figure: LiveFigure): Promise<Blob> {
  const svg = standaloneSVG(figure.element, await figure.svgMarks(), figure.isDark());
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}

async function toPNG(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width * pngDensity, image.height * pngDensity);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

async function toCSV(ask: Ask): Promise<Blob> {
  const text = await ask("csv");
  if (!text) throw new Error("the kernel no longer has this figure");
  return new Blob([text], { type: "text/csv" });
}

function download(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

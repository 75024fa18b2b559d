// Turns a figure in SVG into a file of pixels. Only a browser has the fonts for that.

import { saveFile } from "../page/save-file.ts";
import { create } from "./dom.ts";

const density = 3;
const pointsPerPixel = 72 / 96;

async function paint(svg: Blob): Promise<OffscreenCanvas> {
  const image = create("img", { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width * density, image.height * density);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** One page that holds one picture, without loss (ISO 32000-1, sections 7.5 and 8.9). */
async function toPDF(canvas: OffscreenCanvas): Promise<Blob> {
  const { width, height } = canvas;
  const rgba = canvas.getContext("2d")?.getImageData(0, 0, width, height).data ?? new Uint8ClampedArray();
  const rgb = new Blob([rgba.filter((_, i) => i % 4 < 3)]);
  const pixels = await new Response(rgb.stream().pipeThrough(new CompressionStream("deflate"))).blob();
  const [wide, high] = [width, height].map((side) => (side / density) * pointsPerPixel);
  const stream = (keys: string, body: Blob) => [`<<${keys}/Length ${body.size}>>\nstream\n`, body, "\nendstream"];
  const picture = `/Subtype/Image/Width ${width}/Height ${height}/ColorSpace/DeviceRGB/BitsPerComponent 8`;
  const objects = [
    ["<</Type/Catalog/Pages 2 0 R>>"],
    ["<</Type/Pages/Kids[3 0 R]/Count 1>>"],
    [`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${wide} ${high}]/Resources<</XObject<</I 5 0 R>>>>/Contents 4 0 R>>`],
    stream("", new Blob([`${wide} 0 0 ${high} 0 0 cm /I Do`])),
    stream(`${picture}/Filter/FlateDecode`, pixels),
  ];
  let file = new Blob(["%PDF-1.4\n"]);
  let places = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [i, parts] of objects.entries()) {
    places += `${String(file.size).padStart(10, "0")} 00000 n \n`;
    file = new Blob([file, `${i + 1} 0 obj\n`, ...parts, "\nendobj\n"]);
  }
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${file.size}\n%%EOF\n`;
  return new Blob([file, places, trailer], { type: "application/pdf" });
}

/** The ending of `name` gives the format: PDF, JPEG or else PNG. */
export async function convert(svg: Blob, name: string): Promise<Blob> {
  const canvas = await paint(svg);
  if (/\.pdf$/i.test(name)) return toPDF(canvas);
  return canvas.convertToBlob({ type: /\.jpe?g$/i.test(name) ? "image/jpeg" : "image/png" });
}

/** The link that `savefig` leaves holds SVG, which it saves if the conversion fails. */
export function convertSavedFigures(): void {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest<HTMLAnchorElement>("a[data-converted]");
    if (!link) return;
    event.preventDefault();
    const name = link.dataset.converted ?? "";
    const bytes = Uint8Array.from(atob(link.href.slice(link.href.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
    const svg = new Blob([bytes], { type: "image/svg+xml" });
    convert(svg, name).then(
      (file) => saveFile(file, name),
      () => saveFile(svg, link.download),
    );
  });
}

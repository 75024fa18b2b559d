// Copies a figure, as the browser has laid it out, into one SVG file that needs no style sheet.

const namespace = "http://www.w3.org/2000/svg";
const margin = 12;

type Attributes = Record<string, string | number>;

class Sheet {
  readonly root = document.createElementNS(namespace, "svg");
  private readonly origin: DOMRect;

  constructor(figure: Element) {
    this.origin = figure.getBoundingClientRect();
    const [width, height] = [this.origin.width + 2 * margin, this.origin.height + 2 * margin];
    set(this.root, { width, height, viewBox: `${-margin} ${-margin} ${width} ${height}` });
  }

  add(tag: string, attributes: Attributes, parent: Element = this.root): SVGElement {
    return parent.appendChild(set(document.createElementNS(namespace, tag), attributes));
  }

  box(of: Element | Range): { x: number; y: number; width: number; height: number } {
    const { left, top, width, height } = of.getBoundingClientRect();
    return { x: left - this.origin.left, y: top - this.origin.top, width, height };
  }
}

function set<T extends Element>(element: T, attributes: Attributes): T {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, typeof value === "number" ? `${Math.round(value * 100) / 100}` : value);
  }
  return element;
}

/** `marks` holds the SVG of each plot area, in order. */
export function standaloneSVG(figure: HTMLElement, marks: Element[], dark: boolean): SVGSVGElement {
  const picture = figure.firstElementChild as Element;
  const sheet = new Sheet(picture);
  const paper = getComputedStyle(figure).textDecorationColor;
  sheet.add("title", {}).textContent = picture.ariaLabel;
  sheet.add("rect", { x: -margin, y: -margin, width: "100%", height: "100%", fill: paper });
  for (const axis of figure.querySelectorAll(".fig-axis")) copyAxis(sheet, axis);
  figure.querySelectorAll(".fig-marks").forEach((area, i) => {
    const drawn = marks[i]?.firstElementChild;
    if (drawn) sheet.root.append(set(drawn, sheet.box(area)));
  });
  for (const swatch of figure.querySelectorAll(".fig-legend svg")) {
    sheet.root.append(set(swatch.cloneNode(true) as Element, sheet.box(swatch)));
  }
  figure.querySelectorAll(".fig-bar").forEach((bar, i) => {
    copyColorbar(sheet, bar, `colorbar${i}`);
  });
  for (const styled of sheet.root.querySelectorAll("[style]")) {
    const style = styled.getAttribute("style") ?? "";
    styled.setAttribute("style", style.replace(/light-dark\((#\w+),(#\w+)\)/g, dark ? "$2" : "$1"));
  }
  const texts = document.createTreeWalker(picture, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) copyText(sheet, texts.currentNode as Text, paper);
  return sheet.root;
}

function copyAxis(sheet: Sheet, axis: Element): void {
  const line = (x: number, y: number, dx: number, dy: number, stroke: string, opacity = "1") =>
    sheet.add("line", { x1: x, y1: y, x2: x + dx, y2: y + dy, stroke, opacity });
  const level = axis.matches(".fig-x");
  const rule = getComputedStyle(axis).color;
  const area = sheet.box(axis);
  if (level) line(area.x, area.y + area.height + 0.5, area.width, 0, rule);
  for (const tick of axis.children) {
    const style = getComputedStyle(tick);
    if (style.display === "none") continue;
    const { x, y } = sheet.box(tick);
    if (level && tick.firstChild) line(x + 0.5, y + area.height, 0, 5, rule);
    if (!axis.matches(".fig-grid")) continue;
    if (level) line(x + 0.5, y, 0, area.height, style.borderLeftColor, style.opacity);
    else line(x, y + 0.5, area.width, 0, style.borderTopColor, style.opacity);
  }
}

function copyColorbar(sheet: Sheet, bar: Element, id: string): void {
  const stops = [...getComputedStyle(bar).backgroundImage.matchAll(/(rgba?\([^)]*\))(?: ([\d.]+%))?/g)];
  const gradient = sheet.add("linearGradient", { id, x1: 0, y1: 1, x2: 0, y2: 0 });
  stops.forEach(([, color = "", offset], i) => {
    sheet.add("stop", { "stop-color": color, offset: offset ?? i / (stops.length - 1) }, gradient);
  });
  sheet.add("rect", { ...sheet.box(bar), fill: `url(#${id})` });
}

function copyText(sheet: Sheet, text: Text, paper: string): void {
  const parent = text.parentElement;
  if (!parent?.checkVisibility() || parent.closest(".fig-spot")) return;
  const style = getComputedStyle(parent);
  const look: Attributes = {
    fill: style.color,
    style: `font:${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily};white-space:pre`,
    "dominant-baseline": "central",
    lengthAdjust: "spacingAndGlyphs",
  };
  if (parent.closest(".fig-halo")) Object.assign(look, { stroke: paper, "stroke-width": 3, "paint-order": "stroke" });
  // A slanted label is measured level, and then turned about its right end.
  const slanted = parent.closest<HTMLElement>(".fig-tilts .fig-x span");
  if (slanted) {
    const angle = Number.parseFloat(getComputedStyle(slanted).rotate) || 0;
    slanted.style.rotate = "none";
    const { x, y, width, height } = sheet.box(slanted);
    look.transform = `rotate(${angle} ${x + width} ${y + height / 2})`;
  }
  for (const line of linesOf(text)) {
    const { x, y, width, height } = sheet.box(line);
    // The length keeps the layout where the page's font is not installed.
    sheet.add("text", { ...look, x, y: y + height / 2, textLength: width }).textContent = line.toString();
  }
  slanted?.removeAttribute("style");
}

function linesOf(text: Text): Range[] {
  const lines: Range[] = [];
  for (const word of text.data.matchAll(/\S+/g)) {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    const line = lines.at(-1);
    if (line?.getBoundingClientRect().top === range.getBoundingClientRect().top) line.setEnd(text, range.endOffset);
    else lines.push(range);
  }
  return lines;
}

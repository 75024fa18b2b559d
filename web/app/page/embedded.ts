import { element } from "./element.ts";

/** Inside the frame that embed.ts makes, shows only the lesson or one cell, and reports its height. */
export function fitToFrame(article: HTMLElement): void {
  const wanted = new URLSearchParams(location.search).get("embed");
  if (wanted === null) return;
  document.body.classList.add("embedded");
  if (wanted) {
    const cell = article.querySelector(`[data-cell="${CSS.escape(wanted)}"]`);
    const shown = cell?.closest(".exercise") ?? cell ?? element("p", "error", `This lesson has no cell “${wanted}”.`);
    if (!cell) article.append(shown);
    shown.classList.add("embedded-part");
  }
  // The height is no secret, so any host may have it.
  const report = () => parent.postMessage({ height: Math.ceil(document.body.getBoundingClientRect().height) }, "*");
  new ResizeObserver(report).observe(document.body);
}

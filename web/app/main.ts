import { showOrphanedDrafts } from "./cell/drafts.ts";
import { CellView, type Runner } from "./cell/view.ts";
import { createAPI } from "./kernel/api.ts";
import { followOutline } from "./page/outline.ts";
import { bindThemeButton } from "./page/theme.ts";
import { Session } from "./session.ts";

const article = document.querySelector("article") as HTMLElement;
const cells = [...article.querySelectorAll<HTMLElement>("[data-cell]")];

// A blob worker cannot resolve relative addresses.
const files = Object.fromEntries(
  Object.entries<string>(JSON.parse(article.dataset.files ?? "{}")).map(([name, url]) => [
    name,
    new URL(url, location.href).href,
  ]),
);

/** A lesson's cells share one scope. */
function startLesson(): void {
  const runner: Runner = { run: (view) => session.run(view), stop: () => session.stop() };
  const session = new Session(
    cells.map((cell) => new CellView(cell, runner)),
    files,
  );
  session.warmUp();
}

/** The reference's examples are many and stand alone, so each gets its editor when near, and a kernel when run. */
function startExamples(): void {
  let active: { view: CellView; session: Session } | undefined;
  const runner: Runner = {
    run(view) {
      if (active?.view !== view) {
        active?.session.close();
        active = { view, session: new Session([view], files) };
      }
      active.session.run(view);
    },
    stop: () => active?.session.stop(),
  };
  const nearby = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        nearby.unobserve(target);
        new CellView(target as HTMLElement, runner);
      }
    },
    { rootMargin: "100%" },
  );
  for (const cell of cells) nearby.observe(cell);
}

Object.assign(window, { drawbook: createAPI(files) });
bindThemeButton();
followOutline();
showOrphanedDrafts(new Set(cells.map((cell) => cell.dataset.cell)), article);
if ("examples" in article.dataset) startExamples();
else startLesson();

import { startExamples } from "./examples.ts";
import { createAPI } from "./kernel/api.ts";
import { keepOffline } from "./offline/register.ts";
import { course } from "./page/course.ts";
import { part } from "./page/element.ts";
import { fitToFrame } from "./page/embedded.ts";
import { showNotice } from "./page/notice.ts";
import { followOutline } from "./page/outline.ts";
import { bindThemeButton } from "./page/theme.ts";
import { Sheet } from "./sheet.ts";
import { copyStore, lessonStore } from "./work/copies.ts";
import { hasLink, openLink } from "./work/exchange.ts";
import { Panel } from "./work/panel.ts";
import { showProgress } from "./work/progress.ts";
import type { Store } from "./work/store.ts";

const article = part(document, "article");

function ownStore(): Store {
  const copy = new URLSearchParams(location.search).get("work") ?? (course.page === "notebook" ? "first" : null);
  return copy ? copyStore(copy) : lessonStore(course.page);
}

function startSheet(store: Store): void {
  document.addEventListener("kernelidle", keepOffline, { once: true });
  const sheet = new Sheet(article, store);
  if (sheet.isNotebook && store.ids().length === 0) sheet.add("code");
  new Panel(sheet);
  showProgress(store, course.page);
  // Pasting a link to the page that is open changes only the fragment.
  addEventListener("hashchange", () => hasLink() && location.reload());
}

async function startFromLink(): Promise<void> {
  showNotice("link", "Opening the shared work…");
  article.inert = true;
  const store = await openLink().then(
    (copy) => {
      showNotice("link", null);
      return copy;
    },
    (cause) => {
      showNotice("link", `Could not open the shared work: ${cause.message.replace(/\.$/, "")}.`);
      return ownStore();
    },
  );
  article.inert = false;
  if (store) startSheet(store);
}

Object.assign(window, { drawbook: createAPI(course.files) });
fitToFrame(article);
bindThemeButton();
followOutline();
if ("examples" in article.dataset) {
  startExamples(article, ownStore());
  keepOffline();
} else if (hasLink()) {
  void startFromLink();
} else {
  startSheet(ownStore());
}

import { startExamples } from "./examples.ts";
import { createAPI } from "./kernel/api.ts";
import { keepOffline } from "./offline/register.ts";
import { course } from "./page/course.ts";
import { part } from "./page/element.ts";
import { fitToFrame } from "./page/embedded.ts";
import { showNotice } from "./page/notice.ts";
import { centreContents, followOutline } from "./page/outline.ts";
import { bindThemeButton } from "./page/theme.ts";
import { Sheet } from "./sheet.ts";
import { begin, copyStore, lessonStore } from "./work/copies.ts";
import { hasLink, openLink } from "./work/exchange.ts";
import { Panel } from "./work/panel.ts";
import { showProgress } from "./work/progress.ts";
import type { Store } from "./work/store.ts";

const article = part(document, "article");

function ownStore(): Store {
  const id = new URLSearchParams(location.search).get("work");
  const copy = id ? copyStore(id) : undefined;
  if (copy?.ids().length) return copy;
  // Someone has passed on what their address bar showed.
  if (copy)
    showNotice(
      "link",
      "This address names work that is not in this browser. To share work, use “Copy link” under “Your work”.",
    );
  return course.page === "notebook" ? begin(copy ?? copyStore("first")) : lessonStore(course.page);
}

function startSheet(store: Store): void {
  document.addEventListener("kernelidle", keepOffline, { once: true });
  const sheet = new Sheet(article, store);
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
centreContents();
if ("examples" in article.dataset) {
  startExamples(article, ownStore());
  keepOffline();
} else if (hasLink()) {
  void startFromLink();
} else {
  startSheet(ownStore());
}

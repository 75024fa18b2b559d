import { startExamples } from "./examples.ts";
import { convertSavedFigures } from "./figure/convert.ts";
import { createAPI } from "./kernel/api.ts";
import { keepOffline } from "./offline/register.ts";
import { followChoices } from "./page/address.ts";
import { course } from "./page/course.ts";
import { part } from "./page/element.ts";
import { fitToFrame } from "./page/embedded.ts";
import { bindFoldSwitch } from "./page/folding.ts";
import { showNotice } from "./page/notice.ts";
import { followOutline } from "./page/outline.ts";
import { bindThemeButton } from "./page/theme.ts";
import { followTrack } from "./page/tracks.ts";
import { bindSearch } from "./search/dialog.ts";
import { Sheet } from "./sheet.ts";
import { offerSlides } from "./slides/present.ts";
import { addressOf, begin, copyStore, eraseExpired, lessonStore, newNotebook } from "./work/copies.ts";
import { offerEarlierWork } from "./work/earlier.ts";
import { hasLink, openLink } from "./work/exchange.ts";
import { Panel } from "./work/panel.ts";
import { showProgress } from "./work/progress.ts";
import { type Store, whole } from "./work/store.ts";

const article = part(document, "article");

function blankNotebook(): Store {
  const notebook = newNotebook();
  if (notebook.unsaved.size === 0) history.replaceState(null, "", addressOf(notebook));
  return notebook;
}

function ownStore(): Store {
  const query = new URLSearchParams(location.search);
  if (course.page === "notebook" && query.has("new")) return blankNotebook();
  const id = query.get("work");
  const copy = id ? copyStore(id) : undefined;
  if (copy && !copy.isEmpty) return copy;
  // Someone has passed on what their address bar showed.
  if (copy)
    showNotice(
      "link",
      "This address names work that is not in this browser. To share work, use “Copy link” under “Your work”.",
    );
  if (course.page !== "notebook") return lessonStore(course.page);
  const notebook = copy ?? copyStore("first");
  return notebook.get(whole, "deleted") ? blankNotebook() : begin(notebook);
}

/** Work in a deleted notebook would be erased with it, so opening one brings it back. */
function undelete(store: Store): void {
  const bringBack = () => {
    if (!store.get(whole, "deleted")) return;
    store.set(whole, "deleted", undefined);
    showNotice("deleted", "You had deleted this work. It is back, since you have it open.");
  };
  bringBack();
  store.watch((_, field, elsewhere) => field === "source" && !elsewhere && bringBack());
}

function startSheet(store: Store): void {
  undelete(store);
  void eraseExpired();
  offerEarlierWork();
  document.addEventListener("kernelidle", keepOffline, { once: true });
  const sheet = new Sheet(article, store);
  new Panel(sheet);
  followChoices(article, store);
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
followTrack();
bindFoldSwitch(article);
bindSearch();
convertSavedFigures();
if ("examples" in article.dataset) {
  const store = ownStore();
  startExamples(article, store);
  showProgress(store, course.page);
  keepOffline();
} else if (hasLink()) {
  void startFromLink();
} else {
  startSheet(ownStore());
}
offerSlides(article);

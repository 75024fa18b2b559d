// Keeps edited code in localStorage: one entry for each cell of each page, so that tabs and courses do not collide.

import { element } from "../page/element.ts";
import { showNotice } from "../page/notice.ts";

// Hosts serve one page under several addresses: with and without `.html`, and `index.html` as its folder.
const prefix = `drawbook:draft:1:${location.pathname.replace(/\.html$/, "").replace(/\/index$/, "/")}#`;

const unsaved = new Set<string>();

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

/** The browser may refuse storage altogether. */
function stored(): Record<string, string> {
  try {
    return localStorage;
  } catch {
    return {};
  }
}

export function loadDraft(id: string): string | null {
  return stored()[prefix + id] ?? null;
}

/** null forgets the draft. */
export function saveDraft(id: string, source: string | null): void {
  unsaved.delete(id);
  try {
    if (source === null) localStorage.removeItem(prefix + id);
    else localStorage.setItem(prefix + id, source);
  } catch {
    if (source !== null) unsaved.add(id);
  }
  const warning =
    "This browser's storage is full or turned off, so your edits are not saved. Copy them before you leave.";
  showNotice("storage", unsaved.size > 0 ? warning : null);
}

/** Follows edits made in other tabs, which this tab would otherwise overwrite. */
export function watchDraft(id: string, adopt: (source: string | null) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key === prefix + id && !unsaved.has(id)) adopt(loadDraft(id));
  });
}

/** Shows the drafts of cells that the author has since changed or removed. */
export function showOrphanedDrafts(ids: Set<string | undefined>, parent: Element): void {
  for (const [key, source] of Object.entries(stored())) {
    const id = key.slice(prefix.length);
    if (!key.startsWith(prefix) || ids.has(id)) continue;
    const code = element("pre", "listing", source);
    code.tabIndex = 0;
    const discard = element("button", "button", "Discard it");
    const title = element("p", "callout-title", "Your code from an earlier version of this page");
    const box = element("div", "callout note", title, code, discard);
    discard.onclick = () => {
      saveDraft(id, null);
      box.remove();
    };
    parent.append(box);
  }
}

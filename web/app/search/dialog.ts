// One search over the lessons and the reference. Its index is fetched when it first opens.

import { download, once } from "../assets.ts";
import { element, part } from "../page/element.ts";
import { embedded } from "../page/embedded.ts";
import { type Finding, isCode, plain, ranker, wordsOf } from "./rank.ts";

const [mostShown, excerptLength] = [30, 150];
const loadRanker = once(async () => ranker(await (await download("search.json")).json()));

class Search {
  private readonly field: HTMLInputElement;
  private readonly list: HTMLElement;
  private readonly status: HTMLElement;
  private chosen = 0;

  constructor(private readonly dialog: HTMLDialogElement) {
    this.field = part(dialog, "input");
    this.list = part(dialog, "[role=listbox]");
    this.status = part(dialog, "[role=status]");
    this.field.oninput = () => this.update();
    this.field.onkeydown = (event) => this.press(event);
    // A result on this very page only scrolls it.
    dialog.onclick = ({ target }) => (target as Element).closest("a, button") && dialog.close();
  }

  open(): void {
    if (!this.dialog.open) this.dialog.showModal();
    this.field.select();
    void this.update();
  }

  private async update(): Promise<void> {
    this.status.textContent ||= "Loading…";
    const rank = await loadRanker().catch(() => undefined);
    const words = wordsOf(this.field.value);
    const found = rank?.(this.field.value) ?? [];
    this.list.replaceChildren(...found.slice(0, mostShown).map((finding, i) => option(finding, words, i)));
    this.list.hidden = found.length === 0;
    this.field.ariaExpanded = String(found.length > 0);
    this.status.textContent = rank
      ? summary(words, found.length)
      : "The search could not be loaded. Check the connection, and type again.";
    this.choose(0);
  }

  private press(event: KeyboardEvent): void {
    const count = this.list.children.length;
    if (event.isComposing) return;
    if (event.key === "ArrowDown") this.choose((this.chosen + 1) % count);
    else if (event.key === "ArrowUp") this.choose((this.chosen + count - 1) % count);
    else if (event.key === "Enter") void loadRanker().then(() => this.options()[this.chosen]?.click(), console.debug);
    else if (event.key === "Escape") this.dialog.close();
    else return;
    event.preventDefault();
  }

  private options(): HTMLElement[] {
    return [...this.list.children] as HTMLElement[];
  }

  private choose(index: number): void {
    const options = this.options();
    for (const [i, option] of options.entries()) option.ariaSelected = String(i === index);
    this.chosen = index;
    this.field.setAttribute("aria-activedescendant", options[index]?.id ?? "");
    options[index]?.scrollIntoView({ block: "nearest" });
  }
}

function summary(words: string[], count: number): string {
  if (words.length === 0) return "Type a topic, a distribution or a function’s name.";
  if (count === 0) return "Nothing has all of these words.";
  return count > mostShown ? `The best ${mostShown} of ${count} results` : `${count} result${count > 1 ? "s" : ""}`;
}

function option(finding: Finding, words: string[], index: number): HTMLElement {
  const { title, place, address, text } = finding;
  const parts = [element(isCode(finding) ? "code" : "strong", "", title), " ", element("span", "place", place), " "];
  const link = element("a", "", ...parts, element("small", "", ...excerpt(text, words)));
  return Object.assign(link, { href: address, id: `page:found-${index}`, role: "option", tabIndex: -1 });
}

/** The text around the query's first appearance, with its words marked. They hold only letters and digits. */
function excerpt(text: string, words: string[]): (Node | string)[] {
  const folded = plain(text);
  const patterns = words.map((word) => `(?<![a-z])${word}${word.length > 1 ? "[a-z]*" : "(?![a-z])"}`);
  const anyWord = new RegExp(patterns.join("|"), "g");
  const together = folded.search(patterns.join("\\W+"));
  const at = together < 0 ? folded.search(anyWord) : together;
  const from = at < excerptLength / 2 ? 0 : text.indexOf(" ", at - excerptLength / 3) + 1;
  const to = from + excerptLength;
  const pieces: (Node | string)[] = [from > 0 ? "…" : ""];
  let done = from;
  for (const { index, 0: word } of folded.slice(from, to).matchAll(anyWord)) {
    pieces.push(text.slice(done, from + index));
    done = from + index + word.length;
    pieces.push(element("mark", "", text.slice(from + index, done)));
  }
  return [...pieces, text.slice(done, to), to < text.length ? "…" : ""];
}

export function bindSearch(): void {
  const dialog = document.getElementById("page:search") as HTMLDialogElement | null;
  if (!dialog || embedded !== null) return;
  const search = new Search(dialog);
  (document.getElementById("page:find") as HTMLElement).onclick = () => search.open();
  addEventListener("keydown", (event) => {
    const isTyping = (event.target as Element).matches(":read-write");
    const isWanted =
      event.ctrlKey || event.metaKey ? event.key === "k" && !event.altKey : event.key === "/" && !isTyping;
    if (!isWanted || event.defaultPrevented) return;
    event.preventDefault();
    search.open();
  });
}

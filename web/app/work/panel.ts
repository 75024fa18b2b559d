// The "Your work" dialog, and the other ways in which files come and go.

import { course } from "../page/course.ts";
import { showDialog } from "../page/dialog.ts";
import { button, element, part } from "../page/element.ts";
import { embedded } from "../page/embedded.ts";
import { showNotice } from "../page/notice.ts";
import type { Sheet } from "../sheet.ts";
import { addressOf, describe, isCopy, newNotebook, titleOf } from "./copies.ts";
import { downloadWork, isWorkFile, jupyterWarnings, makeLink, openFile } from "./exchange.ts";
import { addFile, fileNames, removeFile } from "./files.ts";
import { isPython, modulesAmong } from "./modules.ts";
import { nameFor } from "./namesake.ts";
import { downloadReport } from "./report.ts";
import { showShelf } from "./shelf.ts";
import { type Store, whole } from "./store.ts";

export class Panel {
  private readonly dialog = document.getElementById("page:work") as HTMLDialogElement;
  private readonly store: Store;

  constructor(private readonly sheet: Sheet) {
    this.store = sheet.store;
    const commands: Record<string, () => unknown> = {
      work: () => this.open(),
      close: () => this.dialog.close(),
      link: () => this.copyLink(),
      tab: () => this.openInTab(),
      markdown: () => downloadWork(sheet, "md"),
      jupyter: () => this.downloadForJupyter(),
      report: () => this.saveReport(),
      pick: () => part(this.dialog, "[type=file]").click(),
      new: () => location.assign(addressOf(newNotebook())),
    };
    addEventListener("click", ({ target }) => {
      const command = commands[(target as Element).closest<HTMLElement>("[data-command]")?.dataset.command ?? ""];
      if (command) void this.attempt("That did not work", command);
    });
    this.bindFields();
    this.acceptFiles();
    this.guardUnsaved();
    this.markCopy();
  }

  private open(): void {
    this.report();
    this.list();
    showDialog(this.dialog);
  }

  private async attempt(failure: string, act: () => unknown): Promise<void> {
    try {
      await act();
    } catch (cause) {
      const message = `${failure}: ${(cause as Error).message.replace(/\.$/, "")}.`;
      if (!this.dialog.open) this.open();
      this.report(element("p", "error", message));
    }
  }

  private report(...nodes: HTMLElement[]): void {
    part(this.dialog, ".outcome").replaceChildren(...nodes);
  }

  private async copyLink(): Promise<void> {
    const link = await makeLink(this.sheet);
    const field = Object.assign(document.createElement("input"), {
      value: link,
      readOnly: true,
      ariaLabel: "The link",
    });
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    this.report(element("p", "", copied ? "The link is copied." : "Copy this link:"), field);
    field.select();
  }

  /** A frame's storage is apart from its own site's, so the work goes along in a link. */
  private async openInTab(): Promise<void> {
    // A browser opens a tab only just after the click.
    const tab = open();
    if (!tab) throw new Error("this page may not open a tab; copy the link instead");
    try {
      tab.location = await makeLink(this.sheet);
    } catch (cause) {
      tab.close();
      throw cause;
    }
  }

  private async downloadForJupyter(): Promise<void> {
    await downloadWork(this.sheet, "ipynb");
    const warnings = (await jupyterWarnings(this.sheet)).map((warning) => element("li", "", warning));
    const summary =
      warnings.length > 0
        ? "Saved. Jupyter lacks some of the names in it:"
        : "Saved. Jupyter has every function that it calls.";
    this.report(element("p", "", summary), element("ul", "", ...warnings));
  }

  private async saveReport(): Promise<void> {
    this.report(element("p", "", "Writing the report, once every cell has run…"));
    await downloadReport(this.sheet, part<HTMLInputElement>(this.dialog, "[name=author]").value.trim());
    this.report(element("p", "", "The report is saved."));
  }

  private bindFields(): void {
    const author = part<HTMLInputElement>(this.dialog, "[name=author]");
    author.value = this.store.get(whole, "author") ?? course.author ?? "";
    author.onchange = () => this.store.set(whole, "author", author.value.trim());

    const { identity } = this.sheet;
    const student = part<HTMLInputElement>(this.dialog, "[name=student]");
    student.value = this.sheet.student;
    student.onchange = () => identity.set(whole, "student", student.value.trim());
    identity.watch((_, field, elsewhere) => {
      if (field === "student" && elsewhere) student.value = this.sheet.student;
    });

    const title = document.querySelector<HTMLInputElement>("[name=title]");
    if (!title) return;
    const showTitle = () => {
      part(document, "h1").textContent = document.title = titleOf(this.store);
      if (title !== document.activeElement) title.value = this.store.get(whole, "title") ?? "";
    };
    title.oninput = () => this.store.set(whole, "title", title.value.trim() || undefined);
    this.store.watch((_, field) => field === "title" && showTitle());
    showTitle();
  }

  private acceptFiles(): void {
    const picker = part<HTMLInputElement>(this.dialog, "[type=file]");
    picker.onchange = async () => {
      await this.take([...(picker.files ?? [])]);
      picker.value = "";
    };
    // Capturing keeps an editor from pasting in the file's text.
    for (const type of ["dragover", "drop"] as const) {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        if (type === "drop") void this.take([...event.dataTransfer.files]);
      };
      addEventListener(type, listener, { capture: true });
    }
  }

  private async take(files: File[]): Promise<void> {
    const modules = await modulesAmong(files, this.sheet.sources(), this.store);
    const isWork = (file: File) => isWorkFile(file) && !modules.includes(file);
    const [works, data] = [files.filter(isWork), files.filter((file) => !isWork(file))];
    for (const file of works.length > 0 ? works : data) {
      await this.attempt(`Could not open ${file.name}`, () =>
        isWork(file) ? openFile(file, data) : this.addData(file),
      );
    }
  }

  private async addData(file: File): Promise<void> {
    const name = await nameFor(this.store, file);
    if (name === undefined) return;
    await addFile(this.store, name, file);
    this.dialog.close();
    const quoted = JSON.stringify(name);
    const isRead = this.sheet.sources().some((source) => source.includes(quoted) || source.includes(`'${name}'`));
    // core/book/notebook/preview.go knows the comment.
    const reading = `data = read_csv(${quoted})\ndata  # a preview, which reports leave out`;
    if (!isRead && !isPython(name)) this.sheet.append(reading);
  }

  private list(): void {
    const files = fileNames(this.store).map((name) => {
      const removal = button("Delete", async () => {
        if (!confirm(`Delete “${name}” from this browser? This cannot be undone.`)) return;
        await removeFile(this.store, name);
        this.list();
      });
      removal.ariaLabel = `Delete ${name}`;
      return element("li", "", element("code", "", name), removal);
    });
    part(this.dialog, ".files").replaceChildren(...files);
    showShelf(part(this.dialog, ".copies"), this.store);
  }

  private guardUnsaved(): void {
    const warn = () => {
      const message = "This browser's storage is full or turned off, so your work is not being saved.";
      const rescue = button("Download it", () =>
        this.attempt("Could not save it", () => downloadWork(this.sheet, "md")),
      );
      part(this.dialog, "header + p").hidden = this.store.unsaved.size > 0;
      showNotice("storage", this.store.unsaved.size > 0 ? message : null, rescue);
    };
    this.store.watch(warn);
    warn();
    // A frame's question would seem to come from the page around it.
    if (embedded !== null) return;
    addEventListener("beforeunload", (event) => this.store.unsaved.size > 0 && event.preventDefault());
  }

  private markCopy(): void {
    if (this.sheet.isNotebook || !isCopy(this.store)) return;
    const back = Object.assign(element("a", "", "Back to your own"), { href: addressOf() });
    const by = this.sheet.student ? ` by ${this.sheet.student}` : "";
    const sentences = [
      `This is a copy of shared work${by}`,
      describe(this.store),
      "Your own work on this lesson is untouched.",
    ];
    showNotice("copy", sentences.filter(Boolean).join(". "), back);
  }
}

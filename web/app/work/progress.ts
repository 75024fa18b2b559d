import { lessonStoreName } from "./copies.ts";
import { allStores, type Store } from "./store.ts";

/** Fills each element with `data-tasks`, the ids of a lesson's exercises and questions, with how many are done. */
export function showProgress(current: Store, currentPage: string): void {
  const show = (meter: HTMLElement, store?: Store) => {
    const tasks = meter.dataset.tasks?.split(" ") ?? [];
    const done = tasks.filter((id) => store?.get(id, "done")).length;
    meter.textContent = done > 0 ? `${done} of ${tasks.length} done` : "";
    meter.style.setProperty("--share", `${(100 * done) / tasks.length}%`);
  };
  const meters = [...document.querySelectorAll<HTMLElement>("[data-tasks]")];
  const update = () => {
    const stores = allStores();
    for (const meter of meters) {
      const page = meter.dataset.page ?? "";
      show(meter, page === currentPage ? current : stores.get(lessonStoreName(page)));
    }
  };
  update();
  current.watch((_, field) => field === "done" && update());
  addEventListener("pageshow", ({ persisted }) => persisted && update());
}

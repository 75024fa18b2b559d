import { element } from "./element.ts";

/** Shows a lasting message about the whole page, one for each topic. null takes it away. */
export function showNotice(topic: string, message: string | null, ...actions: HTMLElement[]): void {
  const notices = document.getElementById("page:notices");
  const old = notices?.querySelector(`[data-topic=${topic}]`);
  if ((old?.firstChild?.textContent ?? null) === message) return;
  old?.remove();
  if (!message) return;
  const notice = element("p", "", message, ...actions);
  notice.dataset.topic = topic;
  notices?.append(notice);
}

/** Tells a screen reader what just happened. */
export function announce(message: string): void {
  document.getElementById("page:announcer")?.replaceChildren(element("p", "", message));
}

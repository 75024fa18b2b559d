import { element } from "./element.ts";

/** Shows a lasting message about the whole page, one for each topic. null takes it away. */
export function showNotice(topic: string, message: string | null): void {
  const notices = document.getElementById("page:notices");
  const old = notices?.querySelector(`.${topic}`);
  if ((old?.textContent ?? null) === message) return;
  old?.remove();
  if (message) notices?.append(element("p", topic, message));
}

/** Tells a screen reader what just happened. */
export function announce(message: string): void {
  document.getElementById("page:announcer")?.replaceChildren(element("p", "", message));
}

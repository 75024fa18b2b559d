import { button, element } from "./element.ts";

/** Shows a lasting message about the whole page, one for each topic, until the reader dismisses it. null takes it away. */
export function showNotice(topic: string, message: string | null, ...actions: HTMLElement[]): void {
  const notices = document.getElementById("page:notices");
  const old = notices?.querySelector(`[data-topic=${topic}]`);
  if ((old?.firstChild?.textContent ?? null) === message) return;
  old?.remove();
  if (!message) return;
  const dismiss = Object.assign(
    button("", () => notice.remove()),
    { className: "dismiss", ariaLabel: "Dismiss" },
  );
  const notice = element("p", "", message, ...actions, dismiss);
  notice.dataset.topic = topic;
  notices?.append(notice);
}

/** Tells a screen reader what just happened. */
export function announce(message: string): void {
  document.getElementById("page:announcer")?.replaceChildren(element("p", "", message));
}

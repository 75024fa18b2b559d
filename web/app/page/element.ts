/** Makes an element. Strings among its children stay text. */
export function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** Finds a part that the site generator always writes. */
export function part<T extends HTMLElement = HTMLElement>(root: ParentNode, selector: string): T {
  const found = root.querySelector<T>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

export function button(label: string, onclick: () => void): HTMLElement {
  return Object.assign(element("button", "button", label), { onclick, type: "button" });
}

/** Copies one of the page's <template> elements. */
export function fromTemplate(name: string): HTMLElement {
  const template = document.getElementById(`template:${name}`) as HTMLTemplateElement;
  return document.importNode(template.content.firstElementChild as HTMLElement, true);
}

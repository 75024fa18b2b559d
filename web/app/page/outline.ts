/** Marks the section being read in the page's outline. */
export function followOutline(): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>(".outline a")];
  const top = (link: HTMLAnchorElement) =>
    document.getElementById(decodeURIComponent(link.hash.slice(1)))?.getBoundingClientRect().top ?? Infinity;
  const mark = () => {
    const current = links.findLast((link) => top(link) < innerHeight / 3);
    for (const link of links) link.ariaCurrent = link === current ? "location" : null;
  };
  addEventListener("scroll", mark, { passive: true });
  mark();
}

/** A long course's contents scroll; this brings the current page into the middle of them. */
export function centreContents(): void {
  const current = document.querySelector<HTMLElement>(".contents [aria-current]");
  const contents = current?.closest(".contents");
  if (current && contents) contents.scrollTop = current.offsetTop - contents.clientHeight / 2;
}

// Shows the datum nearest to the pointer. The kernel finds it: see Drawing.Answer.

export type Ask = (question: string) => Promise<string>;

export function readOnHover(figure: HTMLElement, ask: Ask): void {
  const spot = Object.assign(document.createElement("div"), { className: "fig-spot" });
  const tip = spot.appendChild(Object.assign(document.createElement("div"), { className: "fig-tip" }));
  let pointer: PointerEvent | undefined;
  let asking = false;

  async function read(event: PointerEvent): Promise<void> {
    const area = (event.target as Element).closest(".fig-area");
    const panel = area?.closest<HTMLElement>(".fig-panel")?.dataset.panel;
    if (!area) return spot.remove();
    const { left, top, width, height } = area.getBoundingClientRect();
    const question = ["read", panel, event.clientX - left, event.clientY - top, width, height];
    const [place, ...lines] = (await ask(question.join(" ")).catch(() => "")).split("\n");
    if (!place || !pointer) return spot.remove();
    const [x = 0, y = 0] = place.split(" ").map(Number);
    Object.assign(spot.style, { left: `${100 * x}%`, top: `${100 * y}%` });
    // The tip leans towards the middle, so that it stays inside the figure.
    tip.style.translate = `${x > 0.5 ? "calc(-100% - 10px)" : "10px"} ${y > 0.3 ? "calc(-100% - 6px)" : "6px"}`;
    tip.textContent = lines.join("\n");
    area.append(spot);
  }

  // One question at a time, and the latest position wins.
  async function follow(event: PointerEvent): Promise<void> {
    pointer = event;
    if (asking) return;
    asking = true;
    for (let asked: PointerEvent | undefined; pointer && asked !== pointer; ) {
      asked = pointer;
      await read(asked);
    }
    asking = false;
  }

  figure.addEventListener("pointermove", follow);
  figure.addEventListener("pointerdown", follow);
  figure.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "touch") return; // a finger leaves as soon as it lifts
    pointer = undefined;
    spot.remove();
  });
}

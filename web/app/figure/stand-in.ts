// The little of a document that Ebiten v2.8.8 touches (internal/ui/ui_js.go),
// so that it can run in a worker on an OffscreenCanvas.

const ignore = () => {};
const element = () => ({ style: {}, appendChild: ignore, clientWidth: 1, clientHeight: 1 });

export interface Hooks {
  /** Receives the callback that runs Ebiten's next frame. */
  requestFrame(frame: () => void): void;
  /** Ebiten answers a lost context by reloading the page. */
  contextLost(): void;
}

export function installDocument(canvas: OffscreenCanvas, hooks: Hooks): void {
  Object.assign(canvas, { style: {}, setAttribute: ignore, focus: ignore });
  class Document {
    get hidden() {
      return false;
    }
  }
  Object.assign(globalThis, {
    Document,
    document: {
      head: element(),
      body: element(),
      documentElement: element(),
      hasFocus: () => true,
      addEventListener: ignore,
      createElement: (tag: string) => (tag === "canvas" ? canvas : element()),
    },
    window: { addEventListener: ignore, location: { reload: hooks.contextLost } },
    screen: { width: 1, height: 1 },
    requestAnimationFrame: hooks.requestFrame,
  });
  Object.assign(navigator, { getGamepads: () => [] });
}

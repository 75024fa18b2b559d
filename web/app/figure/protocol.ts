// Messages between the page and the painter's worker.

/** A plot area in device pixels. */
export interface Size {
  width: number;
  height: number;
}

export interface Job {
  scene: Uint8Array;
  sizes: Size[];
  density: number;
  dark: boolean;
}

/** RGBA with straight alpha, one image for each plot area. */
export type Images = Uint8ClampedArray<ArrayBuffer>[];

export type Request = { module: WebAssembly.Module } | { job: Job };

export type Reply = { kind: "ready" } | { kind: "painted"; images: Images } | { kind: "failed"; reason: string };

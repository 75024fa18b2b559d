import { XzReadableStream } from "xz-decompress";

const longestPauseMs = 8;

/** Unlike a timer, a message is not slowed down in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

/**
 * Compiles a packed program while it arrives. It is unpacked and labelled here, because static hosts
 * differ in what they compress and in their MIME types. xz makes Go's code a third smaller than gzip does.
 */
export function compilePacked(packed: ReadableStream<Uint8Array>): Promise<WebAssembly.Module> {
  // From a cache it all arrives at once, and unpacking it in one go would stall the page.
  let lastBreak = performance.now();
  const withBreaks = new TransformStream({
    async transform(chunk, stream) {
      stream.enqueue(chunk);
      if (performance.now() - lastBreak < longestPauseMs) return;
      await nextTask();
      lastBreak = performance.now();
    },
  });
  const wasm = new XzReadableStream(packed).pipeThrough(withBreaks);
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

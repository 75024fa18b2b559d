// The worker that unpacks and compiles one program as it arrives. That takes half a second, which the page needs for itself.

import { XzReadableStream } from "xz-decompress";
import { Part } from "./columns.ts";
import type { Compiled, Piece } from "./compile.ts";

const lengthSize = 4;
const pieceSize = 1 << 19;

/** Gathers each part, which follows its length, and passes on the bytes that it stands for. */
function readParts(): TransformStream<Uint8Array, Uint8Array> {
  const length = new Uint8Array(lengthSize);
  let [awaited, filled] = [length, 0];
  return new TransformStream({
    async transform(chunk, stream) {
      for (let rest = chunk; rest.length > 0; ) {
        const taken = rest.subarray(0, awaited.length - filled);
        awaited.set(taken, filled);
        [rest, filled] = [rest.subarray(taken.length), filled + taken.length];
        if (filled < awaited.length) break;
        if (awaited === length) {
          [awaited, filled] = [new Uint8Array(new DataView(length.buffer).getUint32(0, true)), 0];
          continue;
        }
        // Each wait lets the browser take a piece, and check it on other threads.
        for (const part = new Part(awaited); !part.finished; await null) stream.enqueue(part.read(pieceSize));
        [awaited, filled] = [length, 0];
      }
    },
  });
}

const packed = new ReadableStream<Uint8Array>({
  start(stream) {
    self.onmessage = ({ data }: MessageEvent<Piece>) => (data ? stream.enqueue(data) : stream.close());
  },
});

// It is unpacked and labelled here, because static hosts differ in what they compress and in their MIME types.
// gzip would leave it twice as large.
const wasm = new XzReadableStream(packed).pipeThrough(readParts());
const response = new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
// Firefox keeps a shared thread waiting on a stream. A page that is left half way is frozen with its stream,
// and on a machine with few cores the next page could then compile nothing.
const compiling = navigator.userAgent.includes("Firefox")
  ? response.arrayBuffer().then((bytes) => WebAssembly.compile(bytes))
  : WebAssembly.compileStreaming(response);
const reply = (compiled: Compiled) => postMessage(compiled);
compiling.then(
  (module) => reply({ module }),
  (cause) => reply({ failure: String(cause), isInvalid: cause instanceof WebAssembly.CompileError }),
);

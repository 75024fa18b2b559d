// Reads the format that web/build/relink/columns writes and describes.

const [nothing, unsigned, signed, word, zeros] = [0, 1, 2, 3, 4]; // the last form is verbatim
const baseMasks = [0, -1, -1 << 16];
const inline = 0;

/** What a symbol stands for. Its text lies in the input. */
type Meaning = Record<"text" | "length" | "form" | "column" | "mask" | "shift", number>;

/** One part of a packed program, without its length. */
export class Part {
  private readonly symbols: Meaning[];
  /** For each column, where it goes on and its last number. The first also reads the header. */
  private readonly cursors = new Int32Array(256);
  private readonly last = new Int32Array(256);
  private readonly size: number;
  private readonly output: Uint8Array;
  private written = 0;

  constructor(private readonly input: Uint8Array) {
    const next = () => this.number(inline);
    this.size = next();
    this.output = new Uint8Array(this.size + 3); // texts are copied four bytes at a time
    this.symbols = Array.from({ length: next() }, () => {
      const length = next();
      const text = this.skip(inline, length);
      return { text, length, form: next(), column: next(), mask: baseMasks[next()] as number, shift: next() };
    });
    const lengths = Array.from({ length: next() }, next);
    let start = this.cursors[inline] as number;
    lengths.forEach((length, column) => {
      this.cursors[column] = start;
      start += length;
    });
  }

  get finished(): boolean {
    return this.written === this.size;
  }

  /** Returns the next bytes that the part stands for: at least `count`, or all that are left. */
  read(count: number): Uint8Array {
    const { input, output, symbols, last } = this;
    const [from, to] = [new DataView(input.buffer, input.byteOffset), new DataView(output.buffer)];
    const start = this.written;
    let at = start;
    for (const stop = Math.min(start + count, this.size); at < stop; ) {
      const { text, length, form, column, mask, shift } = symbols[input[this.skip(inline, 1)] as number] as Meaning;
      for (let i = 0; i < length; i += 4) to.setInt32(at + i, from.getInt32(text + i, true), true);
      at += length;
      if (form === nothing) continue;

      const stored = this.number(column);
      let number = mask === 0 ? stored << shift : ((last[column] as number) & mask) + ((stored >>> 1) ^ -(stored & 1));
      last[column] = number;
      if (form === unsigned || form === signed) {
        for (const largest = form === signed ? 63 : 127; number > largest; number >>= 7) output[at++] = number | 128;
        output[at++] = number;
      } else if (form === word) {
        to.setInt32(at, number, true);
        at += 4;
      } else if (form === zeros) {
        output.fill(0, at, at + number);
        at += number;
      } else {
        const bytes = this.skip(column, number);
        output.set(input.subarray(bytes, bytes + number), at);
        at += number;
      }
    }
    this.written = at;
    return output.subarray(start, at);
  }

  /** Moves on in a column, and returns where it was. */
  private skip(column: number, count: number): number {
    const at = this.cursors[column] as number;
    this.cursors[column] = at + count;
    return at;
  }

  private number(column: number): number {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.input[this.skip(column, 1)] as number;
      number |= (byte & 127) << shift;
      if (byte < 128) return number;
    }
  }
}

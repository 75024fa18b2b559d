// The arguments and results of drawbook.call. Lists of numbers travel as Float64Array, which crosses in one copy.

const maxDepth = 32;

function mapFields(value: object, convert: (field: unknown) => unknown): object {
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, convert(field)]));
}

export function pack(value: unknown, depth = 0): unknown {
  if (depth > maxDepth) throw new TypeError(`drawbook.call takes values nested at most ${maxDepth} deep`);
  if (value === null || ["undefined", "number", "string", "boolean"].includes(typeof value)) return value;
  if (ArrayBuffer.isView(value) && "length" in value) return new Float64Array(value as Float64Array);
  if (Array.isArray(value)) {
    const numeric = value.length > 0 && value.every((item) => typeof item === "number");
    return numeric ? new Float64Array(value) : value.map((item) => pack(item, depth + 1));
  }
  if (Object.prototype.toString.call(value) === "[object Object]") {
    return mapFields(value as object, (field) => pack(field, depth + 1));
  }
  throw new TypeError("drawbook.call takes numbers, strings, booleans, null, arrays and plain objects");
}

export function unpack(value: unknown): unknown {
  if (value instanceof Float64Array) return Array.from(value);
  if (Array.isArray(value)) return value.map(unpack);
  return value !== null && typeof value === "object" ? mapFields(value, unpack) : value;
}

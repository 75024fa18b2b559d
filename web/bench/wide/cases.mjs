// Reads the cases in cases/. A line there is one of:
//
//   @ 10000 [once]     the usual n of the lines below; "once" is for work that cannot be repeated, such as a figure
//   setup; work        Python; only the last part, an expression, is timed. {a|b} makes a case of each choice.
//   sizeless f g       functions whose work has no size
//
// Every case is written so that its job grows as n or n log n: a job of cubic cost gets a matrix whose side is ∛n.

import { readdirSync, readFileSync } from "node:fs";

const here = (name) => new URL(name, import.meta.url);
const linesOf = (file) =>
  readFileSync(here(file), "utf8")
    .split(/\n(?! )/)
    .filter((line) => line && !line.startsWith("#"));

/** Whether code uses a name, other than as an attribute, a keyword or the whole of a string. */
const mentions = (code, pattern) => new RegExp(`(?<![\\w."])${pattern}(?![\\w"]|=[^=])`).test(code);

function expand(line) {
  const choice = line.match(/\{([^{}]*\|[^{}]*)\}/);
  if (!choice) return [line];
  return choice[1].split("|").flatMap((one) => expand(line.replace(choice[0], () => one)));
}

const inputs = linesOf("inputs.py");

/** The definitions in inputs.py that code needs. */
function inputsOf(code) {
  const needed = [];
  for (const line of inputs.toReversed()) {
    if (
      [code, ...needed].some((user) => mentions(user, line.match(/^(?:def |import \w+ as |from \w+ import )?(\w+)/)[1]))
    )
      needed.unshift(line);
  }
  return needed;
}

export function readCases() {
  const cases = [];
  const sizeless = [];
  for (const file of readdirSync(here("cases/")).sort()) {
    let usual, once;
    for (const line of linesOf(`cases/${file}`)) {
      const [first, ...rest] = line.split(" ");
      if (first === "@") [usual, once] = [Number(rest[0]), rest[1] === "once"];
      else if (first === "sizeless") sizeless.push(...rest);
      else {
        for (const text of new Set(expand(line))) {
          const parts = text.split("; ");
          const setup = [...inputsOf(text), ...parts.slice(0, -1)];
          cases.push({ file, text, setup, work: parts.at(-1), once, sizes: [10, usual, 10 * usual] });
        }
      }
    }
  }
  return { cases, sizeless };
}

/** Sorts the kernel's own declarations, which the built site lists for the editor, by how the survey treats them. */
export function coverage({ cases, sizeless }) {
  const assets = here("../../../dist/assets/");
  const file = readdirSync(assets).find((name) => name.startsWith("help-"));
  const declared = JSON.parse(readFileSync(new URL(file, assets), "utf8")).filter(
    (one) => one.helpHTML && !one.package,
  );
  const code = cases.map(({ text }) => text).join("\n");
  const all = [code, ...inputsOf(code)].join("\n");
  const sorted = { timed: [], sizeless: [], missing: [] };
  for (const { prefix, name, member } of declared) {
    const pattern = (member ? prefix.replace(/\.$/, "(_\\w+)?.") : prefix).replaceAll(".", "\\.") + name;
    const kind = sizeless.includes(prefix + name) ? "sizeless" : mentions(all, pattern) ? "timed" : "missing";
    sorted[kind].push(prefix + name);
  }
  return sorted;
}

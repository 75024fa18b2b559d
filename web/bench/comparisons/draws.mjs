// An array of a million draws from each law, allocation included.

import { drawbook, script, webR } from "../engines.mjs";
import { laws } from "../laws.mjs";
import { expectNear, expectShare } from "../measure.mjs";
import { numpy } from "../native.mjs";

const n = 1_000_000;

function compare(law) {
  const each = (library, share) => law.cdf.map(([x]) => share(x + (law.shift?.[library] ?? 0))).join(", ");
  const python = {
    work: `n = ${n}\nx = rng.${law.numpy}`,
    summary: `[x.size, ${each("numpy", (limit) => `np.mean(x <= ${limit})`)}]`,
  };
  const javaScript = (library, setup, work) => {
    const shares = each(library, (limit) => `result.filter((x) => x <= ${limit}).length / result.length`);
    return script({ setup, work, summary: `[result.length, ${shares}]` });
  };
  const stdlib = (options) => {
    const [, name, parameters] = law.stdlib.match(/([\w-]+)\((.*)\)/);
    const setup = `import law from "@stdlib/random/array/${name}"; const draw = law.factory(${parameters}, ${options});`;
    return javaScript("stdlib", setup, `return draw(${n});`);
  };

  const entrants = { Drawbook: drawbook(python) };
  if (law.r) {
    const summary = `c(length(x), ${each("r", (limit) => `mean(x <= ${limit})`)})`;
    entrants.webR = webR({ setup: `n <- ${n}`, work: `x <- ${law.r}`, summary });
  }
  if (law.d3) {
    entrants["d3-random"] = javaScript(
      "d3",
      `import * as d3 from "d3-random"; const draw = d3.${law.d3};`,
      `const x = new Float64Array(${n}); for (let i = 0; i < x.length; i++) x[i] = draw(); return x;`,
    );
  }
  if (law.stdlib) {
    entrants["stdlib-js"] = stdlib("{}");
    // Its whole numbers need a generator of whole numbers.
    if (law.name !== "die") entrants["stdlib-js on Math.random"] = stdlib("{ prng: Math.random }");
  }
  return {
    name: `1,000,000 draws: ${law.name}`,
    goal: 3,
    patience: 700,
    entrants,
    references: { "native NumPy": numpy(python) },
    check([size, ...shares]) {
      expectNear("the size", size, n, 0);
      for (const [i, [x, chance]] of law.cdf.entries()) expectShare(`the share up to ${x}`, shares[i], chance, n);
    },
  };
}

export default laws.map(compare);

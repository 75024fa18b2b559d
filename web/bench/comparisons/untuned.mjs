// Eighty programs as students write them. Pyodide runs the same text from the same seed, so both must give the same numbers.

import { drawbook, pyodide } from "../engines.mjs";
import { expectNear } from "../measure.mjs";
import aside from "../programs/aside.mjs";
import studied from "../programs/studied.mjs";

/** Holds each entrant to the results of the first, within the last digits of `exp` and `log`. */
function agreement() {
  let first;
  return (results) => {
    first ??= results;
    expectNear("the count of results", results.length, first.length, 0);
    for (const [i, x] of results.entries()) expectNear(`result ${i}`, x, first[i], 1e-9 * Math.abs(first[i]));
  };
}

function group(label, programs) {
  const comparisons = Object.entries(programs).map(([name, source]) => {
    const python = { work: `import math, random\nrandom.seed(1)\n${source}`, summary: "result" };
    const entrants = { Drawbook: drawbook(python), Pyodide: pyodide(python) };
    return { name: `${label}: ${name}`, goal: 2, rounds: 3, check: agreement(), entrants };
  });
  return [
    ...comparisons,
    { name: `${label}: geometric mean of ${comparisons.length} programs`, goal: 5, meanOf: comparisons },
  ];
}

export default [...group("studied", studied), ...group("set aside", aside)];

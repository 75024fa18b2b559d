const ROUNDS = 21;
/** A slow entrant stops after this long, once it has been timed at least once. */
const PATIENCE_MS = 5000;

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * Checks each entrant's results, then returns its median cost by name. Entrants take turns, so a
 * slow spell of the machine falls on all of them.
 *
 * An entrant is `async (stage) => ({ results, cost })`. `results()` does the work and gives the
 * numbers to check; `cost()` does it again and gives what it cost, usually in milliseconds.
 */
export async function measure(stage, { entrants, references, check, rounds = ROUNDS, patience = PATIENCE_MS }) {
  const runners = [];
  for (const [name, prepare] of Object.entries({ ...entrants, ...references })) {
    if (!prepare) continue;
    try {
      const { results, cost } = await prepare(stage);
      if (check) check(await results());
      runners.push({ name, cost, costs: [], spent: 0 });
    } catch (error) {
      throw new Error(`${name}: ${error.message}`, { cause: error });
    }
  }
  for (let round = 0; round < rounds; round++) {
    for (const runner of runners.filter(({ spent }) => spent < patience)) {
      const start = performance.now();
      runner.costs.push(await runner.cost());
      runner.spent += performance.now() - start;
    }
  }
  return Object.fromEntries(runners.map(({ name, costs }) => [name, median(costs)]));
}

/** The cost is the first number of the summary, which the engine measured itself. */
export function selfTimed(prepare) {
  if (!prepare) return undefined;
  return async (stage) => {
    const { results } = await prepare(stage);
    return { results, cost: async () => (await results())[0] };
  };
}

const measured = new Map();

/** A comparison's costs by entrant. It is measured once, though a geometric mean may ask again. */
export async function costsOf(stage, comparison) {
  if (!comparison.meanOf) {
    if (!measured.has(comparison)) measured.set(comparison, await measure(stage, comparison));
    return measured.get(comparison);
  }
  const means = {};
  for (const part of comparison.meanOf) {
    for (const [name, cost] of Object.entries(await costsOf(stage, part))) {
      means[name] = (means[name] ?? 1) * cost ** (1 / comparison.meanOf.length);
    }
  }
  return means;
}

/** Fails a check unless a value is within the tolerance of the truth. */
export function expectNear(what, value, truth, tolerance) {
  if (!(Math.abs(value - truth) <= tolerance)) {
    throw new Error(`${what} is ${value}, and should be within ${tolerance} of ${truth}`);
  }
}

/** Checks the share of n draws in which an event happened, to five standard errors. */
export function expectShare(what, share, chance, n) {
  expectNear(what, share, chance, 5 * Math.sqrt((chance * (1 - chance)) / n));
}

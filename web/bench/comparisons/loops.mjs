// Loops as a learner writes them. Pyodide runs the same text, with the fastest calls of its `random` module.

import { drawbook, pyodide, script } from "../engines.mjs";
import { expectNear, expectShare } from "../measure.mjs";

const n = 1_000_000;

function python(write, summary) {
  return {
    Drawbook: drawbook({ work: write({ uniform: "rng.random()", normal: "rng.normal()" }), summary }),
    Pyodide: pyodide({
      setup: "import math\nfrom random import gauss, random",
      work: write({ uniform: "random()", normal: "gauss()" }),
      summary,
    }),
  };
}

const step = 2.4;

const metropolis = python(
  ({ uniform, normal }) => `
def log_density(x):
    return -0.5 * x * x

def metropolis(n):
    chain, x, accepted = [], 0.0, 0
    for _ in range(n):
        proposal = x + ${step} * ${normal}
        if math.log(${uniform}) < log_density(proposal) - log_density(x):
            x = proposal
            accepted += 1
        chain.append(x)
    return chain, accepted

chain, accepted = metropolis(${n})`,
  "[len(chain), accepted / len(chain), sum(x < 1 for x in chain) / len(chain)]",
);

const metropolisScript = script({
  setup: `
    let spare = NaN;
    function normal() { // Marsaglia's polar method
      if (spare === spare) { const kept = spare; spare = NaN; return kept; }
      let u, v, s;
      do { u = 2 * Math.random() - 1; v = 2 * Math.random() - 1; s = u * u + v * v; } while (s >= 1 || s === 0);
      const scale = Math.sqrt(-2 * Math.log(s) / s);
      spare = v * scale;
      return u * scale;
    }
    const logDensity = (x) => -0.5 * x * x;`,
  work: `
    const chain = [];
    let x = 0, accepted = 0;
    for (let i = 0; i < ${n}; i++) {
      const proposal = x + ${step} * normal();
      if (Math.log(Math.random()) < logDensity(proposal) - logDensity(x)) { x = proposal; accepted++; }
      chain.push(x);
    }
    return { chain, accepted };`,
  summary: `[result.chain.length, result.accepted / ${n}, result.chain.filter((x) => x < 1).length / ${n}]`,
});

// Neither chain has an autocorrelation time above this.
const memory = 6;

function checkMetropolis([length, acceptance, belowOne]) {
  expectNear("the length", length, n, 0);
  expectShare("the acceptance rate", acceptance, (2 / Math.PI) * Math.atan(2 / step), n / memory);
  expectShare("the share below 1", belowOne, 0.8413447460685429, n / memory);
}

const loops = [
  { name: "a million Metropolis steps", goal: 1, check: checkMetropolis, entrants: metropolis },
  {
    name: "a million steps of a Markov chain, at a cell's top level",
    goal: 1,
    check: (shares) => expectShare("the share of the first state", shares[0], 0.25, n / memory),
    entrants: python(
      ({ uniform }) => `
P = [[0.5, 0.5, 0.0], [0.25, 0.5, 0.25], [0.0, 0.5, 0.5]]
state, visits = 0, [0, 0, 0]
for _ in range(${n}):
    u, following = ${uniform}, 0
    while u >= P[state][following]:
        u -= P[state][following]
        following += 1
    state = following
    visits[state] += 1`,
      `[count / ${n} for count in visits]`,
    ),
  },
  {
    name: "a million draws from a generator class",
    goal: 1,
    check: ([last]) => expectNear("state 10,000 (Park and Miller 1988)", last * (2 ** 31 - 1), 1043618065, 0.5),
    entrants: python(
      () => `
class Lehmer:
    def __init__(self, seed):
        self.state = seed

    def draw(self):
        self.state = 16807 * self.state % (2**31 - 1)
        return self.state / (2**31 - 1)

generator = Lehmer(1)
draws = [generator.draw() for _ in range(${n})]`,
      "[draws[9999]]",
    ),
  },
  {
    name: "a million darts, by comprehensions",
    goal: 1,
    check: ([share]) => expectShare("the share inside", share, Math.PI / 4, n),
    entrants: python(
      ({ uniform }) => `
xs = [${uniform} for _ in range(${n})]
ys = [${uniform} for _ in range(${n})]
inside = sum(x * x + y * y < 1 for x, y in zip(xs, ys))`,
      `[inside / ${n}]`,
    ),
  },
];

export default [
  ...loops,
  { name: "geometric mean of those four loops", goal: 10, meanOf: loops },
  {
    name: "a million Metropolis steps, beside JavaScript",
    goal: 1 / 1.5,
    check: checkMetropolis,
    entrants: { Drawbook: metropolis.Drawbook, JavaScript: metropolisScript },
  },
];

// What makes a case worth a look. `times[engine]` holds its seconds at the small, the usual and the tenfold size.

/** Below this, a time says more about the clock than about the work. */
const NOISE = 3e-4;
/** What any call may cost, which keeps ratios between tiny times out of the rankings. */
const GRACE = 2e-5;

const growth = (times) => (times?.[2] > 10 * NOISE ? times[2] / Math.max(times[1], NOISE) : undefined);
const ratio = (ours, theirs, size, grace) => ours?.[size] / (theirs?.[size] + grace);

export const rankings = [
  {
    title: "Growth from the usual size to ten times it, in the browser or natively, whichever is less; the job needs 10 to 13",
    score: ({ times }) => Math.min(...[times.cell, times.run].filter(Boolean).map(growth)),
  },
  { title: "Nanoseconds in a cell for each unit of n", score: ({ times, sizes }) => (1e9 * times.cell?.[2]) / sizes[2] },
  { title: "A cell's time over NumPy's, SciPy's or CPython's", score: ({ times }) => ratio(times.cell, times.peer, 2, GRACE) },
  { title: "The same at the small size", score: ({ times }) => ratio(times.cell, times.peer, 0, 1e-6) },
  { title: "A cell's time over that of drawbook run", score: ({ times }) => ratio(times.cell, times.run, 2, NOISE) },
  { title: "The time of drawbook run over a cell's", score: ({ times }) => ratio(times.run, times.cell, 2, NOISE) },
  {
    title: "Nanoseconds that drawbook.call adds for each unit of n",
    score: ({ times, sizes }) => (1e9 * (times.call?.[2] - times.cell?.[2])) / sizes[2],
  },
];

/** The cases that a ranking can score, worst first. */
export const ranked = (cases, score) =>
  cases.filter((one) => Number.isFinite(score(one))).sort((a, b) => score(b) - score(a));

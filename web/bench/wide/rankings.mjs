// What makes a case worth a look. `times[engine]` holds its seconds at the small, the usual and the tenfold size.

/** Below this, a time says more about the clock than about the work. */
const NOISE = 3e-4;
/** What any call may cost, which keeps ratios between tiny times out of the rankings. */
const GRACE = 2e-5;

const growth = (times) => (times?.[2] > 10 * NOISE ? times[2] / Math.max(times[1], NOISE) : undefined);

const ratio = (title, ours, theirs, size, grace) => ({
  title,
  engines: [ours, theirs],
  score: ({ times }) => times[ours]?.[size] / (times[theirs]?.[size] + grace),
});

/** Each has the engines whose times it scores. One with a limit shows every case above that. */
export const rankings = [
  {
    title: "Growth from the usual size to ten times it, in a cell or natively, whichever is less; 10 to 13 is right",
    engines: ["cell", "run"],
    score: ({ times }) => Math.min(growth(times.cell), growth(times.run)),
  },
  {
    title: "Nanoseconds in a cell for each unit of n",
    engines: ["cell"],
    score: ({ times, sizes }) => (1e9 * times.cell?.[2]) / sizes[2],
  },
  { ...ratio("A cell's time over NumPy's, SciPy's, pandas' or CPython's", "cell", "peer", 2, GRACE), limit: 10 },
  ratio("The same at the small size", "cell", "peer", 0, 1e-6),
  ratio("A cell's time over that of drawbook run", "cell", "run", 2, NOISE),
  ratio("The time of drawbook run over a cell's", "run", "cell", 2, NOISE),
  {
    title: "Nanoseconds that drawbook.call adds for each unit of n",
    engines: ["call"],
    score: ({ times, sizes }) => (1e9 * (times.call?.[2] - times.cell?.[2])) / sizes[2],
  },
];

/** The cases that a ranking can score, worst first. */
export const ranked = (cases, score) =>
  cases.filter((one) => Number.isFinite(score(one))).sort((a, b) => score(b) - score(a));

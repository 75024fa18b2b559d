// Orders what web/site/search.go lists by how well it answers a query.

export interface Finding {
  title: string;
  place: string;
  address: string;
  text: string;
  kind: keyof typeof kindScores;
  terms?: string[];
  spelling?: string;
}

// A lesson explains what a function only does.
const kindScores = { page: 17, section: 4, function: 0, member: -3 };

export const isCode = ({ kind }: Finding): boolean => kind === "function" || kind === "member";

/** Without case or accents. Each character stays one, so that a place in the result is a place in the text. */
export const plain = (text: string): string =>
  text.replace(/[^ -@[-~]/g, (letter) => letter.normalize("NFD").charAt(0).toLowerCase().charAt(0));

/** A plural counts as its singular, and so does a possessive. */
export const wordsOf = (text: string): string[] =>
  (plain(text.normalize()).match(/[\p{L}\p{M}\p{N}]+(?:['’]s\b)?/gu) ?? []).map((word) =>
    word.replace(/['’]s$/, "").replace(/(?<=..[^s])s$/, ""),
  );

const spaced = (text: string) => ` ${wordsOf(text).join(" ")} `;

/** NegativeBinomial is one word, and also two. */
const spellings = (name: string) => [name, name.replace(/(?<=[a-z])(?=[A-Z])/g, " ")].map(spaced);

/** Best for a whole word, then for a word's start, then for a part, as "norm" is of lognormal. */
function match(field: string, word: string): number {
  if (!field.includes(word)) return 0;
  return field.includes(` ${word} `) ? 1 : field.includes(` ${word}`) ? 0.6 : word.length > 2 ? 0.2 : 0;
}

function indexed(finding: Finding) {
  return {
    finding,
    title: spellings(finding.title).join(""),
    names: spellings(isCode(finding) ? finding.title.replace(/.*\./, "") : finding.title),
    terms: finding.terms?.map(spaced) ?? [],
    around: spaced(`${finding.spelling ?? ""} ${finding.place}`),
    text: spaced(finding.text),
  };
}

/** Undefined if the finding is no answer. */
function score({ finding, title, names, terms, around, text }: ReturnType<typeof indexed>, words: string[]) {
  // Code runs words together: the t test is ttest, and R-hat is rhat.
  const [phrase, joined] = [` ${words.join(" ")} `, ` ${words.join("")} `];
  const isJoined = title.includes(joined);
  const scores = words.map((word, i) => {
    if (isJoined) return 10;
    // A letter names something, as in "t test", unless it may be the start of a word that is still being typed.
    const isLetter = word.length === 1 && i < words.length - 1;
    const within = (field: string) => (isLetter ? Number(field.includes(` ${word} `)) : match(field, word));
    return Math.max(10 * within(title), 2 * within(text)) + 3 * within(around);
  });
  if (scores.includes(0)) return undefined;
  const inTitle = isJoined || title.includes(phrase);
  const isNamed = names.some((name) => name === joined || (isCode(finding) ? phrase.endsWith(name) : phrase === name));
  const bonuses = [
    isNamed ? 12 : 0,
    inTitle ? 4 + kindScores[finding.kind] : 0,
    terms.includes(phrase) && !inTitle ? 8 + 10 * words.length : 0,
    inTitle && isCode(finding) ? 0 : Math.min(text.split(phrase).length - 1, 3),
    -finding.title.length / 100,
  ];
  return [...scores, ...bonuses].reduce((sum, one) => sum + one);
}

export function ranker(findings: Finding[]): (query: string) => Finding[] {
  const index = findings.map(indexed);
  return (query) => {
    const words = wordsOf(query);
    if (words.length === 0) return [];
    // There are many methods, so one is listed only for a query that has a dot, or a word of its own name.
    const isAsked = (names: string[]) => query.includes(".") || words.some((word) => names[0]?.includes(` ${word}`));
    const scored = index.flatMap((entry) => {
      const points = entry.finding.kind !== "member" || isAsked(entry.names) ? score(entry, words) : undefined;
      return points === undefined ? [] : [{ finding: entry.finding, points }];
    });
    return scored.sort((a, b) => b.points - a.points).map(({ finding }) => finding);
  };
}

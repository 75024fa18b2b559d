// Ten cells as a beginner writes them, with sets, dicts, strings and `random`. Pyodide runs the same text.
// Each leaves in `share` how often an event of known chance happened in `n` independent trials.

import { drawbook, pyodide } from "../engines.mjs";
import { expectShare } from "../measure.mjs";

const sharedBirthday = 0.5072972343239854;

const cells = [
  [
    "birthdays, by a set of a list",
    20_000,
    sharedBirthday,
    `hits = 0
for _ in range(n):
    days = [random.randint(1, 365) for _ in range(23)]
    if len(set(days)) < 23:
        hits += 1
share = hits / n`,
  ],
  [
    "birthdays, by a function",
    20_000,
    sharedBirthday,
    `def shared(people):
    seen = set()
    for _ in range(people):
        day = random.randrange(365)
        if day in seen:
            return True
        seen.add(day)
    return False
share = sum(shared(23) for _ in range(n)) / n`,
  ],
  [
    "Monty Hall",
    50_000,
    2 / 3,
    `wins = 0
for _ in range(n):
    doors = ["goat", "goat", "car"]
    random.shuffle(doors)
    pick = random.choice([0, 1, 2])
    opened = random.choice([d for d in range(3) if d != pick and doors[d] != "car"])
    pick = [d for d in range(3) if d not in (pick, opened)][0]
    wins += doors[pick] == "car"
share = wins / n`,
  ],
  [
    "two dice, counted in a dict",
    200_000,
    1 / 6,
    `counts = {}
for _ in range(n):
    total = random.randint(1, 6) + random.randint(1, 6)
    counts[total] = counts.get(total, 0) + 1
share = counts[7] / n`,
  ],
  [
    "the longest run of heads",
    200_000,
    1 / 2,
    `flips = [random.choice(["H", "T"]) for _ in range(n)]
best = run = 0
for flip in flips:
    run = run + 1 if flip == "H" else 0
    best = max(best, run)
share = "".join(flips).count("H") / n`,
  ],
  [
    "gambler's ruin",
    10_000,
    1 / (1 + (51 / 49) ** 10),
    `def play(money, goal):
    steps = 0
    while 0 < money < goal:
        money += 1 if random.random() < 0.49 else -1
        steps += 1
    return money == goal, steps
games = [play(10, 20) for _ in range(n)]
share = sum(game[0] for game in games) / n`,
  ],
  [
    "poker hands",
    20_000,
    1_098_240 / 2_598_960,
    `from collections import Counter
deck = [(rank, suit) for rank in "23456789TJQKA" for suit in "CDHS"]
pairs = 0
for _ in range(n):
    hand = random.sample(deck, 5)
    if sorted(Counter(rank for rank, suit in hand).values()) == [1, 1, 1, 2]:
        pairs += 1
share = pairs / n`,
  ],
  [
    "a running mean, summed afresh",
    4000,
    1 / 2,
    `xs, means = [], []
for i in range(n):
    xs.append(random.gauss(0, 1))
    means.append(sum(xs) / len(xs))
share = len([x for x in xs if x > 0]) / n`,
  ],
  [
    "medians, by sorting",
    1000,
    1 / 2,
    `medians = []
for _ in range(n):
    sample = sorted(random.choices(range(100), k=201))
    medians.append(sample[len(sample) // 2])
share = sum(median < 50 for median in medians) / n`,
  ],
  [
    "weather, from a dict of dicts",
    50_000,
    0.8 * 0.8 + 0.2 * 0.4,
    `P = {"sun": {"sun": 0.8, "rain": 0.2}, "rain": {"sun": 0.4, "rain": 0.6}}
endings = []
for _ in range(n):
    state = "sun"
    for day in range(2):
        state = random.choices(list(P[state]), weights=list(P[state].values()))[0]
    endings.append(state)
share = endings.count("sun") / n`,
  ],
];

export default cells.map(([name, n, chance, code]) => {
  const job = { work: `import random\nn = ${n}\n${code}`, summary: "[share]" };
  return {
    name,
    goal: 1,
    patience: 2000,
    check: ([share]) => expectShare("the share", share, chance, n),
    entrants: { Drawbook: drawbook(job), Pyodide: pyodide(job) },
  };
});

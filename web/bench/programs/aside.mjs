// Programs as students and textbooks write them, which are only ever timed: do not profile them or tune for them.
// Each has `math` and a seeded `random`, and leaves a list of numbers in `result`.

export default {
  "doubling the stake at roulette": `
def evening(bankroll, goal):
    stake, spins = 1, 0
    while 0 < bankroll < goal:
        stake = min(stake, bankroll)
        spins += 1
        if random.randint(0, 36) in range(1, 19):
            bankroll += stake
            stake = 1
        else:
            bankroll -= stake
            stake *= 2
    return bankroll, spins

evenings = 4800
wins = total_spins = 0
for _ in range(evenings):
    money, spins = evening(100, 130)
    total_spins += spins
    if money > 0:
        wins += 1
result = [wins / evenings, total_spins / evenings]`,

  "a chi-square table by Simpson's rule": `
def density(x, df):
    return x ** (df / 2 - 1) * math.exp(-x / 2) / (2 ** (df / 2) * math.gamma(df / 2))

def simpson(f, a, b, n):
    h = (b - a) / n
    total = f(a) + f(b)
    for i in range(1, n):
        total += (4 if i % 2 else 2) * f(a + i * h)
    return total * h / 3

def quantile(p, df):
    low, high = 0.0, 100.0
    while high - low > 1e-6:
        middle = (low + high) / 2
        if simpson(lambda x: density(x, df), 0, middle, 2 * 240) < p:
            low = middle
        else:
            high = middle
    return round(low, 3)

result = [quantile(p, df) for df in range(4, 21, 2) for p in (0.9, 0.95, 0.99)]`,

  "stable matching with random preferences": `
from collections import deque
def match(n):
    wishes = {student: random.sample(range(n), n) for student in range(n)}
    ranking = {lab: random.sample(range(n), n) for lab in range(n)}
    asked = dict.fromkeys(wishes, 0)
    free, holder = deque(wishes), {}
    while free:
        student = free.popleft()
        lab = wishes[student][asked[student]]
        asked[student] += 1
        if lab not in holder:
            holder[lab] = student
        elif ranking[lab].index(student) < ranking[lab].index(holder[lab]):
            free.append(holder[lab])
            holder[lab] = student
        else:
            free.append(student)
    return sum(asked.values()) / n, sum(ranking[lab].index(s) + 1 for lab, s in holder.items()) / n

student_ranks, lab_ranks = zip(*[match(25) for _ in range(420)])
result = [sum(student_ranks) / len(student_ranks), sum(lab_ranks) / len(lab_ranks)]`,

  "the lightest spanning tree, by Prim": `
import heapq
from collections import defaultdict
from itertools import combinations
def random_graph(n):
    graph = defaultdict(list)
    for u, v in combinations(range(n), 2):
        weight = random.random()
        graph[u].append((weight, v))
        graph[v].append((weight, u))
    return graph

def tree_weight(graph):
    inside, frontier, total = set(), [(0.0, 0)], 0.0
    while len(inside) < len(graph):
        weight, u = heapq.heappop(frontier)
        if u in inside:
            continue
        inside.add(u)
        total += weight
        for edge in graph[u]:
            if edge[1] not in inside:
                heapq.heappush(frontier, edge)
    return total

trials = 380
result = [sum(tree_weight(random_graph(n)) for _ in range(trials)) / trials for n in (10, 20, 40)]`,

  "piles in patience sorting": `
from bisect import bisect_left
def count_piles(deck):
    tops = []
    for card in deck:
        i = bisect_left(tops, card)
        if i == len(tops):
            tops.append(card)
        else:
            tops[i] = card
    return len(tops)

result = []
for n in (13, 52, 400):
    deck, piles = list(range(n)), []
    for _ in range(960):
        random.shuffle(deck)
        piles.append(count_piles(deck))
    result.append(sum(piles) / len(piles) / math.sqrt(n))`,

  "a reservoir sample from a stream": `
from itertools import islice
def readings():
    level = 0.0
    while True:
        level += 0.01
        yield level + random.uniform(-1, 1)

def reservoir(stream, k):
    kept = []
    for seen, item in enumerate(stream):
        if seen < k:
            kept.append(item)
        else:
            j = random.randrange(seen + 1)
            if j < k:
                kept[j] = item
    return kept

means = [sum(reservoir(islice(readings(), 500), 20)) / 20 for _ in range(590)]
centre = sum(means) / len(means)
result = [centre, math.sqrt(sum((m - centre) ** 2 for m in means) / (len(means) - 1))]`,

  "hits in a cache under Zipf's law": `
from collections import OrderedDict
class Cache:
    def __init__(self, capacity):
        self.capacity = capacity
        self.pages = OrderedDict()
        self.hits = 0

    def request(self, page):
        if page in self.pages:
            self.hits += 1
            self.pages.move_to_end(page)
        else:
            self.pages[page] = True
            if len(self.pages) > self.capacity:
                self.pages.popitem(last=False)

names = [f"page{rank}" for rank in range(1, 1001)]
requests = random.choices(names, weights=[1 / rank for rank in range(1, 1001)], k=140000)
result = []
for capacity in (10, 30, 100, 300):
    cache = Cache(capacity)
    for page in requests:
        cache.request(page)
    result.append(cache.hits / len(requests))`,

  "one-way analysis of variance": `
def mean(values):
    return sum(values) / len(values)

def f_statistic(groups):
    everything = [x for group in groups for x in group]
    grand = mean(everything)
    between = within = 0
    for group in groups:
        m = mean(group)
        between += len(group) * (m - grand) ** 2
        within += sum((x - m) ** 2 for x in group)
    return (between / (len(groups) - 1)) / (within / (len(everything) - len(groups)))

result = []
for spreads in [(2, 2, 2), (1, 2, 4), (4, 2, 1)]:
    rejected = []
    for _ in range(3300):
        plots = [[random.gauss(20, sd) for _ in range(n)] for sd, n in zip(spreads, (5, 10, 15))]
        rejected.append(f_statistic(plots) > 3.354)
    result.append(mean(rejected))`,

  "logistic regression by gradient descent": `
def predict(weights, row):
    z = sum(w * x for w, x in zip(weights, row))
    return 1 / (1 + math.exp(-z))

rows = [[1.0, random.gauss(0, 1), random.gauss(0, 1)] for _ in range(250)]
passed = [1 if random.random() < predict([0.5, 1.5, -1.0], row) else 0 for row in rows]
weights = [0.0, 0.0, 0.0]
for epoch in range(570):
    gradient = [0.0] * len(weights)
    for row, y in zip(rows, passed):
        error = predict(weights, row) - y
        for j in range(len(weights)):
            gradient[j] += error * row[j]
    weights = [w - 0.5 * g / len(rows) for w, g in zip(weights, gradient)]
correct = sum((predict(weights, row) > 0.5) == y for row, y in zip(rows, passed))
result = weights + [correct / len(rows)]`,

  "a classification tree for loans": `
from collections import Counter
def applicant():
    row = {"income": random.randint(1, 9), "debt": random.randint(1, 9), "years": random.randint(0, 5)}
    row["label"] = "repaid" if row["income"] - row["debt"] + random.gauss(1, 2) > 0 else "lost"
    return row

def impurity(rows):
    return len(rows) - sum(c * c for c in Counter(row["label"] for row in rows).values()) / len(rows)

def grow(rows, depth):
    options = []
    if depth > 0 and impurity(rows) > 0:
        for feature in ("income", "debt", "years"):
            for cut in sorted({row[feature] for row in rows})[1:]:
                left = [row for row in rows if row[feature] < cut]
                right = [row for row in rows if row[feature] >= cut]
                options.append((impurity(left) + impurity(right), feature, cut, left, right))
    if not options:
        return Counter(row["label"] for row in rows).most_common(1)[0][0]
    _, feature, cut, left, right = min(options, key=lambda option: option[0])
    return feature, cut, grow(left, depth - 1), grow(right, depth - 1)

def classify(tree, row):
    if isinstance(tree, str):
        return tree
    feature, cut, left, right = tree
    return classify(left if row[feature] < cut else right, row)

test, scores = [applicant() for _ in range(300)], []
for _ in range(61):
    tree = grow([applicant() for _ in range(200)], 4)
    scores.append(sum(classify(tree, row) == row["label"] for row in test) / len(test))
result = [min(scores), sum(scores) / len(scores), max(scores)]`,

  "traffic jams on a ring road": `
ROAD, LIMIT = 200, 5
class Car:
    def __init__(self, position):
        self.position = position
        self.speed = 0

    def choose_speed(self, ahead):
        gap = (ahead.position - self.position - 1) % ROAD
        self.speed = min(self.speed + 1, LIMIT, gap)
        if self.speed > 0 and random.random() < 0.3:
            self.speed -= 1

def flow(n, steps):
    cars = [Car(position) for position in sorted(random.sample(range(ROAD), n))]
    travelled = 0
    for _ in range(steps):
        for i, car in enumerate(cars):
            car.choose_speed(cars[(i + 1) % n])
        for car in cars:
            car.position = (car.position + car.speed) % ROAD
            travelled += car.speed
    return travelled / (steps * ROAD)

result = [flow(n, 3700) for n in (10, 25, 50, 90)]`,

  "an Asian option with antithetic paths": `
S0, K, r, sigma, T, steps = 100, 100, 0.05, 0.25, 1.0, 52
dt = T / steps
def payoff(shocks):
    price, total = S0, 0.0
    for z in shocks:
        price *= math.exp((r - 0.5 * sigma**2) * dt + sigma * math.sqrt(dt) * z)
        total += price
    return math.exp(-r * T) * max(total / steps - K, 0)

n, values = 3800, []
for _ in range(n):
    shocks = [random.gauss(0, 1) for _ in range(steps)]
    values.append((payoff(shocks) + payoff([-z for z in shocks])) / 2)
estimate = sum(values) / n
variance = sum((v - estimate) ** 2 for v in values) / (n - 1)
result = [estimate, math.sqrt(variance / n)]`,

  "the repeated prisoner's dilemma with mistakes": `
from itertools import combinations
PAYOFF = {("C", "C"): (3, 3), ("C", "D"): (0, 5), ("D", "C"): (5, 0), ("D", "D"): (1, 1)}
def tit_for_tat(mine, theirs):
    return theirs[-1] if theirs else "C"

def grudger(mine, theirs):
    return "D" if "D" in theirs else "C"

def win_stay(mine, theirs):
    return "C" if not mine or mine[-1] == theirs[-1] else "D"

def forgiving(mine, theirs):
    return "D" if theirs[-2:] == ["D", "D"] else "C"

def coin(mine, theirs):
    return random.choice("CD")

def slip(move):
    return move if random.random() > 0.03 else ("D" if move == "C" else "C")

strategies = [tit_for_tat, grudger, win_stay, forgiving, coin]
points = {strategy.__name__: 0 for strategy in strategies}
for tournament in range(210):
    for first, second in combinations(strategies, 2):
        past_a, past_b = [], []
        for turn in range(100):
            a, b = slip(first(past_a, past_b)), slip(second(past_b, past_a))
            past_a.append(a)
            past_b.append(b)
            gain_a, gain_b = PAYOFF[a, b]
            points[first.__name__] += gain_a
            points[second.__name__] += gain_b
result = list(points.values())`,

  "breaking a shift cipher by letter counts": `
from string import ascii_lowercase as letters
per_thousand = [82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24,
                67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1]
share = {letter: n / sum(per_thousand) for letter, n in zip(letters, per_thousand)}
def shift(text, key):
    return "".join(chr((ord(ch) - ord("a") + key) % 26 + ord("a")) for ch in text)

def misfit(text):
    total = 0
    for letter, p in share.items():
        expected = p * len(text)
        total += (text.count(letter) - expected) ** 2 / expected
    return total

trials, result = 230, []
for length in (8, 16, 40):
    broken = 0
    for _ in range(trials):
        key = random.randrange(26)
        secret = shift("".join(random.choices(letters, per_thousand, k=length)), key)
        if min(range(26), key=lambda k: misfit(shift(secret, -k))) == key:
            broken += 1
    result.append(broken / trials)`,

  "Hamming's code on a noisy channel": `
def encode(data):
    a, b, c, d = data
    return [a ^ b ^ d, a ^ c ^ d, a, b ^ c ^ d, b, c, d]

def decode(word):
    syndrome = 0
    for position, bit in enumerate(word, start=1):
        if bit:
            syndrome ^= position
    if syndrome:
        word[syndrome - 1] ^= 1
    return [word[2]] + word[4:]

blocks, result = 16000, []
for p in (0.01, 0.05, 0.1):
    wrong = 0
    for _ in range(blocks):
        data = [random.randint(0, 1) for _ in range(4)]
        received = [1 - bit if random.random() < p else bit for bit in encode(data)]
        if decode(received) != data:
            wrong += 1
    result += [wrong / blocks, 1 - (1 - p) ** 7 - 7 * p * (1 - p) ** 6]`,

  "noughts and crosses played at random": `
from collections import Counter
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
def has_won(board, mark):
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] == mark:
            return True
    return False

def play():
    board, mark = [" "] * 9, "X"
    while " " in board:
        empty = [i for i in range(9) if board[i] == " "]
        board[random.choice(empty)] = mark
        if has_won(board, mark):
            return mark
        mark = "O" if mark == "X" else "X"
    return "draw"

games = 20000
outcomes = Counter(play() for _ in range(games))
result = [outcomes[outcome] / games for outcome in ("X", "O", "draw")]`,

  "support and lift in shopping baskets": `
from collections import Counter
from itertools import combinations
chance = {"bread": 0.5, "milk": 0.45, "eggs": 0.3, "tea": 0.2, "rice": 0.2, "apples": 0.35, "pasta": 0.25}
goes_with = {"bread": "butter", "pasta": "cheese", "tea": "milk"}
def shop():
    basket = {item for item, p in chance.items() if random.random() < p}
    for item, extra in goes_with.items():
        if item in basket and random.random() < 0.6:
            basket.add(extra)
    return basket

baskets = [shop() for _ in range(49000)]
singles, pairs = Counter(), Counter()
for basket in baskets:
    singles.update(basket)
    for pair in combinations(sorted(basket), 2):
        pairs[pair] += 1
lift = {(a, b): n * len(baskets) / (singles[a] * singles[b]) for (a, b), n in pairs.items()}
result = []
for pair in sorted(lift, key=lift.get, reverse=True)[:3]:
    support = sum(1 for basket in baskets if basket.issuperset(pair)) / len(baskets)
    result += [support, lift[pair]]`,

  "a stratified survey of households": `
import statistics
from collections import defaultdict
households = []
for region, size, mu in [("city", 1500, 4.0), ("suburb", 900, 4.5), ("country", 600, 3.4)]:
    for _ in range(size):
        households.append({"region": region, "income": random.lognormvariate(mu, 0.3)})
strata = defaultdict(list)
for household in households:
    strata[household["region"]].append(household)

def sample_mean(frame, n):
    return sum(household["income"] for household in random.sample(frame, n)) / n

simple, stratified = [], []
for survey in range(2000):
    simple.append(sample_mean(households, 60))
    estimate = 0
    for members in strata.values():
        weight = len(members) / len(households)
        estimate += weight * sample_mean(members, round(60 * weight))
    stratified.append(estimate)
result = [statistics.mean(simple), statistics.stdev(simple),
          statistics.mean(stratified), statistics.stdev(stratified)]`,

  "a building project's finishing day": `
tasks = {"plans": ((4, 12, 6), []), "ground": ((5, 15, 8), ["plans"]), "timber": ((3, 20, 7), ["plans"]),
         "walls": ((8, 18, 10), ["ground", "timber"]), "roof": ((4, 12, 6), ["walls"]),
         "wiring": ((3, 10, 5), ["walls"]), "pipes": ((4, 14, 5), ["walls"]),
         "paint": ((3, 8, 4), ["roof", "wiring", "pipes"])}
def finish(task, duration, known):
    if task not in known:
        start = max((finish(before, duration, known) for before in tasks[task][1]), default=0)
        known[task] = start + duration[task]
    return known[task]

days = []
for run in range(21000):
    duration = {name: random.triangular(*guess) for name, (guess, _) in tasks.items()}
    days.append(finish("paint", duration, {}))
days.sort()
late = sum(day > 50 for day in days) / len(days)
result = [days[len(days) // 2], days[int(0.9 * len(days))], late]`,

  "the Ehrenfest chain, by matrix powers": `
def multiply(A, B):
    n = len(A)
    C = [[0.0] * n for _ in range(n)]
    for i in range(n):
        for j in range(n):
            for k in range(n):
                C[i][j] += A[i][k] * B[k][j]
    return C

balls = 30
P = [[0.0] * (balls + 1) for _ in range(balls + 1)]
for i in range(balls + 1):
    P[i][i] = 0.5
    if i > 0:
        P[i][i - 1] = i / (2 * balls)
    if i < balls:
        P[i][i + 1] = (balls - i) / (2 * balls)
stationary = [math.comb(balls, k) / 2**balls for k in range(balls + 1)]
power, distances = P, []
for step in range(80):
    power = multiply(power, P)
    distances.append(sum(abs(p - q) for p, q in zip(power[0], stationary)) / 2)
result = distances[::10]`,
};

// Programs as students and textbooks write them, which were profiled while the interpreter was made fast.
// Each has `math` and a seeded `random`, and leaves a list of numbers in `result`.

export default {
  "a self-avoiding walk": `
def walk():
    x, y = 0, 0
    visited = {(0, 0)}
    while True:
        options = [(x + dx, y + dy) for dx, dy in [(1, 0), (-1, 0), (0, 1), (0, -1)] if (x + dx, y + dy) not in visited]
        if not options:
            return len(visited)
        x, y = random.choice(options)
        visited.add((x, y))

lengths = [walk() for _ in range(2000)]
result = [sum(lengths), max(lengths)]`,

  "a branching process, by recursion": `
def family_size(depth):
    if depth == 0:
        return 1
    children = random.choice([0, 1, 1, 2])
    return 1 + sum(family_size(depth - 1) for _ in range(children))

result = [sum(family_size(25) for _ in range(8000))]`,

  "a queue with a heap of events": `
import heapq
from collections import deque
events = [(random.expovariate(0.9), "arrival")]
waiting = deque()
busy = False
waits = []
while len(waits) < 100000:
    now, kind = heapq.heappop(events)
    if kind == "arrival":
        heapq.heappush(events, (now + random.expovariate(0.9), "arrival"))
        waiting.append(now)
    else:
        busy = False
    if waiting and not busy:
        waits.append(now - waiting.popleft())
        busy = True
        heapq.heappush(events, (now + random.expovariate(1.0), "departure"))
result = [sum(waits) / len(waits)]`,

  "hats handed back at random": `
def nobody_gets_theirs(n):
    hats = list(range(n))
    random.shuffle(hats)
    return all(hat != owner for owner, hat in enumerate(hats))

count = 0
for trial in range(50000):
    if nobody_gets_theirs(8):
        count += 1
result = [count]`,

  "Penney's game": `
def winner(first, second):
    last = ""
    while True:
        last = (last + random.choice("HT"))[-3:]
        if last == first:
            return "first"
        if last == second:
            return "second"

wins = {"first": 0, "second": 0}
for _ in range(50000):
    wins[winner("HHT", "THH")] += 1
result = [wins["first"]]`,

  "an epidemic among objects": `
class Person:
    def __init__(self):
        self.state = "S"
        self.days = 0

    def step(self, people):
        if self.state == "I":
            other = random.choice(people)
            if other.state == "S" and random.random() < 0.3:
                other.state = "I"
            self.days += 1
            if self.days > 7:
                self.state = "R"

people = [Person() for _ in range(5000)]
for person in people[:10]:
    person.state = "I"
peak = 0
for day in range(200):
    for person in people:
        person.step(people)
    peak = max(peak, sum(1 for p in people if p.state == "I"))
result = [peak]`,

  "sums of dice in a defaultdict": `
from collections import defaultdict
counts = defaultdict(int)
for _ in range(150000):
    roll = random.randint(1, 6) + random.randint(1, 6) + random.randint(1, 6)
    counts[roll] += 1
result = [counts[10], len(counts)]`,

  "poker hands with a Counter": `
from collections import Counter
deck = [(rank, suit) for rank in range(2, 15) for suit in "SHDC"]
kinds = Counter()
for _ in range(30000):
    hand = random.sample(deck, 5)
    ranks = Counter(rank for rank, suit in hand)
    kinds[tuple(sorted(ranks.values(), reverse=True))] += 1
result = [kinds[(2, 1, 1, 1)], kinds[(3, 2)]]`,

  "a 48-bit congruential generator": `
class Rand48:
    def __init__(self, seed):
        self.state = seed

    def uniform(self):
        self.state = (25214903917 * self.state + 11) % 2**48
        return self.state / 2**48

g = Rand48(2024)
inside = 0
for _ in range(300000):
    if g.uniform() ** 2 + g.uniform() ** 2 < 1:
        inside += 1
result = [inside]`,

  "birthdays in a set": `
def shared(n):
    seen = set()
    for _ in range(n):
        day = random.randint(1, 365)
        if day in seen:
            return True
        seen.add(day)
    return False

result = [sum(shared(23) for _ in range(20000))]`,

  "percolation by a stack": `
def percolates(n, p):
    grid = [[random.random() < p for _ in range(n)] for _ in range(n)]
    stack = [(0, j) for j in range(n) if grid[0][j]]
    seen = set(stack)
    while stack:
        i, j = stack.pop()
        if i == n - 1:
            return True
        for a, b in [(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)]:
            if 0 <= a < n and 0 <= b < n and grid[a][b] and (a, b) not in seen:
                seen.add((a, b))
                stack.append((a, b))
    return False

result = [sum(percolates(30, 0.59) for _ in range(400))]`,

  "Monty Hall": `
def play(switch):
    doors = [1, 2, 3]
    car = random.choice(doors)
    pick = random.choice(doors)
    opened = random.choice([d for d in doors if d != car and d != pick])
    if switch:
        pick = [d for d in doors if d != pick and d != opened][0]
    return pick == car

result = [sum(play(True) for _ in range(80000))]`,

  "weather from a dict of dicts": `
P = {"sun": {"sun": 0.7, "cloud": 0.2, "rain": 0.1},
     "cloud": {"sun": 0.3, "cloud": 0.4, "rain": 0.3},
     "rain": {"sun": 0.2, "cloud": 0.4, "rain": 0.4}}
def following(state):
    u = random.random()
    for candidate, p in P[state].items():
        u -= p
        if u < 0:
            return candidate
    return candidate

state, counts = "sun", {}
for _ in range(400000):
    state = following(state)
    counts[state] = counts.get(state, 0) + 1
result = [counts["sun"], counts["rain"]]`,

  "comparisons in quicksort": `
def quicksort(items):
    if len(items) <= 1:
        return items, 0
    pivot = items[0]
    left, a = quicksort([x for x in items[1:] if x < pivot])
    right, b = quicksort([x for x in items[1:] if x >= pivot])
    return left + [pivot] + right, a + b + len(items) - 1

total = 0
for _ in range(250):
    total += quicksort([random.random() for _ in range(300)])[1]
result = [total]`,

  blackjack: `
def value(hand):
    total = sum(min(card, 10) for card in hand)
    if 1 in hand and total + 10 <= 21:
        total += 10
    return total

def busts():
    deck = list(range(1, 14)) * 4
    random.shuffle(deck)
    hand = [deck.pop(), deck.pop()]
    while value(hand) < 17:
        hand.append(deck.pop())
    return value(hand) > 21

result = [sum(busts() for _ in range(10000))]`,

  "a bootstrap of the median": `
data = [random.gauss(50, 10) for _ in range(41)]
def median(values):
    ordered = sorted(values)
    return ordered[len(ordered) // 2]

medians = []
for _ in range(10000):
    resample = [random.choice(data) for _ in data]
    medians.append(median(resample))
medians.sort()
result = [medians[250], medians[9750]]`,

  "Viterbi with dicts": `
states = ["fair", "loaded"]
move = {"fair": {"fair": 0.95, "loaded": 0.05}, "loaded": {"fair": 0.1, "loaded": 0.9}}
emit = {"fair": [1 / 6] * 6, "loaded": [0.1] * 5 + [0.5]}
rolls = [random.randrange(6) for _ in range(50000)]
score = {s: math.log(0.5) for s in states}
back = []
for r in rolls:
    new, pointers = {}, {}
    for s in states:
        before = max(states, key=lambda q: score[q] + math.log(move[q][s]))
        new[s] = score[before] + math.log(move[before][s] * emit[s][r])
        pointers[s] = before
    score = new
    back.append(pointers)
result = [max(score.values()), len(back)]`,

  "snakes and ladders": `
jumps = {1: 38, 4: 14, 9: 31, 16: 6, 21: 42, 28: 84, 36: 44, 47: 26, 49: 11, 51: 67, 56: 53, 62: 19, 64: 60, 71: 91,
         80: 100, 87: 24, 93: 73, 95: 75, 98: 78}
def game():
    square = turns = 0
    while square < 100:
        square += random.randint(1, 6)
        square = jumps.get(square, square)
        turns += 1
    return turns

result = [sum(game() for _ in range(10000))]`,

  "a memoised game of dice": `
from functools import lru_cache
@lru_cache(maxsize=None)
def ways(dice, total):
    if dice == 0:
        return 1.0 if total == 0 else 0.0
    if total <= 0:
        return 0.0
    return sum(ways(dice - 1, total - face) for face in range(1, 7)) / 6

result = [ways(150, 525)]`,

  "annealing a tour": `
cities = [(random.random(), random.random()) for _ in range(25)]
def length(tour):
    total = 0
    for i in range(len(tour)):
        x1, y1 = cities[tour[i - 1]]
        x2, y2 = cities[tour[i]]
        total += math.sqrt((x1 - x2) ** 2 + (y1 - y2) ** 2)
    return total

tour = list(range(25))
current = length(tour)
for step in range(20000):
    i, j = sorted(random.sample(range(25), 2))
    candidate = tour[:i] + tour[i:j][::-1] + tour[j:]
    new = length(candidate)
    if new < current or random.random() < math.exp((current - new) * (1 + step / 500)):
        tour, current = candidate, new
result = [current]`,

  "the sites that a walk visits": `
def distinct_sites(steps):
    position = (0, 0)
    seen = set()
    for _ in range(steps):
        dx, dy = random.choice([(0, 1), (0, -1), (1, 0), (-1, 0)])
        position = (position[0] + dx, position[1] + dy)
        seen.add(position)
    return len(seen)

result = [sum(distinct_sites(1000) for _ in range(300))]`,

  "the problem of points, by recursion": `
def chance(a, b, p):
    if a == 0:
        return 1.0
    if b == 0:
        return 0.0
    return p * chance(a - 1, b, p) + (1 - p) * chance(a, b - 1, p)

result = [chance(11, 11, 0.55)]`,

  "first passage on a grid, by Dijkstra": `
import heapq
n = 180
cost = [[random.random() for _ in range(n)] for _ in range(n)]
def passage(start):
    best = {start: 0.0}
    heap = [(0.0, start)]
    while heap:
        d, (i, j) = heapq.heappop(heap)
        if d > best[(i, j)]:
            continue
        for a, b in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
            if 0 <= a < n and 0 <= b < n:
                new = d + cost[a][b]
                if new < best.get((a, b), float("inf")):
                    best[(a, b)] = new
                    heapq.heappush(heap, (new, (a, b)))
    return best[(n - 1, n - 1)]

result = [passage((0, 0)), passage((0, n - 1))]`,

  "the secretary problem": `
def hires_best(n, skip):
    ranks = list(range(n))
    random.shuffle(ranks)
    bar = max(ranks[:skip])
    for rank in ranks[skip:]:
        if rank > bar:
            return rank == n - 1
    return False

result = [sum(hires_best(20, 7) for _ in range(25000))]`,

  "streaks in a string of flips": `
def longest_streak(flips):
    best = run = 1
    for i in range(1, len(flips)):
        if flips[i] == flips[i - 1]:
            run += 1
            best = max(best, run)
        else:
            run = 1
    return best

total = 0
for _ in range(4000):
    flips = "".join(random.choice("HT") for _ in range(100))
    total += longest_streak(flips)
result = [total]`,

  "traders who swap coins": `
class Trader:
    def __init__(self, wealth):
        self.wealth = wealth
        self.trades = 0

    def pay(self, other):
        if self.wealth > 0:
            self.wealth -= 1
            other.wealth += 1
            self.trades += 1

traders = [Trader(10) for _ in range(200)]
for _ in range(1500):
    for trader in traders:
        trader.pay(random.choice(traders))
result = [max(t.wealth for t in traders), sum(t.trades for t in traders)]`,

  "a walk's exact law in a defaultdict": `
from collections import defaultdict
law = {0: 1.0}
for step in range(900):
    following = defaultdict(float)
    for position, p in law.items():
        following[position + 1] += 0.6 * p
        following[position - 1] += 0.4 * p
    law = following
result = [sum(x * p for x, p in law.items())]`,

  "Yahtzee with a Counter": `
from collections import Counter
def turn():
    dice = [random.randint(1, 6) for _ in range(5)]
    for _ in range(2):
        face, count = Counter(dice).most_common(1)[0]
        dice = [face] * count + [random.randint(1, 6) for _ in range(5 - count)]
    return len(set(dice)) == 1

result = [sum(turn() for _ in range(15000))]`,

  "a 64-bit xorshift generator": `
MASK = (1 << 64) - 1
def xorshift(x):
    while True:
        x ^= (x << 13) & MASK
        x ^= x >> 7
        x ^= (x << 17) & MASK
        yield x

stream = xorshift(88172645463325252)
bins = [0] * 10
for _ in range(300000):
    bins[next(stream) % 10] += 1
result = bins`,

  "collecting coupons": `
def boxes(n):
    collected = set()
    count = 0
    while len(collected) < n:
        collected.add(random.randrange(n))
        count += 1
    return count

samples = [boxes(50) for _ in range(2000)]
result = [sum(samples) / len(samples)]`,

  "the giant component, by a deque": `
from collections import deque
def largest(n, edges):
    neighbours = {v: [] for v in range(n)}
    for _ in range(edges):
        a, b = random.randrange(n), random.randrange(n)
        neighbours[a].append(b)
        neighbours[b].append(a)
    seen, best = set(), 0
    for start in neighbours:
        if start in seen:
            continue
        queue, size = deque([start]), 0
        seen.add(start)
        while queue:
            v = queue.popleft()
            size += 1
            for w in neighbours[v]:
                if w not in seen:
                    seen.add(w)
                    queue.append(w)
        best = max(best, size)
    return best

result = [sum(largest(1000, 750) for _ in range(120))]`,

  "Polya's urn as a list": `
def share_of_red(draws):
    urn = ["red", "blue"]
    for _ in range(draws):
        ball = random.choice(urn)
        urn.append(ball)
    return urn.count("red") / len(urn)

shares = [share_of_red(100) for _ in range(5000)]
result = [sum(shares)]`,

  "a bigram model of text": `
words = [random.choice(["the", "a", "cat", "dog", "sat", "ran", "on", "under", "mat", "tree"]) for _ in range(100000)]
table = {}
for first, second in zip(words, words[1:]):
    table.setdefault(first, []).append(second)
word, text = "the", []
for _ in range(200000):
    word = random.choice(table[word])
    text.append(word)
result = [len(" ".join(text))]`,

  "the height of a random search tree": `
class Node:
    def __init__(self, key):
        self.key = key
        self.left = None
        self.right = None

def insert(node, key):
    if node is None:
        return Node(key)
    if key < node.key:
        node.left = insert(node.left, key)
    else:
        node.right = insert(node.right, key)
    return node

def height(node):
    return 0 if node is None else 1 + max(height(node.left), height(node.right))

heights = []
for _ in range(150):
    root = None
    for _ in range(500):
        root = insert(root, random.random())
    heights.append(height(root))
result = [sum(heights)]`,

  craps: `
def roll():
    return random.randint(1, 6) + random.randint(1, 6)

def craps():
    point = roll()
    if point in (7, 11):
        return "win"
    if point in (2, 3, 12):
        return "lose"
    while True:
        total = roll()
        if total == point:
            return "win"
        if total == 7:
            return "lose"

games = [craps() for _ in range(60000)]
result = [games.count("win")]`,

  "a permutation test": `
def mean(values):
    return sum(values) / len(values)

a = [random.gauss(0, 1) for _ in range(12)]
b = [random.gauss(0.5, 1) for _ in range(12)]
observed = abs(mean(a) - mean(b))
pooled = a + b
extreme = 0
for _ in range(20000):
    random.shuffle(pooled)
    if abs(mean(pooled[:12]) - mean(pooled[12:])) >= observed:
        extreme += 1
result = [extreme]`,

  "Bayes' rule on a dict of hypotheses": `
def update(belief, flip):
    for p in belief:
        belief[p] *= p if flip == "H" else 1 - p
    total = sum(belief.values())
    for p in belief:
        belief[p] /= total

belief = {i / 200: 1 for i in range(201)}
for _ in range(3000):
    update(belief, "H" if random.random() < 0.3 else "T")
result = [sum(p * weight for p, weight in belief.items())]`,

  "a hundred prisoners": `
def finds(boxes, prisoner):
    box = prisoner
    for _ in range(50):
        box = boxes[box]
        if box == prisoner:
            return True
    return False

freed = 0
for _ in range(1500):
    boxes = random.sample(range(100), 100)
    if all(finds(boxes, p) for p in range(100)):
        freed += 1
result = [freed]`,

  "counting outcomes with itertools": `
from itertools import product
tally = {}
for dice in product(range(1, 7), repeat=7):
    best = sum(sorted(dice)[-3:])
    if best not in tally:
        tally[best] = 0
    tally[best] += 1
result = [tally[18], len(tally)]`,

  "a bandit with a class for each arm": `
class Arm:
    def __init__(self, p):
        self.p, self.wins, self.pulls = p, 0, 0

    def pull(self):
        self.pulls += 1
        if random.random() < self.p:
            self.wins += 1

    def bound(self, t):
        if self.pulls == 0:
            return math.inf
        return self.wins / self.pulls + math.sqrt(2 * math.log(t) / self.pulls)

arms = [Arm(p) for p in (0.2, 0.4, 0.5, 0.55, 0.6)]
for t in range(1, 60001):
    max(arms, key=lambda arm: arm.bound(t)).pull()
result = [arm.pulls for arm in arms]`,
};

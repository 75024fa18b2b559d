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

  "the Chinese restaurant process": `
def seat_customers(n, alpha):
    tables = []
    for customer in range(n):
        if random.random() < alpha / (customer + alpha):
            tables.append(1)
        else:
            k = random.choices(range(len(tables)), weights=tables)[0]
            tables[k] += 1
    return sorted(tables, reverse=True)

evenings = [seat_customers(100, 2.0) for _ in range(1700)]
mean_tables = sum(len(tables) for tables in evenings) / len(evenings)
result = [mean_tables, sum(tables[0] for tables in evenings) / len(evenings)]`,

  "genotypes under selection": `
from collections import Counter
fitness = {"AA": 1.0, "Aa": 1.0, "aa": 0.6}
def child(mother, father):
    return "".join(sorted(random.choice(mother) + random.choice(father)))

population = ["Aa"] * 500
frequencies = []
for generation in range(160):
    offspring = []
    while len(offspring) < len(population):
        baby = child(*random.sample(population, 2))
        if random.random() < fitness[baby]:
            offspring.append(baby)
    population = offspring
    counts = Counter(population)
    frequencies.append((2 * counts["aa"] + counts["Aa"]) / (2 * len(population)))
result = frequencies[::20]`,

  "the card game of war": `
from collections import deque
def war():
    deck = [rank for rank in range(2, 15) for suit in range(4)]
    random.shuffle(deck)
    alice, bob = deque(deck[:26]), deque(deck[26:])
    pot, rounds = [], 0
    while alice and bob:
        a, b = alice.popleft(), bob.popleft()
        pot += [a, b]
        rounds += 1
        if a != b:
            random.shuffle(pot)
            winner = alice if a > b else bob
            winner.extend(pot)
            pot = []
    return rounds

lengths = sorted(war() for _ in range(450))
result = [lengths[0], lengths[len(lengths) // 2], lengths[-1]]`,

  "Huffman's code against the entropy": `
import heapq
from collections import Counter
def huffman(counts):
    heap = [(count, [symbol]) for symbol, count in counts.items()]
    heapq.heapify(heap)
    code = {symbol: "" for symbol in counts}
    while len(heap) > 1:
        low, zeros = heapq.heappop(heap)
        high, ones = heapq.heappop(heap)
        for symbol in zeros:
            code[symbol] = "0" + code[symbol]
        for symbol in ones:
            code[symbol] = "1" + code[symbol]
        heapq.heappush(heap, (low + high, zeros + ones))
    return code

excess = []
for trial in range(220):
    message = "".join(random.choices("ACGT", weights=[5, 2, 2, 1], k=3000))
    blocks = [message[i:i + 3] for i in range(0, len(message), 3)]
    counts = Counter(blocks)
    code = huffman(counts)
    entropy = -sum(c / len(blocks) * math.log2(c / len(blocks)) for c in counts.values())
    excess.append(len("".join(code[block] for block in blocks)) / len(blocks) - entropy)
result = [sum(excess) / len(excess), max(excess)]`,

  "calls until bingo": `
def new_card():
    columns = [random.sample(range(15 * c + 1, 15 * c + 16), 5) for c in range(5)]
    columns[2][2] = 0  # the free square
    lines = [set(column) for column in columns] + [set(row) for row in zip(*columns)]
    lines.append({columns[i][i] for i in range(5)})
    lines.append({columns[i][4 - i] for i in range(5)})
    return lines

def calls_needed(players):
    cards = [new_card() for _ in range(players)]
    balls = list(range(1, 76))
    random.shuffle(balls)
    called = {0}
    for turn, ball in enumerate(balls, start=1):
        called.add(ball)
        if any(line <= called for card in cards for line in card):
            return turn

result = [sum(calls_needed(players) for _ in range(350)) / 350 for players in (1, 4, 10)]`,

  "the ballot theorem, by listing every count": `
from itertools import accumulate, combinations
def always_ahead(a, b):
    good = 0
    for places in combinations(range(a + b), b):
        votes = [-1 if i in places else 1 for i in range(a + b)]
        if min(accumulate(votes)) > 0:
            good += 1
    return good / math.comb(a + b, b)

result = []
for a, b in [(6, 4), (10, 5), (11, 7), (13, 7)]:
    result += [always_ahead(a, b), (a - b) / (a + b)]`,

  "rising sequences after riffles": `
def riffle(deck):
    cut = sum(random.random() < 0.5 for _ in deck)
    left, right = deck[:cut], deck[cut:]
    mixed = []
    while left and right:
        if random.random() < len(left) / (len(left) + len(right)):
            mixed.append(left.pop(0))
        else:
            mixed.append(right.pop(0))
    return mixed + left + right

def rising_sequences(deck):
    where = {card: i for i, card in enumerate(deck)}
    return 1 + sum(where[card + 1] < where[card] for card in range(len(deck) - 1))

trials = 1300
totals = [0] * 8
for _ in range(trials):
    deck = list(range(52))
    for k in range(8):
        deck = riffle(deck)
        totals[k] += rising_sequences(deck)
result = [total / trials for total in totals]`,

  "Condorcet's paradox": `
def beats(x, y, ballots):
    return sum(1 for ballot in ballots if ballot.index(x) < ballot.index(y)) > len(ballots) / 2

def has_winner(candidates, voters):
    ballots = []
    for _ in range(voters):
        ranking = list(candidates)
        random.shuffle(ranking)
        ballots.append(ranking)
    return any(all(beats(x, y, ballots) for y in candidates if y != x) for x in candidates)

elections = 4000
result = []
for candidates in ("ABC", "ABCDE"):
    paradoxes = sum(not has_winner(candidates, 11) for _ in range(elections))
    result.append(paradoxes / elections)`,

  "the Miller-Rabin test": `
def probably_prime(n, rounds=10):
    d, s = n - 1, 0
    while d % 2 == 0:
        d //= 2
        s += 1
    for _ in range(rounds):
        x = pow(random.randrange(2, n - 1), d, n)
        if x == 1 or x == n - 1:
            continue
        for _ in range(s - 1):
            x = x * x % n
            if x == n - 1:
                break
        else:
            return False
    return True

tries, primes = 8000, 0
for _ in range(tries):
    candidate = random.randrange(10**20, 10**21) | 1
    if probably_prime(candidate):
        primes += 1
result = [primes / tries, 2 / math.log(5 * 10**20)]`,

  "empty cells, by inclusion and exclusion": `
from fractions import Fraction
def exactly_empty(k, balls, cells):
    used = cells - k
    onto = sum((-1) ** j * math.comb(used, j) * (used - j) ** balls for j in range(used + 1))
    return Fraction(math.comb(cells, k) * onto, cells ** balls)

result = []
for balls in range(20, 161, 4):
    pmf = {k: exactly_empty(k, balls, 70) for k in range(70)}
    mean = sum(k * p for k, p in pmf.items())
    variance = sum((k - mean) ** 2 * p for k, p in pmf.items())
    result += [float(mean), float(variance)]`,

  "a shop's reorder point": `
from dataclasses import dataclass
@dataclass
class Order:
    due: int
    quantity: int

def daily_cost(s, S, days):
    stock, pending, cost = S, [], 0.0
    for day in range(days):
        stock += sum(order.quantity for order in pending if order.due == day)
        pending = [order for order in pending if order.due > day]
        demand = random.choice([0, 1, 2, 2, 3, 3, 4, 6])
        sold = min(stock, demand)
        stock -= sold
        cost += 0.1 * stock + 4 * (demand - sold)
        position = stock + sum(order.quantity for order in pending)
        if position <= s:
            pending.append(Order(due=day + random.randint(1, 5), quantity=S - position))
            cost += 12
    return cost / days

costs = {(s, S): daily_cost(s, S, 13000) for s in (5, 10, 15, 20) for S in (25, 35, 45)}
best = min(costs, key=costs.get)
result = [best[0], best[1], costs[best]]`,

  "a knockout tournament": `
class Team:
    def __init__(self, name, rating):
        self.name = name
        self.rating = rating
        self.titles = 0

    def chance_against(self, other):
        return 1 / (1 + 10 ** ((other.rating - self.rating) / 400))

def champion(bracket):
    if len(bracket) == 1:
        return bracket[0]
    half = len(bracket) // 2
    a, b = champion(bracket[:half]), champion(bracket[half:])
    return a if random.random() < a.chance_against(b) else b

teams = [Team(f"Team {i + 1}", 1800 - 25 * i) for i in range(16)]
for season in range(20000):
    random.shuffle(teams)
    champion(teams).titles += 1
table = sorted(teams, key=lambda team: (-team.titles, team.name))
result = [team.titles for team in table[:4]] + [table[0].rating]`,

  "the Ising model, by Metropolis": `
L = 16
def magnetisation(T, sweeps):
    spin = [[1] * L for _ in range(L)]
    readings = []
    for sweep in range(sweeps):
        for _ in range(L * L):
            i, j = random.randrange(L), random.randrange(L)
            around = spin[(i + 1) % L][j] + spin[i - 1][j] + spin[i][(j + 1) % L] + spin[i][j - 1]
            change = 2 * spin[i][j] * around
            if change <= 0 or random.random() < math.exp(-change / T):
                spin[i][j] *= -1
        if sweep >= sweeps // 4:
            readings.append(abs(sum(map(sum, spin))) / L**2)
    return sum(readings) / len(readings)

result = [magnetisation(T, 380) for T in (1.8, 2.3, 3.0)]`,

  "a particle filter": `
def normal_pdf(x, mu, sigma):
    return math.exp(-0.5 * ((x - mu) / sigma) ** 2) / (sigma * math.sqrt(2 * math.pi))

N, steps = 500, 500
truth = 0.0
particles = [random.uniform(-5, 5) for _ in range(N)]
errors = []
for t in range(steps):
    truth = 0.9 * truth + random.gauss(0, 1)
    reading = truth + random.gauss(0, 2)
    particles = [0.9 * x + random.gauss(0, 1) for x in particles]
    weights = [normal_pdf(reading, x, 2) for x in particles]
    estimate = sum(w * x for w, x in zip(weights, particles)) / sum(weights)
    errors.append((estimate - truth) ** 2)
    particles = random.choices(particles, weights, k=N)
result = [math.sqrt(sum(errors) / steps)]`,

  "the friendship paradox": `
from collections import Counter, defaultdict
def grow_network(n):
    friends = defaultdict(set, {0: {1}, 1: {0}})
    ends = [0, 1]
    for newcomer in range(2, n):
        chosen = set()
        while len(chosen) < 2:
            chosen.add(random.choice(ends))
        for other in sorted(chosen):
            friends[newcomer].add(other)
            friends[other].add(newcomer)
            ends.extend([newcomer, other])
    return friends

degrees, outdone, triangles = Counter(), 0, 0
for _ in range(90):
    friends = grow_network(600)
    for person, circle in friends.items():
        degrees[len(circle)] += 1
        if sum(len(friends[f]) for f in circle) / len(circle) > len(circle):
            outdone += 1
        triangles += sum(len(circle & friends[f]) for f in circle)
result = [outdone, triangles // 6, degrees[2], max(degrees)]`,

  "a Bayesian network, by enumeration": `
network = {"flu": ([], {(): 0.05}),
           "smoker": ([], {(): 0.2}),
           "fever": (["flu"], {(True,): 0.9, (False,): 0.03}),
           "bronchitis": (["smoker"], {(True,): 0.3, (False,): 0.04}),
           "cough": (["flu", "bronchitis"], {(True, True): 0.98, (True, False): 0.7, (False, True): 0.8, (False, False): 0.1}),
           "absent": (["fever"], {(True,): 0.75, (False,): 0.02})}
def joint(names, known):
    if not names:
        return 1.0
    first, rest = names[0], names[1:]
    parents, table = network[first]
    p = table[tuple(known[parent] for parent in parents)]
    if first in known:
        return (p if known[first] else 1 - p) * joint(rest, known)
    return p * joint(rest, {**known, first: True}) + (1 - p) * joint(rest, {**known, first: False})

posteriors = []
for patient in range(5500):
    asked = random.sample(["smoker", "fever", "cough", "absent"], 2)
    evidence = {name: random.random() < 0.5 for name in asked}
    posteriors.append(joint(list(network), {**evidence, "flu": True}) / joint(list(network), evidence))
result = [sum(posteriors) / len(posteriors), max(posteriors)]`,

  "Kaplan-Meier on censored lifetimes": `
from collections import namedtuple
from itertools import groupby
Bulb = namedtuple("Bulb", ["week", "failed"])
def observe():
    life, removed = random.weibullvariate(30, 1.5), random.uniform(10, 60)
    return Bulb(math.ceil(min(life, removed)), life <= removed)

def survival(bulbs, horizon):
    at_risk, estimate = len(bulbs), 1.0
    for week, group in groupby(sorted(bulbs, key=lambda b: b.week), key=lambda b: b.week):
        if week > horizon:
            break
        group = list(group)
        estimate *= 1 - sum(b.failed for b in group) / at_risk
        at_risk -= len(group)
    return estimate

estimates = [survival([observe() for _ in range(80)], 26) for _ in range(2400)]
result = [sum(estimates) / len(estimates), math.exp(-(26 / 30) ** 1.5)]`,

  "how often a t interval covers": `
import statistics
def interval(sample, t):
    centre = statistics.mean(sample)
    margin = t * statistics.stdev(sample) / math.sqrt(len(sample))
    return centre - margin, centre + margin

populations = [(lambda: random.normalvariate(5, 2), 5), (lambda: random.expovariate(0.5), 2), (random.random, 0.5)]
result = []
for draw, true_mean in populations:
    covered = 0
    for _ in range(1200):
        low, high = interval([draw() for _ in range(10)], 2.262)
        if low <= true_mean <= high:
            covered += 1
    result.append(covered / 1200)`,

  "machines with spares and one repairer": `
import heapq
def time_to_crash(machines, spares):
    failures = [random.expovariate(0.2) for _ in range(machines)]
    heapq.heapify(failures)
    broken, repaired_at = 0, math.inf
    while True:
        if failures[0] < repaired_at:
            clock = heapq.heappop(failures)
            broken += 1
            if broken > spares:
                return clock
            heapq.heappush(failures, clock + random.expovariate(0.2))
            if broken == 1:
                repaired_at = clock + random.uniform(0.2, 1.0)
        else:
            broken -= 1
            repaired_at = repaired_at + random.uniform(0.2, 1.0) if broken else math.inf

result = [round(sum(time_to_crash(6, spares) for _ in range(3200)) / 3200, 3) for spares in range(1, 6)]`,

  "guessing at Mastermind": `
from itertools import permutations
codes = ["".join(pegs) for pegs in permutations("RGBYOP", 4)]
def score(guess, secret):
    black = sum(g == s for g, s in zip(guess, secret))
    white = len(set(guess) & set(secret)) - black
    return black, white

def play():
    secret = random.choice(codes)
    possible, guesses = codes, 0
    while True:
        guess = random.choice(possible)
        guesses += 1
        if guess == secret:
            return guesses
        answer = score(guess, secret)
        possible = [code for code in possible if score(guess, code) == answer]

histogram = {}
for _ in range(550):
    n = play()
    histogram[n] = histogram.get(n, 0) + 1
result = [histogram.get(n, 0) for n in range(1, 8)]`,
};

// Programs as students and textbooks write them, which are only ever timed: do not profile them or tune for them.
// Each has `math` and a seeded `random`, and leaves a list of numbers in `result`.

export default {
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

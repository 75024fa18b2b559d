// Generates programs that meet every case of the kernel's translations, and the edges of each.
//
// A program's function is called often enough to be translated. Its operands are plain at first and grow stranger,
// so that a translation meets what it has not seen. Errors are results like any other.

const setting = `
import math, random
from collections import Counter, defaultdict, deque, namedtuple
random.seed(SEED)
Pair = namedtuple("Pair", "x y")
class Point:
    scale = 2
    def __init__(self, x, y=2):
        self.x = x
        if y: self.y = y
    def __repr__(self): return f"Point({self.x!r})"
    def shift(self, by=1, *, times=2): return self.x + by * times
class Heavy(Point):
    scale = (1, 2)
    def shift(self, by=1, *, times=3): return by
    @property
    def y(self): return 7
    @y.setter
    def y(self, value): self.x = value
class Light(Point):
    @property
    def scale(self): return self.x / self.y
class Odd:
    def __init__(self, x): return x or None
    def __repr__(self): return "Odd"
def pick(x, y=5, z=(1, 2)): return x if y else z
def depth(n): return 0 if n <= 0 else 1 + depth(n - 1)
def each(items):
    for item in items:
        if item == 3: return
        yield item
        yield from (1, 2.5)
def adder(x):
    def add(y):
        nonlocal x
        x = x + y
        return x
    return add
WIDE = [2**31, 2**53 + 1, 2**62, 2**63 - 1, -2**63, 2**63, 2**64 - 1, 3**70, -2**70]
NUMPY = [np.int64(3), np.int64(-2), np.int64(0), np.int64(2**62), np.float64(1.5), np.float64(0), np.True_, np.False_, np.float32(2)]
NUMBERS = [3, 1, 2, 0, -1, 7, -4, 5, 62, 0.5, -2.25, 0.0, -0.0, True, False, 1e200, math.inf, math.nan, None] + (WIDE if SEED % 3 else NUMPY)
TEXTS = ["a", "HT", "", "HHT", "b", "sevens!", "eight888", "eight889", "eight" + "888", "é", "naïve", "a\\0", "x" * 300, 4]
def lists(): return [[1, 2, 3], [x for x in range(6)], [0], [4, 5], [], [0.5, 2], list(range(70)), [0.5] * 64, [True, 1, "a"], [(1, 2), (3, 4)],
                     [[1, 2], ("a", "b")], list(range(12)), (3, 1), "HT", range(-2, 3), range(5, 0, -2), Pair(1, 2),
                     deque([2, 1]), "né", range(2**63 - 3, 2**63 - 1), range(2**62, -2**63, -2**62)]
KEYS = [1, 2, 9, "a", "HT", (1, 2), (1, "a"), "eight888", "eight" + "888", (), True, 1.0, None, np.int64(2), ((1, 2), 3), (1.0, 2),
        2**70, Pair(1, 2), -1, [1], 0.5, -0.0, 0, math.nan, 2.0**63, ((1, 2.0), 3), (((1,),),), (None, "a"), False, 5e-324]
def tables(): return [{1: 2, "a": 3}, {}, {(1, 2): 0.5, "eight888": 1, 2: 2, None: 4}, dict.fromkeys(range(40), 1),
                      defaultdict(int, {1: 1}), Counter("aHT")]
def sets(): return [{1, 2}, set(), {"a", (1, 2), "eight888"}, set(range(40)), frozenset([1])]
def points(): return [Point(1), Point(2.5), Point("a", 0), Heavy(3), Light(4), Pair(1, 2), Light(1, 0)]
def some(pool, i): return pool[random.randrange(len(pool) if i > 2000 else 2 if i < 1500 else len(pool) // 2)]
total = 0
`;

const driver = `
def attempt(i, rest):
    try:
        return f(some(NUMBERS, i), some(NUMBERS, i), some(TEXTS, i), some(TEXTS, i), some(KEYS, i), *rest)
    except Exception as error:
        return type(error).__name__, str(error)
results = []
for i in range(2600):
    if i % 8 == 0:
        rest = some(lists(), i), some(lists(), i), some(tables(), i), some(sets(), i), some(points(), i)
    results.append(repr(attempt(i, rest)))
    if i % 8 == 7:
        print("digest", i, hash((*results, repr(rest), repr(total))), random.random())
        results = []
`;

const words = (text: string) => text.split(/ *[|\n] */).filter(Boolean);

// In a form, a capital stands for a choice from its list.
const grammar: Record<string, string[]> = {
  N: words("a | b | a | b | a | b | 0 | 1 | 2 | -3 | 0.5 | True | 2**48 | 9007199254740993 | (E)"),
  O: ["+", "-", "*", "/", "//", "%", "&", "|", "^", ">>", "+", "-", "*"],
  C: words("< | <= | > | >= | == | !="),
  S: words(`s | u | "HT" | "eight888" | ""`),
  L: words("xs | ys | xs | [a, b] | (a, b, 1) | [1, 2, 3]"),
  I: words("a | b | 0 | -1 | 1 | 2"),
  K: words(`k | k | a | s | (a, b) | (a, s) | "a" | 1 | (a, (b, s)) | (a, b, k) | (k,)`),
  R: words("L | L | S | st | d | reversed(L) | iter(L) | range(a % 5) | range(b % 7, -2, I) | d.values() | each(L)"),
  E: words(`N O N | N O N | N O N | N C N | N C N C N | -N | not N | N ** 2 | N << (b & 63) | N and N | N or N | N if N else N
    abs(N) | int(N) | float(N) | min(N, N) | max(N, N) | math.sqrt(N) | len(L) | len(S) | len(d) | len(st) | L[I] | a is None
    S C S | L == L | (a, s) == (b, u) | (a, b) C (b, a) | K in L | K not in d | K in st | not L | not S | not d | not st
    d[K] | d.get(K) | d.get(K, N) | p.x | p.y | p.shift(N) | p.shift(times=N) | pick(N, N) | pick(z=N, x=N) | depth(a % 40)
    random.random() | random.randint(I, N) | random.randrange(N) | random.randrange(I, N) | random.choice(L) | total | math.pi
    sum(x O N for x in L) | sum(1 for x in L if x C N) | any(x C N for x in L) | all(x for x in L) | sum(each(L))
    (25214903917 * N + 11) % 2**48 | N * N & 2**64 - 1 | (N << 40 ^ N) * 3 + (N * N >> 2) | round(N) | math.floor(N) | math.ceil(N)
    random.uniform(N, N) | random.gauss(sigma=N) | math.exp(N) | sum(L, start=N) | max(L, default=N) | L.index(N) | K in {1, "a"}
    p.scale | Point.scale | k is K | p is q | random.choice([N, N, S]) | d.setdefault(K, N) | max(x for x in R) | sum(x for x in R)`),
  V: words(`E | E | E | S + S | S[I] | S[I:] | S[:I] | (S + S)[-3:] | S[::-1] | L[I:I] | L[:] | L[I:] | xs + ys | [a] + xs | [N, S, K] | (N, N)
    random.choice(S) | [x for x in L if x != N] | [(i, x) for i, x in enumerate(L)] | [x O y for x, y in zip(L, L)] | [y for x, y in L]
    {x: N for x in L} | {x for x in L} | [(x, y) for x, y in d.items()] | [x for x in d.values()] | [x for x in d] | list(each(L))
    [x for x in each(L)] | list(x for x in enumerate(L)) | [x for x in range(a % 9, b % 9)] | [c for c in S] | Point(N) | Point(y=N, x=S).y
    Odd(N) | adder(N)(N) | (lambda q=N: q O a)() | next(iter(st)) | [x for x in R] | [(x, y) for x, y in zip(R, R)]
    [(i, x) for i, x in enumerate(R)] | [z for x, y, z in zip(R, R, R)] | list(x for x in R) | {K: N, K: S} | set() | range(I, N, I) | (K, K) | [a, b, s, u, k, 1, 2, 3, 4]`),
  T: words(`out.append(V) | out.append(V) | out.append(V) | out.append(V) | a = E | b = E | a O= N | a, b = b, a | a, b = L | total = N
    xs[I] = V | xs.append(N) | out.append(xs.pop()) | d[K] = N | d[K] += 1 | d.pop(K, 0) | st.add(K) | st.discard(K) | p.x = N | p.y = N
    p.z = N | Point.scale = N | q = p | a ^= N << 13 | out.append(K) | s += S | xs += ys[:1] | k = K | random.shuffle(xs)`),
  B: words(`T | T | T | T | if E: T | if N C N: T@else: T | for x in L[:5]: T | for i, x in enumerate(ys[:4], 1): out.append((i, x))
    for x in range(a % 5):@    if x C N: continue@    T@    if E: break | for x in d: T | for x, y in d.items(): a = y
    if N C N C N: T | if not N C N C N: T | for x in st: T | g = iter(L)@for x, y in zip(g, R): T@out.append(list(g))
    n = 0@while n < 3 and (E): n += 1; T | if E: z = N@out.append(z)`),
};

/** A program that prints a digest of all that its function gives. An error that cannot be caught ends it early. */
export function generate(seed: number): string {
  let state = Math.imul(seed, 0x9e3779b1);
  function below(count: number): number {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  }
  const expand = (form: string): string =>
    form.replace(/\b[A-Z]\b/g, (name) => expand(grammar[name]?.[below(grammar[name].length)] ?? name));
  const header = "def f(a, b, s, u, k, xs, ys, d, st, p):@global total@out, q = [], p";
  const definition = `${header}@${expand("B@B@B")}@return out, a, b, s`.replaceAll("@", "\n    ");
  return [setting.replaceAll("SEED", String(seed)), definition, driver].join("\n");
}

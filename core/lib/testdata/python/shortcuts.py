# %% A dict as a queue
d = {i: i * i for i in range(20)}
seen = []
for turn in range(200):
    oldest = next(iter(d))
    seen.append(d.pop(oldest))
    if turn % 3 or len(d) < 2:
        d[20 + turn] = turn
    if turn % 50 == 0:
        d[-turn - 1] = d.copy().popitem()[1]
print(sum(seen), seen[-5:], d, dict(d) == d)
while d:
    d.popitem()
d["again"] = 1
print(d, list(d.items()))
#> 21809 [193, 194, 195, 196, 197] {218: 198, 219: 199} True
#> {'again': 1} [('again', 1)]

# %% Copies of dicts and sets share nothing
import collections
d = {"a": 1, "b": 2, "c": 3}
del d["a"]
e, s = d.copy(), {1, 2, 3}
t, c = set(s), collections.Counter("aab")
k = c.copy()
e["a"] = 5; del e["b"]; t.add(4); t.remove(1); k["a"] += 1
print(d, e, s, t, c, k, frozenset(s) == s)
#> {'b': 2, 'c': 3} {'c': 3, 'a': 5} {1, 2, 3} {2, 3, 4} Counter({'a': 2, 'b': 1}) Counter({'a': 3, 'b': 1}) True

# %% Small sets with large ones
big, small = set(range(0, 100, 3)), {99, 3, 4, 30}
print(sorted(big & small), sorted(small & big), small - big, len(big - small), len(big ^ small), big.isdisjoint([1, 2]), small.issubset(big))
a, b, c = set(big), set(small), set(small)
a &= small; b -= big; c ^= c
print(sorted(a), b, c, len(big), type(frozenset(big) & small).__name__, type(big.intersection()).__name__)
a &= a; a |= a
print(sorted(a))
#> [3, 30, 99] [3, 30, 99] {4} 31 32 True False
#> [3, 30, 99] {4} set() 34 frozenset set
#> [3, 30, 99]

# %% Cutting text that is not ASCII
s = "Été 🎲 à Zürich"
print([s[i] for i in (0, 4, -1)], s[2:7], s[::-3], s[:], s[5:5], [s.find("à", i) for i in (0, 6, 7)], s.startswith("🎲", 4), s.count("é", 1, 3))
print("a@Z[`z{ª1".upper(), "a@Z[`z{ª1".swapcase(), "éa bÉ".title(), "@[`{".islower(), "ª".islower())
#> ['É', '🎲', 'h'] é 🎲 à hr 🎲t Été 🎲 à Zürich  [6, 6, -1] True 1
#> A@Z[`Z{ª1 A@z[`Z{ª1 Éa Bé False True

# %% Counting across the width of a machine word
print([math.factorial(n) for n in (0, 15, 16, 20, 21)], math.comb(2**40, 3), math.comb(66, 33), math.perm(2**62, 1), math.perm(2**31, 2), math.perm(2**32, 2))
print(math.gcd(-2**63), math.gcd(-2**63, -1), math.gcd(-12, 18, 2**70), math.gcd(True, 0), math.gcd(), math.lcm(-4, 6), math.lcm(0, 0), math.lcm(2**62, 3, -2**63))
#> [1, 1307674368000, 20922789888000, 2432902008176640000, 51090942171709440000] 221537999296881515907494228629913600 7219428434016265740 4611686018427387904 4611686016279904256 18446744069414584320
#> 9223372036854775808 1 2 1 0 12 0 27670116110564327424

# %% Stacking many short arrays
rows = list(np.arange(12).reshape(3, 2, 2))
for axis in (0, 1, -1, -3):
    print(np.stack(rows, axis).tolist())
print(np.concatenate(rows).shape, np.stack([np.array("a"), np.array("b")]), np.concatenate([np.array(["a"]), np.array(["bcd"])]), np.stack([np.ones(0)] * 2, 1).shape)
joined = np.concatenate(rows[:1])
joined[0] = -1
print(rows[0].tolist())
#> [[[0, 1], [2, 3]], [[4, 5], [6, 7]], [[8, 9], [10, 11]]]
#> [[[0, 1], [4, 5], [8, 9]], [[2, 3], [6, 7], [10, 11]]]
#> [[[0, 4, 8], [1, 5, 9]], [[2, 6, 10], [3, 7, 11]]]
#> [[[0, 1], [2, 3]], [[4, 5], [6, 7]], [[8, 9], [10, 11]]]
#> (6, 2) ['a' 'b'] ['a' 'bcd'] (0, 2)
#> [[0, 1], [2, 3]]

# %% Running extremes and products
x = np.array([[1.5, -2.0, 3.0, 0.5], [2.0, np.nan, 4.0, -1.0], [np.nan, np.nan, np.nan, np.nan]])
print(np.maximum.accumulate(x, 1), np.minimum.accumulate(x.ravel()), x.cumprod(1), np.fmax.reduce(x, 1), np.fmin.reduce(x.ravel()))
k = np.array([3, 1, 4, 1, 5, 2**62])
print(np.maximum.accumulate(k), np.minimum.accumulate(k), k.cumprod(), np.nanmax(k), (x > 0).max(1), (x != 0.5).min(1), (k > 0).min())
#> [[1.5 1.5 3.  3. ]
#>  [2.  nan nan nan]
#>  [nan nan nan nan]] [ 1.5 -2.  -2.  -2.  -2.   nan  nan  nan  nan  nan  nan  nan] [[ 1.5 -3.  -9.  -4.5]
#>  [ 2.   nan  nan  nan]
#>  [ nan  nan  nan  nan]] [ 3.  4. nan] -2.0
#> [                  3                   3                   4
#>                    4                   5 4611686018427387904] [3 1 1 1 1 1] [ 3  3 12 12 60  0] 4611686018427387904 [ True  True False] [False  True  True] True

# %% Lists of one type of number into arrays of another
print(np.array([1.9, -1.9, 2.0**62, 3], int), np.array([0, 2, 0.0, -0.5, np.nan, True], bool))
for bad in (np.nan, 2.0**63):
    try:
        np.array([1.5, bad], int)
    except (ValueError, OverflowError) as error:
        print(type(error).__name__)
#> [                  1                  -1 4611686018427387904
#>                    3] [False  True False  True  True  True]
#> ValueError
#> OverflowError

# %% Sums and extremes of packed and mixed numbers
from collections import deque
big, tenths = [2**62] * 5, [0.1] * 10
print(sum(big), sum([-x for x in big]), sum([True] * 6), sum(tenths), sum([-0.0] * 5), sum([1e308] * 5), sum(tenths, 1), sum(big[:0]))
print(sum([1, 2**63 - 2, 1, 0.5, 1e16, 1.0, -1e16]), sum({"a": 1, "b": 0.5}.values()), sum(deque([1, 2.5])), sum({3, 4}))
print(max([1, 1.0, True]), min([2.0, 2, 3]), max([0.0, -0.0] * 3), max([1.0, float("nan"), 2.0]), min([float("nan"), 1.0]))
print(max(x % 7 for x in range(200)), min(str(x) for x in range(9, 12)), max({2: 1, 5: 0}), max([], default=4), min(range(5, 0, -2)))
#> 23058430092136939520 -23058430092136939520 6 1.0 0.0 inf 2.0 0
#> 9.223372036854776e+18 1.5 3.5 7
#> 1 2.0 0.0 2.0 nan
#> 6 10 5 4 1

# %% Sorting keeps equal items in order
for n in 3, 12, 40, 300:
    whole = [i * 37 % 11 - 5 for i in range(n)]
    zeros, halves = [[0.0, -0.0, 1.0][i % 3] for i in range(n)], [x / 2 for x in whole]
    for items in whole, tuple(whole), zeros, halves, [x > 0 for x in whole], [[1, 1.0, True, 0][i % 4] for i in range(n)]:
        print(sorted(items)[:4], sorted(items, reverse=True)[-4:], end=" ")
    print(sorted(range(n), key=lambda i: whole[i] // 3, reverse=True)[:6], sorted([2**53 + 1, 2.0**53, 2**53])[:n])
    whole.sort(reverse=True)
    print(whole[:3], sorted([(x % 2, (str(x), -x)) for x in whole])[:2])
#> [-5, -1, 3] [3, -1, -5] [-5, -1, 3] [3, -1, -5] [0.0, -0.0, 1.0] [1.0, 0.0, -0.0] [-2.5, -0.5, 1.5] [1.5, -0.5, -2.5] [False, False, True] [True, False, False] [1, 1.0, True] [1, 1.0, True] [2, 1, 0] [9007199254740992.0, 9007199254740992, 9007199254740993]
#> [3, -1, -5] [(1, ('-1', 1)), (1, ('-5', 5))]
#> [-5, -5, -4, -3] [-3, -4, -5, -5] [-5, -5, -4, -3] [-3, -4, -5, -5] [0.0, -0.0, 0.0, -0.0] [0.0, -0.0, 0.0, -0.0] [-2.5, -2.5, -2.0, -1.5] [-1.5, -2.0, -2.5, -2.5] [False, False, False, False] [False, False, False, False] [0, 0, 0, 1] [True, 0, 0, 0] [2, 5, 8, 4, 7, 10] [9007199254740992.0, 9007199254740992, 9007199254740993]
#> [5, 4, 3] [(0, ('-2', 2)), (0, ('-4', 4))]
#> [-5, -5, -5, -5] [-5, -5, -5, -5] [-5, -5, -5, -5] [-5, -5, -5, -5] [0.0, -0.0, 0.0, -0.0] [-0.0, 0.0, -0.0, 0.0] [-2.5, -2.5, -2.5, -2.5] [-2.5, -2.5, -2.5, -2.5] [False, False, False, False] [False, False, False, False] [0, 0, 0, 0] [0, 0, 0, 0] [2, 5, 8, 13, 16, 19] [9007199254740992.0, 9007199254740992, 9007199254740993]
#> [5, 5, 5] [(0, ('-2', 2)), (0, ('-2', 2))]
#> [-5, -5, -5, -5] [-5, -5, -5, -5] [-5, -5, -5, -5] [-5, -5, -5, -5] [0.0, -0.0, 0.0, -0.0] [0.0, -0.0, 0.0, -0.0] [-2.5, -2.5, -2.5, -2.5] [-2.5, -2.5, -2.5, -2.5] [False, False, False, False] [False, False, False, False] [0, 0, 0, 0] [0, 0, 0, 0] [2, 5, 8, 13, 16, 19] [9007199254740992.0, 9007199254740992, 9007199254740993]
#> [5, 5, 5] [(0, ('-2', 2)), (0, ('-2', 2))]

# %% Wide ints that share their room
class Keeper:
    def __mul__(self, x):
        self.kept = x * x
        return self.kept
keeper, x, seen = Keeper(), 2**63 + 5, []
for i in range(4):
    y = x * 3
    seen.append((y, (y + 1) * 5 % 2**70, keeper * x + 1, keeper.kept, (x << 3) + (x << 4)))
    x ^= (x << 13) & (2**64 - 1)
print(seen, x / 2**64)
#> [(27670116110564327439, 138350580552821637200, 85070591730234615958077372226489810970, 85070591730234615958077372226489810969, 221360928884514619512), (27670116110564450319, 138350580552822251600, 85070591730235371536714631371402133530, 85070591730235371536714631371402133529, 221360928884515602552), (27670116111570960399, 138350580557854802000, 85070591736424316154616863595025137690, 85070591736424316154616863595025137689, 221360928892567683192), (27670124357908291599, 138350621789541458000, 85070642442456638493702416368312664090, 85070642442456638493702416368312664089, 221360994863266332792)] 0.501220703125

# %% Iterators from the end, over text and over sets
items = [1, 2, 3, 4]
backward = reversed(items)
print(next(backward), items.pop(), items.pop(), list(backward), list(reversed(range(1, 9, 3))), list(reversed(())))
letters = iter("abcde")
print(list(zip(letters, letters)), list(enumerate("hé")), [a + b + c for a, b, c in zip("ab", "cd", reversed("xyz"))])
numbers = {i * 7 % 40 for i in range(40)}
rest = iter(numbers)
print(next(rest), sum(rest), list({5, 1, 3}))
for member in numbers:
    numbers.discard(member)
#> 4 4 3 [] [7, 4, 1] []
#> [('a', 'b'), ('c', 'd')] [(0, 'h'), (1, 'é')] ['acz', 'bdy']
#> 0 780 [1, 3, 5]
#> RuntimeError on line 9

# %% One place sees many classes
import collections
class A:
    size = 1
    def f(self): return "a"
class B(A):
    @property
    def size(self): return 2
class C(A):
    def __init__(self): self.size = 3
    def f(self): return "c"
class D(A): pass
class E(A):
    size = [5]
things = [A(), B(), C(), D(), E(), A, collections.namedtuple("N", "f size")(0, 6)]
def sizes(): return [x.size for x in things]
print(sizes(), [x.f() for x in things[:5]])
A.size = 7
print(sizes())
things[3].size, A.f = 8, lambda self: "new"
print(sizes(), [x.f() for x in things[:5]])
del A.size
sizes()
#> [1, 2, 3, 1, [5], 1, 6] ['a', 'a', 'c', 'a', 'a']
#> [7, 2, 3, 7, [5], 7, 6]
#> [7, 2, 3, 8, [5], 7, 6] ['new', 'new', 'c', 'new', 'new']
#> AttributeError on line 15

# %% Counting and text of small numbers
import math
print(all(math.comb(n, k) * math.factorial(k) == math.perm(n, k) for n in range(55, 70) for k in range(n + 1)), math.comb(61, 30))
print(math.factorial(20), math.factorial(21), math.perm(2**62, 1), math.perm(2**62, 2), math.perm(3, 0))
print(pow(7, 10**9, 2**32), pow(2**62, 5, 2**63 - 25), pow(5, 0, 1), pow(-2, 3, 5), pow(2, -1, 5), pow(2, 3, -5))
print(int("007"), int("9" * 18), int("9" * 19), int(" 1"), bin(0), bin(-5), hex(2**63 - 1), oct(8), str(-2**63), f"{7}{'é'}{True}{None}")
print("-".join(["ab" * 6, "é" * 6, ""]), "".join([]), "x".join("a"), "ab" * 6 + "cd" * 6 + "e", "a\x1cb\tc\x0bd".split(), [1] * 0, [None] * 5)
#> True 232714176627630544
#> 2432902008176640000 51090942171709440000 4611686018427387904 21267647932558653961849226946058125312 1
#> 3461115905 288230376152016919 0 2 3 -2
#> 7 999999999999999999 9999999999999999999 1 0b0 -0b101 0x7fffffffffffffff 0o10 -9223372036854775808 7éTrueNone
#> abababababab-éééééé-  a ababababababcdcdcdcdcdcde ['a', 'b', 'c', 'd'] [] [None, None, None, None, None]

# %% Keys of a cache
import functools
@functools.cache
def named(*args, **options): return args, options
print([named(*args, **options) for args, options in [
    ((1,), {}), ((1.0,), {}), ((True,), {}), (((1, 2),), {}), ((1, 2), {}), ((1.0, 2), {}), ((1,), {"k": 2}), ((1, 2, "k"), {}),
    ((), {}), ((2**70,), {}), ((1, 2), {}), ((2, 1), {}), ((1, 2), {})]], named.cache_info())
#> [((1,), {}), ((1.0,), {}), ((1.0,), {}), (((1, 2),), {}), ((1, 2), {}), ((1, 2), {}), ((1,), {'k': 2}), ((1, 2, 'k'), {}), ((), {}), ((1180591620717411303424,), {}), ((1, 2), {}), ((2, 1), {}), ((1, 2), {})] CacheInfo(hits=4, misses=9, maxsize=None, currsize=9)

# %% Chains of comparisons in a test
def seen(x):
    print(x, end=" ")
    return x
for a, b, c in (1, 2, 3), (2, 1, 3), (1, 3, 2), (1, float("nan"), 2):
    print("yes" if seen(a) < seen(b) <= seen(c) else "no", "no" if not a < b < c != 0 or a > 5 else "yes")
#> 1 2 3 yes yes
#> 2 1 no no
#> 1 3 2 no no
#> 1 nan no no

# %% Fractions about the size of a word
from fractions import Fraction
wholes = [0, 1, -6, 35, 2**31 - 1, -2**31, 3 * 2**59, 2**62 - 1, 2**62, -2**63, 2**63]
ratios = [Fraction(top, bottom) for top in wholes for bottom in wholes[1:]]
digest = 0
for x in ratios[::3]:
    for y in ratios[1::4] + wholes:
        for z in x + y, y - x, x * y, x / y if y else x, y / x if x else x:
            digest = (digest * 31 + z.numerator + 7 * z.denominator) % (2**89 - 1)
print(digest, Fraction(6, -4), Fraction(True, 2), Fraction(1, 3) - Fraction(1, 3), Fraction(0, 5) * 3)
Fraction(1, 0)
#> 147620217442657944607844774 -3/2 1/2 0 0
#> ZeroDivisionError on line 10

# %% A list that changes while its largest item is sought
class Restless:
    def __init__(self, n): self.n = n
    def __gt__(self, other):
        items.clear()
        return self.n > other.n
items = [Restless(i) for i in range(20)]
print(max(items).n)
#> 1

# %% A generator expression notes its dict's size at once
d = {1: 2}
same, keys = (k for k in d.items()), (k for k in d)
shared = iter({5: 0, 6: 0})
print(list(same), next(k for k in shared), list(shared))
d[3] = 4
list(keys)
#> [(1, 2)] 5 [6]
#> RuntimeError on line 2

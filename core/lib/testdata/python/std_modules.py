# %% making fractions
from fractions import Fraction as F
print([F(), F(6, -4), F(F(1, 2), 3), F(0.375), F(0.1), F(True), F(np.int64(3), np.int64(6)), F(10**30, 15)])
print([F("3/9"), F(" -7 / 2 "), F("0.25"), F("-.5"), F("1.5e-3"), F("2E2"), F("010/3"), F("1_000.")])
print(F(3, 6).numerator, F(3, 6).denominator, F(4, 2), str(F(-1, 3)), isinstance(F(1), F))
for bad in [(1, 0), ("1/0",), ("a",), ("1/-2",), ("nan",), (0.5, 2), (math.nan,), (math.inf,), ([],)]:
    try:
        F(*bad)
    except Exception as error:
        print(type(error).__name__)
#> [Fraction(0, 1), Fraction(-3, 2), Fraction(1, 6), Fraction(3, 8), Fraction(3602879701896397, 36028797018963968), Fraction(1, 1), Fraction(1, 2), Fraction(200000000000000000000000000000, 3)]
#> [Fraction(1, 3), Fraction(-7, 2), Fraction(1, 4), Fraction(-1, 2), Fraction(3, 2000), Fraction(200, 1), Fraction(10, 3), Fraction(1000, 1)]
#> 1 2 2 -1/3 True
#> ZeroDivisionError
#> ZeroDivisionError
#> ValueError
#> ValueError
#> ValueError
#> TypeError
#> ValueError
#> OverflowError
#> TypeError

# %% arithmetic on fractions
from fractions import Fraction as F
a, b = F(7, 3), F(-2, 5)
for y in [b, 2, -2, 0.5, True, F(3)]:
    print([a + y, y - a, a * y, a / y, y / a, a // y, y // a, a % y, y % a])
print([a**2, b**-3, a**F(2), 2**F(3), 2**F(-3), F(1, 4)**0.5, 4**F(1, 2), F(4, 9)**F(1, 2), 0.5**F(2), -a, +b, abs(b), divmod(a, b)])
print(sum([F(1, 6)] * 6), max(a, b, 2), sorted([a, 1, b, 0.5]), math.prod([a, b]), np.int64(3) * a, np.float64(2) * F(1, 4))
print(F(1, 10) == 0.1, F(1, 2) == 0.5, F(1, 10) < 0.1, a < math.inf, a == math.nan, a != math.nan, 3 > a, a == "x", bool(F(0)))
print({F(1, 2): "a", F(2): "b"}[0.5], {2: "b"}[F(4, 2)], len({F(1, 3), F(2, 6), 1 / 3}))
print(np.array([a, b], dtype=float), math.sqrt(F(1, 4)), float(F(10**400, 10**401)), "%.3f" % a)
a / 0
#> [Fraction(29, 15), Fraction(-41, 15), Fraction(-14, 15), Fraction(-35, 6), Fraction(-6, 35), -6, -1, Fraction(-1, 15), Fraction(29, 15)]
#> [Fraction(13, 3), Fraction(-1, 3), Fraction(14, 3), Fraction(7, 6), Fraction(6, 7), 1, 0, Fraction(1, 3), Fraction(2, 1)]
#> [Fraction(1, 3), Fraction(-13, 3), Fraction(-14, 3), Fraction(-7, 6), Fraction(-6, 7), -2, -1, Fraction(-5, 3), Fraction(1, 3)]
#> [2.8333333333333335, -1.8333333333333335, 1.1666666666666667, 4.666666666666667, 0.21428571428571427, 4.0, 0.0, 0.3333333333333335, 0.5]
#> [Fraction(10, 3), Fraction(-4, 3), Fraction(7, 3), Fraction(7, 3), Fraction(3, 7), 2, 0, Fraction(1, 3), Fraction(1, 1)]
#> [Fraction(16, 3), Fraction(2, 3), Fraction(7, 1), Fraction(7, 9), Fraction(9, 7), 0, 1, Fraction(7, 3), Fraction(2, 3)]
#> [Fraction(49, 9), Fraction(-125, 8), Fraction(49, 9), 8, Fraction(1, 8), 0.5, 2.0, 0.6666666666666666, 0.25, Fraction(-7, 3), Fraction(-2, 5), Fraction(2, 5), (-6, Fraction(-1, 15))]
#> 1 7/3 [Fraction(-2, 5), 0.5, 1, Fraction(7, 3)] -14/15 7 0.5
#> False True True True False True True False False
#> a b 2
#> [ 2.33333333 -0.4       ] 0.5 0.1 2.333
#> ZeroDivisionError on line 10

# %% rounding fractions
from fractions import Fraction as F
for x in [F(5, 2), F(-5, 2), F(7, 2), F(-1, 3), F(4), F(0), F(10**20 + 1, 3)]:
    print(int(x), round(x), math.floor(x), math.ceil(x), math.trunc(x), repr(round(x, 1)), repr(round(x, -1)))
print([F(x).limit_denominator(n) for x in (math.pi, -0.1, 1 / 6, 0.5, 2.5) for n in (1, 7, 100, 10**6)])
#> 2 2 2 3 2 Fraction(5, 2) Fraction(0, 1)
#> -2 -2 -3 -2 -2 Fraction(-5, 2) Fraction(0, 1)
#> 3 4 3 4 3 Fraction(7, 2) Fraction(0, 1)
#> 0 0 -1 0 0 Fraction(-3, 10) Fraction(0, 1)
#> 4 4 4 4 4 Fraction(4, 1) Fraction(0, 1)
#> 0 0 0 0 0 Fraction(0, 1) Fraction(0, 1)
#> 33333333333333333333 33333333333333333334 33333333333333333333 33333333333333333334 33333333333333333333 Fraction(333333333333333333337, 10) Fraction(33333333333333333330, 1)
#> [Fraction(3, 1), Fraction(22, 7), Fraction(311, 99), Fraction(3126535, 995207), Fraction(0, 1), Fraction(-1, 7), Fraction(-1, 10), Fraction(-1, 10), Fraction(0, 1), Fraction(1, 6), Fraction(1, 6), Fraction(1, 6), Fraction(0, 1), Fraction(1, 2), Fraction(1, 2), Fraction(1, 2), Fraction(2, 1), Fraction(5, 2), Fraction(5, 2), Fraction(5, 2)]

# %% formatting fractions
from fractions import Fraction as F
for x in [F(3, 200), F(-1234567, 1000), F(0), F(1, 3 * 10**30), F(999999, 100), F(12)]:
    print(f"{x}|{x:>12}|{x:+,}|{x:#}|{x:.2f}|{x:010.3f}|{x:.0f}|{x:.1%}|{x:.2e}|{x:.0E}|{x:g}|{x:.3g}|{x:.25f}|{x!r}")
f"{F(1, 2):d}"
#> 3/200|       3/200|+3/200|3/200|0.02|000000.015|0|1.5%|1.50e-02|2E-02|0.015|0.015|0.0150000000000000000000000|Fraction(3, 200)
#> -1234567/1000|-1234567/1000|-1,234,567/1,000|-1234567/1000|-1234.57|-01234.567|-1235|-123456.7%|-1.23e+03|-1E+03|-1234.57|-1.23e+03|-1234.5670000000000000000000000|Fraction(-1234567, 1000)
#> 0|           0|+0|0/1|0.00|000000.000|0|0.0%|0.00e+00|0E+00|0|0|0.0000000000000000000000000|Fraction(0, 1)
#> 1/3000000000000000000000000000000|1/3000000000000000000000000000000|+1/3,000,000,000,000,000,000,000,000,000,000|1/3000000000000000000000000000000|0.00|000000.000|0|0.0%|3.33e-31|3E-31|3.33333e-31|3.33e-31|0.0000000000000000000000000|Fraction(1, 3000000000000000000000000000000)
#> 999999/100|  999999/100|+999,999/100|999999/100|9999.99|009999.990|10000|999999.0%|1.00e+04|1E+04|9999.99|1e+04|9999.9900000000000000000000000|Fraction(999999, 100)
#> 12|          12|+12|12/1|12.00|000012.000|12|1200.0%|1.20e+01|1E+01|12|12|12.0000000000000000000000000|Fraction(12, 1)
#> ValueError on line 4

# %% statistics
import statistics as st
from fractions import Fraction as F
for data in [[2, 4, 4, 4, 5, 5, 7, 9], [1, 2], [0.1, 0.2, 0.3, 1e9], [F(1, 2), F(1, 3), 1], [F(1, 2), 0.25], [True, False, True], [10**30, 3, 3], np.array([1.5, 2.5, 7.0])]:
    print([f(data) for f in (st.mean, st.fmean, st.median, st.mode, st.variance, st.pvariance, st.stdev, st.pstdev)])
    print(st.quantiles(data), st.quantiles(data, n=3, method="inclusive"))
print(st.stdev([1, 2, 4], 2.3), st.pvariance([1, 2, 4], 2), st.multimode("aabbc"), st.multimode([]), st.mean(x for x in range(4)), st.pstdev([3]), st.quantiles([1]))
for mistake in [lambda: st.mean([]), lambda: st.stdev([1]), lambda: st.quantiles([1, 2], method="other")]:
    try:
        mistake()
    except ValueError:
        print("refused")
st.mean(["a"])
#> [5, 5.0, 4.5, 4, 4.571428571428571, 4, 2.138089935299395, 2.0]
#> [4.0, 4.5, 6.5] [4.0, 5.0]
#> [1.5, 1.5, 1.5, 1, 0.5, 0.25, 0.7071067811865476, 0.5]
#> [0.75, 1.5, 2.25] [1.3333333333333333, 1.6666666666666667]
#> [250000000.15, 250000000.15, 0.25, 0.1, 2.499999999e+17, 1.87499999925e+17, 499999999.9, 433012701.8056168]
#> [0.125, 0.25, 750000000.075] [0.20000000000000004, 0.3]
#> [Fraction(11, 18), 0.611111111111111, Fraction(1, 2), Fraction(1, 2), Fraction(13, 108), Fraction(13, 162), 0.3469443332443555, 0.28327886186626583]
#> [Fraction(1, 3), Fraction(1, 2), Fraction(1, 1)] [Fraction(4, 9), Fraction(2, 3)]
#> [0.375, 0.375, 0.375, Fraction(1, 2), 0.03125, 0.015625, 0.1767766952966369, 0.125]
#> [0.1875, 0.375, 0.5625] [0.3333333333333333, 0.4166666666666667]
#> [0.6666666666666666, 0.6666666666666666, True, True, 0.3333333333333333, 0.2222222222222222, 0.5773502691896257, 0.4714045207910317]
#> [0.0, 1.0, 1.0] [0.6666666666666666, 1.0]
#> [3.333333333333333e+29, 3.333333333333333e+29, 3, 3, 3.3333333333333335e+59, 2.2222222222222223e+59, 5.773502691896257e+29, 4.714045207910317e+29]
#> [3.0, 3.0, 1e+30] [3.0, 3.333333333333333e+29]
#> [3.6666666666666665, 3.6666666666666665, 2.5, 1.5, 8.583333333333334, 5.722222222222222, 2.9297326385411577, 2.3921166824012206]
#> [1.5, 2.5, 7.0] [2.1666666666666665, 4.0]
#> 1.5280706789936125 1.6666666666666667 ['a', 'b'] [] 1.5 0.0 [1, 1, 1]
#> refused
#> refused
#> refused
#> TypeError on line 12

# %% dataclasses
from dataclasses import dataclass, field
import copy
@dataclass(frozen=True, order=True)
class Card:
    rank: int
    suit: str = "hearts"
    def is_face(self):
        label: str = "not a field"
        return self.rank > 10
@dataclass
class Urn:
    """Balls of two colours."""
    red: int
    blue: int = 1
    note: str = None
    drawn: list = field(default_factory=list)
    tries = 0
    def __post_init__(self):
        self.total = self.red + self.blue
@dataclass
class Magic(Urn):
    blue: int = 5
    spell: str = field(default="copy")
    def __repr__(self):
        return f"Magic {self.red} {self.blue} {self.spell}"
print(Card(12), Card(suit="clubs", rank=2).is_face(), Card(3) == Card(3), Card(3) != Card(4), Card(3) == (3, "hearts"))
print(sorted([Card(9), Card(2, "spades"), Card(2)]), Card(2) >= Card(2), len({Card(1), Card(1), Card(2)}), copy.copy(Card(5)))
a, b = Urn(2), Urn(2)
print(a == b, a.total, Urn.blue, Urn.__doc__)
a.drawn.append("red")
a.red -= 1
print(a, b, a == b, Magic(1), Magic(1) == Magic(1))
def set_rank():
    Card(1).rank = 2
def shared_default():
    @dataclass
    class Bad:
        items: list = []
def late_default():
    @dataclass
    class Bad:
        a: int = 1
        b: int
for mistake in [set_rank, shared_default, late_default, lambda: {a}, lambda: a < b, lambda: Card(), lambda: dataclass(3)]:
    try:
        mistake()
    except AttributeError:
        print("AttributeError" if mistake is set_rank else "TypeError")
    except Exception as error:
        print(type(error).__name__)
#> Card(rank=12, suit='hearts') False True True False
#> [Card(rank=2, suit='hearts'), Card(rank=2, suit='spades'), Card(rank=9, suit='hearts')] True 2 Card(rank=5, suit='hearts')
#> True 3 1 Balls of two colours.
#> Urn(red=1, blue=1, note=None, drawn=['red']) Urn(red=2, blue=1, note=None, drawn=[]) False Magic 1 5 copy True
#> AttributeError
#> ValueError
#> TypeError
#> TypeError
#> TypeError
#> TypeError
#> TypeError

# %% heaps and sorted lists
import bisect, heapq
heap = [(7 * i) % 23 // 2 for i in range(23)]
heapq.heapify(heap)
print(heap)
for item in [3, 0, 20, 1.0]:
    heapq.heappush(heap, item)
    print(heapq.heappop(heap), heap)
print([heapq.heappop(heap) for _ in range(23)], heapq.nlargest(2, "aBc", key=str.lower), heapq.nsmallest(5, [2, 1]))
cuts = [1, 2, 2, 5]
print([(bisect.bisect_left(cuts, x), bisect.bisect(cuts, x)) for x in (0, 2, 3, 9)], bisect.bisect_right(cuts, 9, 1, 2), bisect.insort(cuts, 2.0), cuts)
heapq.heappop([])
#> [0, 0, 3, 1, 1, 4, 7, 6, 2, 3, 2, 6, 7, 11, 9, 10, 10, 5, 5, 9, 8, 4, 8]
#> 0 [0, 1, 3, 1, 2, 3, 7, 6, 2, 3, 4, 4, 7, 11, 9, 10, 10, 5, 5, 9, 8, 6, 8]
#> 0 [0, 1, 3, 1, 2, 3, 7, 6, 2, 3, 4, 4, 7, 11, 9, 10, 10, 5, 5, 9, 8, 6, 8]
#> 0 [1, 1, 3, 2, 2, 3, 7, 6, 5, 3, 4, 4, 7, 11, 9, 10, 10, 5, 20, 9, 8, 6, 8]
#> 1 [1.0, 1, 3, 2, 2, 3, 7, 6, 5, 3, 4, 4, 7, 11, 9, 10, 10, 5, 20, 9, 8, 6, 8]
#> [1.0, 1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 20] ['c', 'B'] [1, 2]
#> [(0, 0), (1, 3), (3, 3), (4, 4)] 2 None [1, 2, 2, 2.0, 5]
#> IndexError on line 11

# %% operator and string
import functools, operator as op, string
print(functools.reduce(op.mul, range(1, 6)), [f(7, 2) for f in (op.add, op.sub, op.truediv, op.floordiv, op.mod, op.pow, op.and_, op.or_, op.xor)])
print([f(1, 2) for f in (op.lt, op.le, op.gt, op.ge, op.eq, op.ne)], op.itemgetter(1)("ab"), op.itemgetter(2, 0)("abc"))
print(string.ascii_letters, string.ascii_lowercase[-1], string.ascii_uppercase[-1], string.digits, string.punctuation)
#> 120 [9, 5, 3.5, 3, 1, 49, 2, 7, 5]
#> [True, True, False, False, False, True] b ('c', 'a')
#> abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ z Z 0123456789 !"#$%&'()*+,-./:;<=>?@[\]^_`{|}~

# %% the usual first lines of a script
from __future__ import annotations
import warnings
from collections.abc import Callable
from typing import Dict, List, Optional
import numpy.typing as npt
warnings.filterwarnings("ignore", category=RuntimeWarning)
Path = Optional[List[int]] | Dict[str, float]
def apply(f: Callable[[int], int], x: npt.ArrayLike) -> Path:
    return f(x)
apply(abs, -2)
#> 2

# %% the wording of errors that cells catch and print
for mistake in [lambda: 1 / 0, lambda: 1.0 // 0, lambda: 1 % 0, lambda: int("abc"), lambda: float("1,5"), lambda: [1][1], lambda: (1,)[-2], lambda: "a"[1],
                lambda: [].pop(), lambda: {}["a"], lambda: max([]), lambda: math.sqrt(-1), lambda: math.log(0), lambda: math.log(-0.5),
                lambda: math.exp(1000), lambda: "p = " + 0.5, lambda: 1 + "a", lambda: [1] * 0.5, lambda: [1] ** 2, lambda: [1] / 2, lambda: 1 < None, lambda: unknown]:
    try:
        mistake()
    except Exception as error:
        print(repr(error))
#> ZeroDivisionError('division by zero')
#> ZeroDivisionError('division by zero')
#> ZeroDivisionError('division by zero')
#> ValueError("invalid literal for int() with base 10: 'abc'")
#> ValueError("could not convert string to float: '1,5'")
#> IndexError('list index out of range')
#> IndexError('tuple index out of range')
#> IndexError('string index out of range')
#> IndexError('pop from empty list')
#> KeyError('a')
#> ValueError('max() iterable argument is empty')
#> ValueError('expected a nonnegative input, got -1.0')
#> ValueError('expected a positive input')
#> ValueError('expected a positive input, got -0.5')
#> OverflowError('math range error')
#> TypeError('can only concatenate str (not "float") to str')
#> TypeError("unsupported operand type(s) for +: 'int' and 'str'")
#> TypeError("can't multiply sequence by non-int of type 'float'")
#> TypeError("unsupported operand type(s) for ** or pow(): 'list' and 'int'")
#> TypeError("unsupported operand type(s) for /: 'list' and 'int'")
#> TypeError("'<' not supported between instances of 'int' and 'NoneType'")
#> NameError("name 'unknown' is not defined")

# %% long loops keep fractions exact and frozen objects frozen
from dataclasses import dataclass
from fractions import Fraction
@dataclass(frozen=True)
class Coin:
    p: Fraction
coin, total, hits = Coin(Fraction(1, 10)), 0, 0
p = coin.p
for i in range(30_000):
    hits += p < 0.1
for i in range(30_000):
    total += coin.p
print(total, hits)
#> 3000 30000

# %% hashes that are the same in every run
from fractions import Fraction
class Card:
    def __init__(self, rank): self.rank = rank
    def __eq__(self, other): return self.rank == other.rank
    def __hash__(self): return hash((self.rank, "hearts"))
print([hash(x) for x in (0, -1, 7, True, 2**61, -10**30, 0.5, -2.75, 1e300, math.inf, None, Fraction(-1, 3), (), (1, (2.0, -1)), np.int64(4))])
print(len({Card(1), Card(1), Card(2)}), hash(Card(1)) == hash((1, "hearts")), hash("a") != hash("b"))
hash([1])
#> [0, -2, 7, 1, 1, -465258685558744706, 1152921504606846976, -1729382256910270466, 1224995262755759164, 314159, 4238894112, -1537228672809129301, 5740354900026072187, -7467194188578534009, 4]
#> 2 True True
#> TypeError on line 8

# %% wraps, sys and NormalDist
import functools, sys
from statistics import NormalDist
def twice(f):
    @functools.wraps(f)
    def wrapper(*args, **named):
        return 2 * f(*args, **named)
    return wrapper
class Die:
    @twice
    def sides(self, extra=0):
        "How many."
        return 6 + extra
print(Die().sides(extra=1), Die.sides.__name__, Die.sides.__doc__)
sys.setrecursionlimit(5000)
print(sys.stdout.write("é\n"), sys.maxsize, sys.float_info.epsilon, sys.float_info.min, sys.float_info.max)
iq = NormalDist(100, 15)
print(iq, iq.mean, iq.stdev, f"{iq.pdf(90):.13g} {iq.cdf(130):.13g} {iq.inv_cdf(0.01):.13g} {NormalDist().inv_cdf(0.975):.13g}")
iq.inv_cdf(1)
#> 14 sides How many.
#> é
#> 2 9223372036854775807 2.220446049250313e-16 2.2250738585072014e-308 1.7976931348623157e+308
#> NormalDist(mu=100.0, sigma=15.0) 100.0 15.0 0.02129653370149 0.9772498680518 65.10478188939 1.95996398454
#> ValueError on line 18

# %% chains, starmap and the methods of named tuples
from collections import namedtuple
from itertools import chain, combinations, count, islice, starmap
print(list(chain.from_iterable(combinations("abc", r) for r in range(3))), list(islice(chain.from_iterable("HT" for _ in count()), 3)))
print(list(chain([1], "", "ab")), list(starmap(math.comb, [(5, 2), [6, 3]])))
Bet = namedtuple("Bet", "name p")
print(Bet("win", 0.1)._asdict(), Bet("win", 0.1)._replace(p=0.5))
Bet("win", 0.1)._replace(q=1)
#> [(), ('a',), ('b',), ('c',), ('a', 'b'), ('a', 'c'), ('b', 'c')] ['H', 'T', 'H']
#> [1, 'a', 'b'] [10, 20]
#> {'name': 'win', 'p': 0.1} Bet(name='win', p=0.5)
#> TypeError on line 7

# %% a fraction under %d
from fractions import Fraction as F
print("%d %i %d" % (F(10**20 + 1), F(10**20 - 1, 10**20), F(-7, 2)))
#> 100000000000000000001 0 -3

# %% a field that is declared again keeps its default
from dataclasses import dataclass
class Fair:
    p = 0.5
@dataclass
class Coin(Fair):
    p: float
    tosses: int = 1
@dataclass
class Penny(Coin):
    tosses: int = 1
@dataclass(frozen=True)
class Card:
    rank: int
    suit: str = "hearts"
@dataclass(frozen=True)
class Trump(Card):
    rank: float
    suit: str
print(Coin(), Penny(), Trump(3))
#> Coin(p=0.5, tosses=1) Penny(p=0.5, tosses=1) Trump(rank=3, suit='hearts')

# %% A frozen dataclass keeps its defaults on the class
from dataclasses import dataclass
@dataclass(frozen=True)
class Card:
    rank: int
    suit: str = "hearts"
print(Card.suit, hasattr(Card, "rank"), Card(2, "clubs").suit)
#> hearts False clubs

# %%
import statistics as s
from fractions import Fraction
x, y = [0.1, 0.7, 2.5, 2.5, 9.3], [3, 1, 4, 15, 9]
print(s.harmonic_mean([40, 60]), s.harmonic_mean(x), s.harmonic_mean([40, 60], [5, 30]), s.harmonic_mean([3, 0]), s.harmonic_mean([Fraction(1, 2), Fraction(2)]))
print(s.geometric_mean(x), s.median_low(y[:4]), s.median_high(y[:4]), s.covariance(x, y), s.correlation(x, y), s.correlation(x, y, method="ranked"))
print(s.linear_regression(x, y), s.linear_regression(x, y, proportional=True), s.correlation(x, x))
#> 48.0 0.40531453902475467 56.0 0 4/5
#> 1.3240128532956839 3 4 8.89 0.42950889651487145 0.7181848464596079
#> LinearRegression(slope=0.6598871733966746, intercept=4.4071407363420425) LinearRegression(slope=1.3287767614835662, intercept=0.0) 1.0

# %% sums are exact at any size
import math, statistics
print(math.fsum([1e308, -1e308, 1e100, 1.0, -1e100, 1e-100]), math.fsum([0.1] * 10), math.fsum([-0.0]))
print(statistics.mean([1e300, 3, -1e300, 1e-300]), statistics.mean([2**62 + 1, True, 2**53 + 1]), statistics.variance([1e9 + 0.1, 1e9 + 0.2, 1e9 + 0.4]))
print(statistics.pvariance([1e-130, 3e-130, 0]), statistics.stdev([2**60, 2**60 + 2, 7]), hash(-1), hash(-2**62), hash(2**61 - 1), hash(True))
#> 1.0 1.0 0.0
#> 0.75 1540231072560709633 0.023333324591320093
#> 1.5555555555555553e-260 6.656395410392714e+17 -2 -2 0 1

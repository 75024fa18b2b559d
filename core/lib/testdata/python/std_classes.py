# %% enum
from enum import Enum, IntEnum, StrEnum, Flag, IntFlag, auto, unique
import copy
class Side(Enum):
    HEADS = auto()
    TAILS = auto()
    TOP = 1
    def other(self): return Side(3 - self.value)
    @property
    def letter(self): return self.name[0]
print(Side, list(Side), len(Side), Side["TOP"], Side(2), Side.HEADS.other(), Side.TAILS.letter, list(reversed(Side)), list(Side.__members__))
print(Side.HEADS in Side, 2 in Side, 5 in Side, Side.HEADS == 1, f"{Side.HEADS:>12}", {Side.TAILS: 1}, copy.deepcopy([Side.TOP])[0] is Side.HEADS)
class Rank(IntEnum):
    LOW = 1
    HIGH = 5
class Suit(StrEnum):
    CLUBS = auto()
class Old(str, Enum):
    A = "x"
print(Rank.LOW, [Rank.HIGH], Rank.LOW + 1, Rank.LOW < Rank.HIGH, f"{Rank.HIGH:03}", "abc"[Rank.LOW], Suit.CLUBS, [Suit("clubs")], Old.A, Old.A == "x")
class Die(Enum):
    D6 = (6, "cube")
    def __init__(self, sides, shape): self.sides = sides
print(Die.D6.sides, Die((6, "cube")), list(Enum("Pet", "CAT DOG")), list(Enum("Pet", {"CAT": "c"})), list(IntEnum("N", ["A", "B"], start=0)))
class Mode(Flag):
    R = auto()
    W = auto()
    X = auto()
class Bits(IntFlag):
    A = 1
    B = 2
both = Mode.R | Mode.W
print(both, [both, ~both, both & Mode.X], Mode.R in both, list(both), bool(both & Mode.X), both is Mode(3), [Bits.A | 2], Bits.A | Bits.B)
for bad in [lambda: Side(7), lambda: Side["x"], lambda: Side.HEADS < Side.TAILS, lambda: unique(Side), lambda: setattr(Side.TOP, "value", 2)]:
    try:
        bad()
    except Exception as error:
        print(type(error).__name__)
#> <enum 'Side'> [<Side.HEADS: 1>, <Side.TAILS: 2>] 2 Side.HEADS Side.TAILS Side.TAILS T [<Side.TAILS: 2>, <Side.HEADS: 1>] ['HEADS', 'TAILS', 'TOP']
#> True True False False   Side.HEADS {<Side.TAILS: 2>: 1} True
#> 1 [<Rank.HIGH: 5>] 2 True 005 b clubs [<Suit.CLUBS: 'clubs'>] Old.A True
#> 6 Die.D6 [<Pet.CAT: 1>, <Pet.DOG: 2>] [<Pet.CAT: 'c'>] [<N.A: 0>, <N.B: 1>]
#> Mode.R|W [<Mode.R|W: 3>, <Mode.X: 4>, <Mode: 0>] True [<Mode.R: 1>, <Mode.W: 2>] False True [<Bits.A|B: 3>] 3
#> ValueError
#> KeyError
#> TypeError
#> ValueError
#> AttributeError

# %% abc
from abc import ABC, abstractmethod
class Game(ABC):
    @abstractmethod
    def play(self): return 1
    @property
    @abstractmethod
    def name(self): ...
class Half(Game):
    def play(self): return super().play() + 1
class Whole(Half):
    name = "whole"
print(Whole().play(), Whole().name, isinstance(Whole(), Game))
for cls in (Game, Half):
    try:
        cls()
    except TypeError as error:
        print(error)
#> 2 whole True
#> Can't instantiate abstract class Game without an implementation for abstract methods 'name', 'play'
#> Can't instantiate abstract class Half without an implementation for abstract method 'name'

# %% typing
from collections import Counter
from typing import *
class Card(NamedTuple):
    rank: int
    suit: str = "hearts"
class Point(NamedTuple):
    """A place."""
    x: float
    y: float = 0.0
    def norm(self): return abs(self.x) + abs(self.y)
p = Point(3, y=-4)
print(Card(7), Card._fields, Card._field_defaults, Card._make([1, "s"]), p, p.norm(), p._replace(x=1).norm(), p == (3, -4), Point._make([1, 2]).norm())
print(NamedTuple("Pair", [("a", int), ("b", int)])(1, 2), Counter("aab"), isinstance(Counter(), Counter), {p: 1}[3, -4])
T = TypeVar("T")
class Stack(Generic[T]): pass
class Dist(Counter[str]): pass
class Row(list[int]): pass
print(type(Stack[int]()).__name__, Dist("aa"), Row([1]), list[int], dict[str, List[int]], int | None, Optional[int], Tuple[int, ...], cast(int, 2))
print(isinstance(1, int | str), isinstance(None, int | None), isinstance(1.0, Union[int, str]), type("Made", (Row,), {"n": 2})().n)
#> Card(rank=7, suit='hearts') ('rank', 'suit') {'suit': 'hearts'} Card(rank=1, suit='s') Point(x=3, y=-4) 7 5 True 3
#> Pair(a=1, b=2) Counter({'a': 2, 'b': 1}) True 1
#> Stack Dist({'a': 2}) [1] list[int] dict[str, typing.List[int]] int | None int | None typing.Tuple[int, ...] 2
#> True True False 2

# %% what follows which protocol
import collections, numbers
from fractions import Fraction
class Sized:
    def __len__(self): return 0
values = [1, True, 1.0, 1j, Fraction(1), "a", [], (), {}, set(), range(1), None, len, iter([]), (x for x in []), {}.keys(), Sized(), np.ones(1),
          np.int64(1), np.float64(1), np.True_, collections.deque(), collections.Counter(), collections.ChainMap()]
for name in "Callable Collection Hashable Iterable Iterator Mapping MutableSequence Sequence Set Sized".split():
    print(name, "".join(str(int(isinstance(v, getattr(collections.abc, name)))) for v in values))
for name in "Number Real Rational Integral".split():
    print(name, "".join(str(int(isinstance(v, getattr(numbers, name)))) for v in values))
#> Callable 000000000000100000000000
#> Collection 000001111110000101000111
#> Hashable 111111010011111010111000
#> Iterable 000001111110011101000111
#> Iterator 000000000000011000000000
#> Mapping 000000001000000000000011
#> MutableSequence 000000100000000000000100
#> Sequence 000001110010000000000100
#> Set 000000000100000100000000
#> Sized 000001111110000111000111
#> Number 111110000000000000110000
#> Real 111010000000000000110000
#> Rational 110010000000000000100000
#> Integral 110000000000000000100000

# %% dataclasses
from dataclasses import dataclass, field, fields, asdict, astuple, replace, is_dataclass
from typing import ClassVar
@dataclass(order=True)
class Urn:
    red: int
    label: str = field(default="u", compare=False)
    drawn: list = field(default_factory=list, init=False, repr=False)
    made: ClassVar[int] = 0
u = Urn(3)
print(u, u == Urn(3, "v"), asdict(u), astuple(u), replace(u, red=4), [f.name for f in fields(u)], is_dataclass(Urn), is_dataclass(1))
#> Urn(red=3, label='u') True {'red': 3, 'label': 'u', 'drawn': []} (3, 'u', []) Urn(red=4, label='u') ['red', 'label', 'drawn'] True False

# %% collections
from collections import Counter, ChainMap, UserDict, defaultdict, deque, namedtuple
c = Counter(a=2, b=-1, c=0)
print(+c, -c, defaultdict(int, a=1).default_factory, namedtuple("P", "a def a", rename=True, defaults=[0])(1, 2))
class Dist(Counter): pass
print(+Dist(a=1, b=0), Counter(ChainMap({"a": 3})))
q = deque(range(5), maxlen=7)
q.rotate(2); q.extendleft("ab"); q.remove(0); q.insert(1, 9); q.reverse(); del q[0]; q.rotate(-8); q += [7]
print(q, q.maxlen, q.copy(), q + deque([1]), deque([1]) * 2)
m = ChainMap({"n": 1}, {"n": 2, "p": 3})
m["q"] = 4
print(m, dict(m), {**m}, len(m), m.get("z"), m.new_child({"p": 0})["p"], m.parents, list(m.items()), m == {"n": 1, "p": 3, "q": 4})
class Doubling(UserDict):
    def __setitem__(self, key, value): super().__setitem__(key, 2 * value)
d = Doubling(a=1)
d.update(b=2)
print(d, d.data, d.pop("a"), list(d.values()), isinstance(d, dict))
#> Counter({'a': 2}) Counter({'b': 1}) <class 'int'> P(a=1, _1=2, _2=0)
#> Counter({'a': 1}) Counter({'a': 3})
#> deque([3, 'a', 9, 'b', 1, 4, 7], maxlen=7) 7 deque([3, 'a', 9, 'b', 1, 4, 7], maxlen=7) deque(['a', 9, 'b', 1, 4, 7, 1], maxlen=7) deque([1, 1])
#> ChainMap({'n': 1, 'q': 4}, {'n': 2, 'p': 3}) {'n': 1, 'p': 3, 'q': 4} {'n': 1, 'p': 3, 'q': 4} 3 None 0 ChainMap({'n': 2, 'p': 3}) [('n', 1), ('p', 3), ('q', 4)] True
#> {'b': 4} {'b': 4} 2 [4] False

# %% itertools and operator
from itertools import *
import operator as op
a, b = tee(x * x for x in range(4))
print(next(a), list(b), list(a), list(batched("abcde", 2)), list(compress("abc", [1, 0, 1])), list(dropwhile(lambda x: x < 2, [1, 2, 1])))
print(list(filterfalse(None, [0, 1, ""])), list(zip_longest("ab", [1], fillvalue=0)), list(zip_longest()))
print(op.attrgetter("real", "imag.real")(2j), op.methodcaller("split", ",")("a,b"), op.neg(1), op.contains([1], 1), op.index(True), op.abs(-1))
#> 0 [0, 1, 4, 9] [1, 4, 9] [('a', 'b'), ('c', 'd'), ('e',)] ['a', 'c'] [2, 1]
#> [0, ''] [('a', 1), ('b', 0)] []
#> (0.0, 2.0) ['a', 'b'] -1 True 1 1

# %% functools
import functools as ft
@ft.lru_cache(None)
def depth(n): return 0 if n == 0 else 1 + max(depth(m) for m in [n - 1])
@ft.cache
def down(n): return n and 1 + down(n - 1)
print(down(600), depth(300), down(5), down.cache_info(), down.__name__)
down.cache_clear()
print(down.cache_info(), sorted([1, 3, 2], key=ft.cmp_to_key(lambda a, b: b - a)), ft.partial(max, 1, key=abs).args)
for root in ("__lt__", "__le__", "__gt__", "__ge__"):
    members = {"__init__": lambda s, n: setattr(s, "n", n), "__eq__": lambda s, o: s.n == o.n}
    members[root] = lambda s, o: {"lt": s.n < o.n, "le": s.n <= o.n, "gt": s.n > o.n, "ge": s.n >= o.n}[root[2:4]]
    N = ft.total_ordering(type("N", (), members))
    print([(N(1) < N(n), N(1) <= N(n), N(1) > N(n), N(1) >= N(n)) for n in range(3)])
class Die:
    @ft.cached_property
    def mean(self):
        print("once")
        return 3.5
    def roll(self, n, times): return n * times
    twice = ft.partialmethod(roll, times=2)
die = Die()
@ft.singledispatch
def show(x): return "any"
@show.register(int)
def _(x): return "int"
print(die.mean, die.mean, die.twice(4), show(True), show(1.0))
#> 600 300 5 CacheInfo(hits=1, misses=601, maxsize=None, currsize=601) down
#> CacheInfo(hits=0, misses=0, maxsize=None, currsize=0) [3, 2, 1] (1,)
#> [(False, False, True, True), (False, True, False, True), (True, True, False, False)]
#> [(False, False, True, True), (False, True, False, True), (True, True, False, False)]
#> [(False, False, True, True), (False, True, False, True), (True, True, False, False)]
#> [(False, False, True, True), (False, True, False, True), (True, True, False, False)]
#> once
#> 3.5 3.5 8 int any

# %% deep recursion through a cache
import functools, sys
sys.setrecursionlimit(3000)
@functools.cache
def down(n): return n and 1 + down(n - 1)
@functools.cache
def best(n): return n and 1 + max(best(m) for m in [n - 1])
down(1900), best(950)
#> (1900, 950)

# %% strings, sets and globals
print("HTH-".translate(str.maketrans("HT", "10", "-")), "ab".translate(str.maketrans({"a": "xy", 98: None})), "Straße".casefold(), "{n}".format_map({"n": 1}))
s = {1, 2, 3}
s.difference_update([1]); s.intersection_update([2, 3, 4], [2, 3]); s.symmetric_difference_update([3, 5])
globals().update({"GO": 0}, JAIL=10)
globals()["n"] = 2
print(s, GO, JAIL, n, "n" in globals(), globals().get("none"), globals()["JAIL"])
#> 101 xy strasse 1
#> {2, 5} 0 10 2 True None 10

# %% a frozen dataclass takes no attribute, but a plain class that extends it does
from dataclasses import dataclass, FrozenInstanceError
@dataclass(frozen=True)
class Point:
    x: int
class Tagged(Point): pass
for thing in Point(1), Tagged(1):
    for name in "x", "tag":
        try: print(setattr(thing, name, 2))
        except FrozenInstanceError: print("frozen", name)
#> frozen x
#> frozen tag
#> frozen x
#> None

# %% a copy of a list or a dict of one's own class is filled by that class's methods
import collections, copy
class Log(list):
    def append(self, item):
        print("append", item, self.name)
        super().append(item)
class Doubling(dict):
    def __setitem__(self, key, value): super().__setitem__(key, value * 2)
log = Log([[1], 2])
log.name = "log"
print(copy.copy(log)[0] is log[0], copy.deepcopy(log)[0] is log[0], copy.copy(Doubling(a=1)), copy.deepcopy(Doubling(a=[1])))
class Last(collections.OrderedDict):
    def __setitem__(self, key, value): super().__setitem__(key, value + 1)
last = Last()
last["a"] = 1
print(list(copy.copy(last).items()))
#> append [1] log
#> append 2 log
#> append [1] log
#> append 2 log
#> True False {'a': 2} {'a': [1, 1]}
#> [('a', 3)]

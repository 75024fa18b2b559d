# %% Arguments
def f(a, b=2, /, c=3, *rest, d, e=5, **more):
    return a, b, c, rest, d, e, more
print(f(1, d=4), f(1, 2, 3, 4, 5, d=6, z=7), f(*[1, 2], **{"d": 0, "a": 9}), f(1, c=0, d=1), (lambda *a, **k: (a, k))())
def keeps(x, seen=[]):
    seen.append(x)
    return seen
keeps(1)
print(keeps(2), f.__name__)
for call in [lambda: f(), lambda: f(1), lambda: f(1, 2, 3, c=1, d=1), lambda: keeps(1, 2, 3), lambda: keeps(y=1), lambda: keeps(**{"x": 1}, x=2), lambda: 5()]:
    try:
        call()
    except TypeError:
        print("refused", end=" ")
#> (1, 2, 3, (), 4, 5, {}) (1, 2, 3, (4, 5), 6, 5, {'z': 7}) (1, 2, 3, (), 0, 5, {'a': 9}) (1, 2, 0, (), 1, 5, {}) ((), {})
#> [1, 2] f
#> refused refused refused refused refused refused refused ¶

# %% Closures share variables
def counter():
    n = 0
    def step():
        nonlocal n
        n += 1
        return n
    return step
a, b = counter(), counter()
print(a(), a(), b(), [f() for f in [lambda: i for i in range(3)]], [f() for f in [lambda i=i: i for i in range(3)]])
def outer(x):
    def middle():
        return lambda: x
    x += 1
    return middle()()
total = 0
def add(n):
    global total
    total += n
add(2); add(3)
print(outer(1), total)
#> 1 2 1 [2, 2, 2] [0, 1, 2]
#> 2 5

# %% A comprehension has its own variables
x = "outer"
print([x for x in range(2)], x, [(i, j) for i in range(3) for j in range(i) if j != 1 if i], [[y for y in range(x)] for x in range(3)])
def f(x):
    x = [x for x in x]
    y = 0
    y = y or [y for _ in x]
    return x, y, [last := v * 2 for v in x], last
print(f((1, 2)))
#> [0, 1] outer [(1, 0), (2, 0)] [[], [0], [0, 1]]
#> ([1, 2], [0, 0], [2, 4], 4)

# %% Operands are evaluated from left to right
def f():
    x = 1
    pair = (x, x := 5, x)
    total = x + (x := 10)
    return pair, total
def say(x):
    print(x, end=" ")
    return x
d = {}
d[say("key")] = say("value")
print(f(), say(0) or say("") or say(3), say(1) and say([]) and say(9), say(1) < say(2) < say(0) < say(5), {say("k"): say("v")})
#> value key 0  3 1 [] 1 2 0 k v ((1, 5, 5), 15) 3 [] False {'k': 'v'}

# %% Loops
for n in range(2, 8):
    for k in range(2, n):
        if n % k == 0:
            break
    else:
        print(n, end=" ")
i = 0
while i < 1000:
    i += 1
    if i % 2:
        continue
    if i > 900:
        break
else:
    print("never")
while i < 0:
    pass
else:
    print(i, n, k)
for i in range(3):
    i += 10
print(i, sum(1 for _ in range(2**63 - 3, 2**63 - 1)), [i for i in range(600, 0, -1)][-1])
#> 2 3 5 7 902 7 6
#> 12 2 1

# %% Generators
def walk(n):
    x = 0
    for step in range(n):
        x += step
        yield x
    yield from "ab"
    return
g = walk(3)
print(next(g), list(g), list(g), sum(x * x for x in range(4)))
def guarded():
    try:
        yield 1
        yield 1 / 0
    except ZeroDivisionError:
        yield "caught"
    finally:
        print("closed")
print(list(guarded()))
source = [1, 2]
lazy = (x * factor for x in source)
source, factor = [5], 10
print(list(lazy))
#> 0 [1, 3, 'a', 'b'] [] 14
#> closed
#> [1, 'caught']
#> [10, 20]

# %% Recursion
def depth(n):
    return 0 if n == 0 else 1 + depth(n - 1)
def leaves(n):
    return 1 if n == 0 else sum(leaves(n - 1) for _ in range(1))
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
print(depth(900), leaves(300), fib(20))
#> 900 1 6765

# %% A local without a value
x = 1
def f():
    print(x)
    x = 2
f()
#> UnboundLocalError on line 3

# %% A local from an earlier call is gone
def f(first):
    if first:
        y = 1
    return y
f(True)
f(False)
#> UnboundLocalError on line 4

# %% del
def f():
    x = 1
    del x
    return x
y = 1
del y
try:
    y
except NameError:
    print("gone")
f()
#> gone
#> UnboundLocalError on line 4

# %% Exceptions
def attempt(work):
    try:
        result = work()
    except (KeyError, IndexError) as error:
        return "lookup " + repr(error.args[0] if isinstance(error, KeyError) else None)
    except ArithmeticError as error:
        return str(error)
    else:
        return result
    finally:
        print("finally", end=" ")
print(attempt(lambda: {}["k"]), attempt(lambda: 1 / 0), attempt(lambda: 5))
class Broke(ValueError):
    def __init__(self, debt):
        super().__init__(f"owes {debt}")
        self.debt = debt
try:
    try:
        raise Broke(3)
    except ValueError:
        print("inner")
        raise
except Broke as error:
    print(error, error.debt, repr(error), error.args, type(error).__name__)
def flow():
    for i in range(3):
        try:
            try:
                if i == 0:
                    continue
                if i == 2:
                    return i
                raise KeyError(i)
            finally:
                print("f", i, end=" ")
                i = 99
        except KeyError as error:
            print("e", error, end=" ")
print(flow(), str(ValueError()), repr(ValueError(1, 2)), str(KeyError("a")))
assert 1 < 2, "fine"
attempt(lambda: int("x"))
#> finally finally finally lookup 'k' division by zero 5
#> inner
#> owes 3 3 Broke('owes 3') ('owes 3',) Broke
#> f 0 f 1 e 1 f 2 2  ValueError(1, 2) 'a'
#> finally ValueError on line 41

# %% An error inside a callback reaches the handler outside
def risky(x):
    return 1 / x
for _ in range(2000):
    try:
        sorted([1, 0], key=lambda x: sum(risky(y) for y in [x]))
    except ZeroDivisionError:
        count = _
print(count)
assert count < 0, "too many"
#> 1999
#> AssertionError on line 9

# %% Classes
class LCG:
    """A generator."""
    modulus = 2**31
    made = 0

    def __init__(self, seed, a=1103515245):
        self.state, self.a = seed, a
        LCG.made += 1

    def next(self):
        self.state = (self.a * self.state + 12345) % self.modulus
        return self.state / self.modulus

    @property
    def odd(self):
        return self.state % 2 == 1

    @staticmethod
    def name():
        return "lcg"

    @classmethod
    def default(cls):
        return cls(1)

class Loud(LCG):
    def next(self):
        return -super().next()

g = LCG(947507683)
step = g.next
print(g.next(), step(), g.odd, LCG.name(), g.name(), Loud.default().next(), LCG.made, isinstance(Loud(1), LCG), type(g), LCG.next(LCG(0)), LCG.__doc__)
for item in [LCG(1), Loud(1), g]:
    if item is g:
        item.next = lambda: "own"
    print(item.next(), hasattr(item, "a"), getattr(item, "b", None))
LCG.next = lambda self: "replaced"
print(LCG(1).next())
del g.a
g.a
#> 0.26866815984249115 0.2322915312834084 True lcg lcg -0.5138700781390071 2 True <class '__main__.LCG'> 5.748588591814041e-06 A generator.
#> 0.5138700781390071 True None
#> -0.5138700781390071 True None
#> own True None
#> replaced
#> AttributeError on line 40

# %% Special methods
class Money:
    def __init__(self, n): self.__n = n
    def __repr__(self): return f"Money({self.__n})"
    def __add__(self, other): return Money(self.__n + (other.__n if isinstance(other, Money) else other))
    __radd__ = __add__
    def __neg__(self): return Money(-self.__n)
    def __eq__(self, other): return self.__n == other.__n if isinstance(other, Money) else NotImplemented
    def __lt__(self, other): return self.__n < other.__n
    def __hash__(self): return self.__n
    def __bool__(self): return self.__n != 0
    def __call__(self, k=1): return self.__n * k
    def __float__(self): return self.__n / 100
m = Money(1)
m += 2
print(m, sum([Money(1), Money(2)]), -m, m == Money(3), m != 3, m > Money(1), sorted([m, Money(0)]), {m: 1}[Money(3)], not Money(0), m(k=2), float(m), f"{m}")
class Countdown:
    def __init__(self, n): self.n = n
    def __iter__(self): return self
    def __next__(self):
        if self.n == 0:
            raise StopIteration
        self.n -= 1
        return self.n
class Squares:
    def __len__(self): return 3
    def __getitem__(self, i): return [0, 1, 4][i]
class Block:
    def __enter__(self): return "in"
    def __exit__(self, kind, error, trace):
        print("exit", kind)
        return kind is KeyError
print(list(Countdown(3)), list(Squares()), 4 in Squares(), list(reversed(Squares())))
with Block() as word, Block():
    print(word)
    {}[0]
with Block():
    1 / 0
#> Money(3) Money(3) Money(-3) True True True [Money(0), Money(3)] 1 True 6 0.03 Money(3)
#> [2, 1, 0] [0, 1, 4] True [4, 1, 0]
#> in
#> exit <class 'KeyError'>
#> exit None
#> exit <class 'ZeroDivisionError'>
#> ZeroDivisionError on line 37

# %% The last expression is shown
x = "text"
x, 1.0, None
#> ('text', 1.0, None)

# %% Imports
import math as m
from math import sqrt, pi as half_turn
import time
print(m.e, sqrt(4), half_turn, time.perf_counter() <= time.perf_counter(), __name__)
#> 2.718281828459045 2.0 3.141592653589793 True __main__

# %% A range that a variable holds outlives the loop over it
def twice(n):
    steps = range(n)
    for i in steps:
        print(i)
    for i in range(-n):
        print("never")
    return steps, [i for i in range(n)], [i for i in range(True)]
print(twice(2))
#> 0
#> 1
#> (range(0, 2), [0, 1], [0])

# %% a generator without a name is closed when it is dropped
import itertools
def counted(name):
    try:
        yield from range(9)
    finally:
        print("closed", name)
def outer():
    for x in counted("inner"):
        yield x
for x in counted("break"):
    if x == 2: break
def first():
    for i, x in enumerate(counted("return")):
        return x
print(first(), next(counted("next")), any(x > 1 for x in counted("any")), list(itertools.islice(counted("islice"), 2)))
print([x for x, _ in zip(counted("zip"), "ab")], next(outer()))
def fails():
    for x in counted("error"):
        1 / x
try: fails()
except ZeroDivisionError: print("caught")
for x in counted("goes on"):
    try:
        for y in counted("within"): raise ValueError
    except ValueError: print("caught")
    if x: break
kept = counted("kept")
def same(): return kept
for x in same(): break
for x in kept: break
print(next(kept))
kept.close()
print(list(kept), kept.close(), counted("never begun").close())
class Deck:
    def deal(self, *args):
        try: yield 1
        except GeneratorExit:
            print("exit")
            raise
for x in Deck().deal(): break
for x in Deck().deal(*[1]): break
def stubborn():
    try: yield 1
    except GeneratorExit: yield 2
g = stubborn()
next(g)
try: g.close()
except RuntimeError: print("yields again")
ends = []
def noted():
    try:
        while True: yield 1
    finally: ends.append(1)
def often():
    for x in noted(): return x
print(sum(often() for _ in range(5000)), len(ends))
#> closed break
#> closed return
#> closed next
#> closed any
#> closed islice
#> 0 0 True [0, 1]
#> closed zip
#> closed inner
#> [0, 1] 0
#> closed error
#> caught
#> closed within
#> caught
#> closed within
#> caught
#> closed goes on
#> 2
#> closed kept
#> [] None None
#> exit
#> exit
#> yields again
#> 5000 5000

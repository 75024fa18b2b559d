# %% ints on both sides of 64 and 128 bits
edges = [0, 1, 3, 11, 63, 64, 65, 2**31, 2**48, 25214903917, 2**53 + 1, 2**63 - 1, 2**63, 2**64 - 59, 2**64, 2**64 + 1, 2**100,
         2**127, 2**128 - 1, 2**128, -1, -2**63, -2**64]
forms = {"+": lambda x, y: x + y, "-": lambda x, y: x - y, "*": lambda x, y: x * y, "/": lambda x, y: y and x / y,
         "//": lambda x, y: y and x // y, "%": lambda x, y: y and x % y, "&": lambda x, y: x & y, "|": lambda x, y: x | y,
         "^": lambda x, y: x ^ y, "<<": lambda x, y: x << y % 131, ">>": lambda x, y: x >> abs(y), "<": lambda x, y: x < y}
for sign, form in forms.items():
    text = repr([form(x, y) for x in edges for y in edges])
    print(sign, sum(i * ord(c) for i, c in enumerate(text)))
#> + 4073879853
#> - 3938668089
#> * 6826606510
#> / 2266880584
#> // 603053444
#> % 532853970
#> & 433332531
#> | 3515989684
#> ^ 3936711367
#> << 8538163595
#> >> 278669094
#> < 484451846

# %% short strings
texts = ["", "a", "a\0", "ab", "abcdefg", "abcdefgh", "abcdefgi", "b", "é", "aé"]
print([[(x < y) + 2 * (x == y) for y in texts] for x in texts])
print({x + y for x in texts for y in texts} == {"".join([x, y]) for x in texts for y in texts})
print([x[i:j:k] for x in texts[3:6] + texts[-1:] for i, j, k in [(1, None, 1), (-3, 9, 1), (None, None, -2), (4, 2, 1)]])
print([c for c in "aé"], [c for c in "ab"], list(c for c in "ab"))
#> [[2, 1, 1, 1, 1, 1, 1, 1, 1, 1], [0, 2, 1, 1, 1, 1, 1, 1, 1, 1], [0, 0, 2, 1, 1, 1, 1, 1, 1, 1], [0, 0, 0, 2, 1, 1, 1, 1, 1, 1], [0, 0, 0, 0, 2, 1, 1, 1, 1, 1], [0, 0, 0, 0, 0, 2, 1, 1, 1, 1], [0, 0, 0, 0, 0, 0, 2, 1, 1, 1], [0, 0, 0, 0, 0, 0, 0, 2, 1, 0], [0, 0, 0, 0, 0, 0, 0, 0, 2, 0], [0, 0, 0, 0, 0, 0, 0, 1, 1, 2]]
#> True
#> ['b', 'ab', 'b', '', 'bcdefg', 'efg', 'geca', '', 'bcdefgh', 'fgh', 'hfdb', '', 'é', 'aé', 'é', '']
#> ['a', 'é'] ['a', 'b'] ['a', 'b']

# %% a generator goes no further than its caller asks
def noisy(items):
    for item in items:
        print("at", item)
        yield item
class Loud:
    def __radd__(self, other): return print("add", other) or self
    __add__ = __radd__
    def __repr__(self): return "Loud"
print(sum(noisy([1, 2, Loud(), 3, 4])))
rest = noisy([0, False, True, 5, 6])
print(any(rest), all(x < 6 for x in rest), list(rest))
for x in noisy([1, 2, 3]):
    if x == 2:
        break
print(sum(x for x in [0.5] * 200 + [1] * 200), sum(sum(y for y in range(x)) for x in range(100)))
#> at 1
#> at 2
#> at Loud
#> add 3
#> at 3
#> add 3
#> at 4
#> add 4
#> Loud
#> at 0
#> at False
#> at True
#> at 5
#> at 6
#> True False []
#> at 1
#> at 2
#> 300.0 161700

# %% a failed __init__ assigns nothing
class Picky:
    def __init__(self, x):
        self.x = 1 / x
        return None if x < 2 else x
def attempt(x):
    made = "old"
    try:
        made = Picky(x).x
    except (TypeError, ZeroDivisionError) as error:
        print(type(error).__name__)
    return made
print([attempt(x) for x in (1, 0, 2, 1)])
#> ZeroDivisionError
#> TypeError
#> [1.0, 'old', 'old', 1.0]

# %% the first member of a changing set is the first that a loop meets
import random
random.seed(3)
members, agree = set(range(100, 200)), True
for step in range(3000):
    item = "text" if step % 500 == 250 else random.randrange(300)
    members ^= {item}
    if step % 7 == 0:
        members.remove(next(iter(members)))
        members.add(300 + step)
    agree = agree and next(iter(members)) == list(members)[0]
print(agree)
#> True

# %% rows that are unpacked as they come
pairs = {1: "a", 2: "b"}
print([(i, k, v) for i, (k, v) in enumerate(pairs.items(), 5)], [a + b + c for a, b, c in zip("ab", "cd", "ef")])
shared = iter([1, 2, 3, 4, 5])
print([(a, b) for a, b in zip(shared, shared)], [a for a, b in {(1, 2): 3}], list(zip()))
for a, b, c in enumerate("x"):
    pass
#> [(5, 1, 'a'), (6, 2, 'b')] ['ace', 'bdf']
#> [(1, 2), (3, 4)] [1] []
#> ValueError on line 5

# %% fractions cancel as they go, at any size
import math, random
from fractions import Fraction
random.seed(5)
digest = 0
for bits in [3, 31, 62, 63, 64, 200] * 20:
    x, y = (Fraction(random.getrandbits(bits) - 2 ** (bits - 1), 6 * random.getrandbits(bits) + 6) for _ in "xy")
    y = y or Fraction(-2 ** 63)
    for z in x + y, x - y, x * y, x / y, x % y, 3 - x, y ** -3, -x, abs(x), x - x, x * 0, Fraction(x // y), Fraction(True, y):
        digest = (31 * digest + 7 * z.numerator + z.denominator + math.ceil(z) + math.trunc(z) + (z < y) + (z == x)) % (2 ** 89 - 1)
print(digest, {Fraction(1, 4), 0.25, Fraction(8, 4), 2} == {0.25, 2}, Fraction(2 ** 70, -2 ** 72), Fraction(4, 9) ** Fraction(1, 2))
print(1 - Fraction(1, 2) ** 2200000 < 1 - Fraction(1, 2) ** 2200001)
Fraction(0) ** -1
#> 302040290650690015492878193 True -1/4 0.6666666666666666
#> True
#> ZeroDivisionError on line 12

# %% powers and remainders
print([base ** 41 % 1000003 for base in (-3, 2, 7, -2 ** 31, 2 ** 31 - 1, 2 ** 31, 2 ** 40)], (-2) ** 63, (-2) ** 64, 2 ** 63)
print(-2 ** 70 // 7, 2 ** 70 % -7, 5 % 2 ** 70, -5 // 2 ** 70, 1e300 % 7.5, -5.25 % 2, 5.25 // -2, 0.3 % 0.1, -4.0 % 2)
#> [89127, 658504, 762038, 125117, 722312, 874886, 272686] -9223372036854775808 18446744073709551616 9223372036854775808
#> -168655945816773043347 -5 5 -1 0.0 0.75 -3.0 0.09999999999999998 0.0

# %% sets against one another
small, large = {3, 50, "a"}, set(range(60)) | {"b"}
print(sorted(small & large), sorted(large & small), small - large, len(large - small), type(frozenset(small) - large).__name__)
for other in large, small, {3}, {3, 50, "b"}:
    print([int(holds) for holds in (small < other, small <= other, small == other, small != other, small >= other, small > other)])
print(7 in {7, 11}, 7.0 in {7, 11, 7}, "H" not in {"H", 1}, True in {1})
[] in {7, 11}
#> [3, 50] [3, 50] {'a'} 59 frozenset
#> [0, 0, 0, 1, 0, 0]
#> [0, 1, 1, 0, 1, 0]
#> [0, 0, 0, 1, 1, 1]
#> [0, 0, 0, 1, 0, 0]
#> True True False True
#> TypeError on line 6

# %% words, places and extremes
print(" a\tb\xa0 c ".split(), " a b  c ".split(None, 1), " a b  c ".rsplit(None, 1), " a".split(None, 0), "a,,b".split(",", 1), "".split(","))
print("abcdefghijk"[::-1], "abcdefghijklmnopq"[1::2], [3, 1, 4].index(4), (3, 1).index(1), max(1, 3.0, 3, 2), min("b", "a", "c"))
print((1, 2.0) < (1, 3), (1, "b") >= (1, "a"), (1, 2) == (1, 2.0), (float("nan"), 1) < (1.0, 2))
#> ['a', 'b', 'c'] ['a', 'b  c '] [' a b', 'c'] ['a'] ['a', ',b'] ['']
#> kjihgfedcba bdfhjlnp 2 1 3.0 a
#> True True True False

# %% many tuples that start with a number
import random
random.seed(2)
rows = [(random.choice([0.0, -0.0, 0, 1, 1.0, 2.5, -3]), random.choice("abc"), i) for i in range(70)]
for order in sorted(rows), sorted(rows, reverse=True), sorted(rows, key=lambda row: row[:2], reverse=True):
    print(*[row[2] for row in order])
sorted(rows + [1])
#> 0 15 48 64 4 28 30 33 50 62 11 31 52 53 1 2 14 20 21 23 16 17 22 27 32 34 51 5 6 7 12 19 25 47 60 66 68 69 37 61 38 40 42 45 49 57 9 10 13 18 24 36 39 43 44 54 55 56 59 8 46 58 63 65 67 41 3 26 29 35
#> 35 29 26 3 41 67 65 63 58 46 8 59 56 55 54 44 43 39 36 24 18 13 10 9 57 49 45 42 40 38 61 37 69 68 66 60 47 25 19 12 7 6 5 51 34 32 27 22 17 16 23 21 20 14 2 1 53 52 31 11 62 50 33 30 28 4 64 48 15 0
#> 3 26 29 35 41 8 46 58 63 65 67 9 10 13 18 24 36 39 43 44 54 55 56 59 38 40 42 45 49 57 37 61 5 6 7 12 19 25 47 60 66 68 69 16 17 22 27 32 34 51 1 2 14 20 21 23 11 31 52 53 4 28 30 33 50 62 0 15 48 64
#> TypeError on line 6

# %% text from its end, in other cases, and translated
print(" a\xa0b c ".rsplit(), "a,,,b".rsplit(",,"), "a,b,c".rsplit(",", 1), " a ".rsplit(None, 0), "a\x1db\u2029c\x1fd".splitlines())
print("ΟΔΟΣ Α'Σ ΑΣ.Α Σ".lower(), "o'neil@x [é]".title(), "aB".casefold(), "aab1".isalpha(), "abéab".translate({97: "xy", 98: None, 233: 65}))
print([hash(x) for x in (0.1, -2.5e300, 5e-324, -0.0, 2.0 ** 61, -1.0)], hex(-255), bin(-2 ** 63)[:5])
#> ['a', 'b', 'c'] ['a,', 'b'] ['a,b', 'c'] [' a'] ['a', 'b', 'c\x1fd']
#> οδος α'ς ασ.α σ O'Neil@X [É] ab False xyAxy
#> [230584300921369408, -756645147675703959, 16777216, 0, 1, -2] -0xff -0b10

# %% the first few of many, with ties in their order
import heapq
rows = [(i * 37 % 101 // 10, i) for i in range(700)]
print(heapq.nlargest(3, rows, key=lambda row: row[0]), heapq.nsmallest(2, reversed(rows), key=lambda row: row[0]))
print(heapq.nlargest(2, range(500)), heapq.nsmallest(0, rows), heapq.nsmallest(90, rows) == sorted(rows)[:90], heapq.nlargest(9, "ab"))
#> [(10, 30), (10, 131), (10, 232)] [(0, 699), (0, 688)]
#> [499, 498] [] True ['b', 'a']

# %% a place in a long range
print(range(3, 10 ** 15, 7).index(7 * 10 ** 13 + 3), range(9, 0, -2).index(9), range(5).index(2.0))
range(0, 10 ** 15, 2).index(7)
#> 10000000000000 0 2
#> ValueError on line 2

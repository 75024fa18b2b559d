# %% Slices
x = list(range(8))
print(x[2:5], x[-3:], x[::-1], x[5:1:-2], x[100:], x[-100:2], x[:0], x[::3], x[-1:-100:-3], x[2**70:], x[True], tuple(x)[1:3], range(10)[7:1:-2], range(5)[-1])
x[1:3] = "abc"
x[::4] = [None] * 3
del x[-1], x[::3]
x[2:0] = [9]
x[len(x):] = x
print(x)
#> [2, 3, 4] [5, 6, 7] [7, 6, 5, 4, 3, 2, 1, 0] [5, 3] [] [0, 1] [] [0, 3, 6] [7, 4, 1] [] 1 (1, 2) range(7, 1, -2) 4
#> ['a', 'b', 9, None, 4, 6, 'a', 'b', 9, None, 4, 6]

# %% Lists alias
a = [[0] * 2] * 2
a[0][0] = 1
b = a
b += [3]
c = a + [4]
a *= 2
a.extend(a[:1])
print(a, b is a, c, [] == [], [] is [])
#> [[1, 0], [1, 0], 3, [1, 0], [1, 0], 3, [1, 0]] True [[1, 0], [1, 0], 3, 4] True False

# %% List methods
x = [3, 1, 4, 1, 5]
x.insert(-1, 9); x.insert(100, 2); x.remove(1); x.reverse()
print(x.pop(), x.pop(0), x.index(1), x.count(1), x.copy(), x.sort(), x, x.index(5, 1))
x.insert(0, 0); x.extend(x); print(x)
x.clear(); print(x, bool(x))
#> 3 2 2 1 [5, 9, 1, 4] None [1, 4, 5, 9] 2
#> [0, 1, 4, 5, 9, 0, 1, 4, 5, 9]
#> [] False

# %% Sorting is stable, also in reverse
words = ["pear", "fig", "plum", "kiwi", "yam"]
print(sorted(words, key=len), sorted(words, key=len, reverse=True), sorted([(2, "a"), (1, "b"), (1, "a")]), sorted([True, 0.5, -1, 2**70]), sorted({3: 1, 1: 2}))
print(min(words, key=len), max(words, key=len), min([], default=0), max(1, 2.0, 2), min(1, 1.0), max([[1, 2], [1, 3]]), max(math.nan, 1), max(1, math.nan))
print(sorted([(i * 7919) % 101 for i in range(101)]) == list(range(101)), sorted(words, key=str.upper))
#> ['fig', 'yam', 'pear', 'plum', 'kiwi'] ['pear', 'plum', 'kiwi', 'fig', 'yam'] [(1, 'a'), (1, 'b'), (2, 'a')] [-1, 0.5, True, 1180591620717411303424] [1, 3]
#> fig pear 0 2.0 1 [1, 3] nan 1
#> True ['fig', 'kiwi', 'pear', 'plum', 'yam']

# %% Comparisons of containers
print([1, 2] < [1, 2, 0], (1, "a") < (2, 0), [1] == (1,), [1, [2]] == [1.0, [2]], [math.nan] == [math.nan], () < (0,), {1: 2} == {1: 2.0}, {1: 2} != {1: 3})
print(range(0) == range(2, 2), range(1, 2, 5) == range(1, 2), 4 in range(0, 10, 2), 5 in range(10, 0, -2), 2.0 in range(3), -1 in range(3), len(range(-5, 5, 3)))
#> True True False True True True True True
#> True True True False True False 4

# %% Containers that hold themselves
x = [1]; x.append(x)
d = {}; d["d"] = d
print(x, d, (1,), (), [()], {(): {}}, set(), frozenset([1]), range(3), slice(1, None))
#> [1, [...]] {'d': {...}} (1,) () [()] {(): {}} set() frozenset({1}) range(0, 3) slice(1, None, None)

# %% Dicts keep their order
d = {"b": 1, "a": 2}
d["c"] = 3; del d["b"]; d["b"] = 4; d["a"] = 5
print(d, list(d.items()), d.keys(), d.values(), d.get("z"), d.get("z", 0), d.pop("c"), d.pop("c", None), d.setdefault("q", []), d.popitem(), list(reversed(d)))
print(dict(a=1), dict([(1, 2)], x=3), {**d, "z": 0}, d | {"a": 0}, dict.fromkeys("ab"), {k: v for k, v in zip("xy", range(2))}, d.keys() & {"a"}, ("a", 5) in d.items(), 4 in d.values())
big = {i: i for i in range(1000)}
for i in range(0, 1000, 2):
    del big[i]
for i in range(2000):
    big[-1] = i
    big.popitem()
print(len(big), sum(big), 501 in big, 500 in big, list(big)[:3])
#> {'a': 5, 'b': 4} [('a', 5), ('c', 3), ('b', 4)] dict_keys(['a', 'b']) dict_values([5, 4]) None 0 3 None [] ('q', []) ['b', 'a']
#> {'a': 1} {1: 2, 'x': 3} {'a': 5, 'b': 4, 'z': 0} {'a': 0, 'b': 4} {'a': None, 'b': None} {'x': 0, 'y': 1} {'a'} True True
#> 500 250000 True False [1, 3, 5]

# %% Sets
a, b = {1, 2, 3}, {3, 4}
print(a | b, a & b, a - b, a ^ b, a <= a, a < a, {1} < a, a > b, a >= b, a == {3, 2, 1}, a != b, a.isdisjoint([9]), a.union([7], [6]), {3, 1, 2, 1.0})
a.add(0); a.discard(9); a.remove(1); a |= {5}; a -= {2}; a &= {0, 3, 5}; a ^= {3, 6}
print(a, {frozenset([1, 2]): 1}[frozenset([2, 1])], {x % 3 for x in range(9)}, len({(1, 2), (1, 2), "a"}), a.issubset(range(9)))
#> {1, 2, 3, 4} {3} {1, 2} {1, 2, 4} True False True False False True True True {1, 2, 3, 6, 7} {1, 2, 3}
#> {0, 5, 6} 1 {0, 1, 2} 2 True

# %% Unpacking
a, (b, c), *rest = 1, "xy", 3, 4
*start, last = range(3)
first, *middle, end = [1, 2]
[p, q] = {5: 0, 6: 0}
print(a, b, c, rest, start, last, first, middle, end, p, q, [*"ab", *(1,)], (*[1], 2), {*[1], 2})
x = [0, 1]
i = 0
i, x[i] = 1, 9
x[0], x[1] = x[1], x[0]
u = v = []
print(x, u is v)
#> 1 x y [3, 4] [0, 1] 2 1 [] 2 5 6 ['a', 'b', 1] (1, 2) {1, 2}
#> [9, 0] True

# %% Iterators are lazy and run out
z = zip("abc", range(2))
m = map(lambda a, b: a * b, [1, 2], [3, 4])
print(list(z), list(z), next(m), list(m), list(enumerate("ab", 1)), list(filter(None, [0, 1, ""])), list(reversed(range(3))), list(zip()), next(iter([]), "end"))
it = iter(range(6))
print(list(zip(it, it)), 2 in (x for x in range(5)), any([]), all([]), list(zip(*[(1, 2), (3, 4)])), "".join(reversed("abc")))
x = [1, 2]
for item in x:
    if len(x) < 5:
        x.append(item)
print(x)
#> [('a', 0), ('b', 1)] [] 3 [8] [(1, 'a'), (2, 'b')] [1] [2, 1, 0] [] end
#> [(0, 1), (2, 3), (4, 5)] True False True [(1, 3), (2, 4)] cba
#> [1, 2, 1, 2, 1]

# %% Mistakes with containers
def grow():
    d = {1: 1}
    for k in d:
        d[k + 1] = 0
def split(x):
    a, b = x
for f in [lambda: [1][1], lambda: [1][-2], lambda: [1][0.0], lambda: {}["a"], lambda: {[1]: 2}, lambda: {{1}}, lambda: [].pop(), lambda: [1].index(2), lambda: [1] + (2,),
          lambda: sorted([1, "a"]), lambda: max([]), lambda: range(1.5), lambda: range(1, 2, 0), lambda: [1][::0], lambda: len(5), lambda: list(5), grow, lambda: set().remove(1),
          lambda: split([1]), lambda: split(range(3)), lambda: split(1), lambda: list(zip([1], [], strict=True)), lambda: next(iter([])), lambda: "a"[1], lambda: [1] * 1.5,
          lambda: ",".join([1]), lambda: 1 in "a", lambda: (1, 2).append(3), lambda: {([],): 1}]:
    try:
        print(f())
    except Exception as error:
        print(type(error).__name__, end=" ")
#> IndexError IndexError TypeError KeyError TypeError TypeError IndexError ValueError TypeError TypeError ValueError TypeError ValueError ValueError TypeError TypeError RuntimeError KeyError ValueError ValueError TypeError ValueError StopIteration IndexError TypeError TypeError TypeError AttributeError TypeError ¶

# %% collections
from collections import Counter, defaultdict, deque, namedtuple
c = Counter("mississippi")
c["z"] += 1; c.update("pp"); c.subtract("m")
print(c, c["q"], c.most_common(2), c.total(), dict(c), c - Counter("sss"), c + Counter(a=1), c & Counter("ssz"), c | Counter(z=5), sorted(Counter("aab").elements()), Counter(a=1, b=0) == Counter(a=1), Counter())
d = defaultdict(list)
d[1].append(2)
print(d, d.get(3), 3 in d, isinstance(d, dict), d == {1: [2]})
q = deque(range(3), maxlen=4)
q.append(3); q.append(4); q.appendleft(0)
print(q, q.popleft(), q.pop(), q[-1], len(q), list(q), sum(q))
Point = namedtuple("Point", ["x", "y"])
p = Point(1, y=2)
print(p, p.x, p[1], p == (1, 2), [*p], isinstance(p, tuple))
#> Counter({'i': 4, 's': 4, 'p': 4, 'z': 1, 'm': 0}) 0 [('i', 4), ('s', 4)] 13 {'m': 0, 'i': 4, 's': 4, 'p': 4, 'z': 1} Counter({'i': 4, 'p': 4, 's': 1, 'z': 1}) Counter({'i': 4, 's': 4, 'p': 4, 'z': 1, 'a': 1}) Counter({'s': 2, 'z': 1}) Counter({'z': 5, 'i': 4, 's': 4, 'p': 4}) ['a', 'a', 'b'] True Counter()
#> defaultdict(<class 'list'>, {1: [2]}) None False True True
#> deque([1, 2], maxlen=4) 0 3 2 2 [1, 2] 3
#> Point(x=1, y=2) 1 2 True [1, 2] True

# %% itertools, functools and copy
import copy, functools
from itertools import *
print(list(product("ab", range(2))), list(product([], [1])), list(product()), len(list(product(range(6), repeat=3))))
print(["".join(p) for p in permutations("abcd", 2)], list(permutations([1, 2, 3])), list(permutations([1], 2)), list(permutations([], 0)))
print(list(combinations(range(4), 3)), list(combinations("a", 2)), list(combinations_with_replacement("ab", 3)), list(combinations("ab", 0)))
print(list(accumulate([1, 2, 3])), list(accumulate([1, 3, 2], max, initial=2)), list(islice(count(1, 2), 1, 8, 3)), list(islice(cycle("ab"), 5)), list(chain("a", [1])))
print([(k, list(g)) for k, g in groupby("aabccc")], [k for k, _ in groupby([1, 3, 2, 5], key=lambda x: x % 2)], list(pairwise(range(3))), list(repeat(1, 2)))
@functools.lru_cache(maxsize=None)
def ways(n):
    return 1 if n < 2 else ways(n - 1) + ways(n - 2)
print(ways(300), functools.reduce(lambda a, b: a * b, range(1, 6)), functools.partial(pow, 2)(5))
x = [[1], {"a": [2]}]
shallow, deep = copy.copy(x), copy.deepcopy(x)
x[0].append(0); x[1]["a"].append(0)
print(shallow, deep)
#> [('a', 0), ('a', 1), ('b', 0), ('b', 1)] [] [()] 216
#> ['ab', 'ac', 'ad', 'ba', 'bc', 'bd', 'ca', 'cb', 'cd', 'da', 'db', 'dc'] [(1, 2, 3), (1, 3, 2), (2, 1, 3), (2, 3, 1), (3, 1, 2), (3, 2, 1)] [] [()]
#> [(0, 1, 2), (0, 1, 3), (0, 2, 3), (1, 2, 3)] [] [('a', 'a', 'a'), ('a', 'a', 'b'), ('a', 'b', 'b'), ('b', 'b', 'b')] [()]
#> [1, 3, 6] [2, 2, 3, 3] [3, 9, 15] ['a', 'b', 'a', 'b', 'a'] ['a', 1]
#> [('a', ['a', 'a']), ('b', ['b']), ('c', ['c', 'c', 'c'])] [1, 0, 1] [(0, 1), (1, 2)] [1, 1]
#> 359579325206583560961765665172189099052367214309267232255589801 120 32
#> [[1, 0], {'a': [2, 0]}] [[1], {'a': [2]}]

# %% Sums of ranges, which are taken in batches
print(sum(range(0)), sum(range(512)), sum(range(513), 0.5), sum(range(5000, -7, -3)), sum(range(2**63 - 700, 2**63 - 1)), list(range(70, -900, -13))[-2:])
#> 0 130816 131328.5 4169162 6447137053761488044443 [-879, -892]

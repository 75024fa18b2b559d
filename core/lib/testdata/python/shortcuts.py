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

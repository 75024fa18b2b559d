# %% seeds of every kind
import random
for seed in [0, 1, 42, -42, True, 2**32, 10**40, 7**9000, 0.0, 3.0, 0.5, -0.25, 1700000000.123, 1e-300, 1e300]:
    random.seed(seed)
    print(random.random(), random.getrandbits(32))
#> 0.8444218515250481 3255389356
#> 0.13436424411240122 3639700191
#> 0.6394267984578837 107420369
#> 0.6394267984578837 107420369
#> 0.13436424411240122 3639700191
#> 0.11299430095636409 1794561286
#> 0.34753796566513817 3266468590
#> 0.038395293322298074 3497397688
#> 0.8444218515250481 3255389356
#> 0.23796462709189137 2337446730
#> 0.2794930785867423 3398449556
#> 0.8538447723761984 4238822754
#> 0.9944591191582987 697194513
#> 0.43684087591810306 2339693476
#> 0.2614143642581235 291042395

# %% the state is renewed after 624 words
import random
random.seed(5)
print(sum(random.getrandbits(32) for _ in range(5000)), [random.getrandbits(k) for k in (0, 1, 31, 33, 64, 100)])
#> 10643488242739 [0, 0, 550332241, 1398021841, 11426471171184899000, 394243940840235892493207949423]

# %% whole numbers
import random
random.seed(1)
print([random.randint(1, 6) for _ in range(12)], random.randint(3, 3), random.randint(np.int64(1), np.int64(8)))
print(random.randrange(10), random.randrange(-5, 5), random.randrange(0, 101, 5), random.randrange(10, 0, -3))
print(random.randrange(2**32), random.randrange(2**40), random.randint(0, 2**63 - 1), random.randint(-2**63, 2**63 - 1), random.randrange(10**30))
#> [2, 5, 1, 3, 1, 4, 4, 4, 6, 4, 2, 1] 3 1
#> 6 1 95 10
#> 2988579416 505954991669 564285706793587091 8652272787646516959 279487596917384102192495032800

# %% real laws
import random
random.seed(2)
laws = [(random.uniform, 2, -3), (random.gauss,), (random.gauss, 10, 2), (random.normalvariate, 1, 3), (random.lognormvariate, 0, 0.5),
        (random.expovariate, 0.2), (random.gammavariate, 0.3, 2), (random.gammavariate, 1, 2), (random.gammavariate, 7.5, 1),
        (random.betavariate, 0.5, 4), (random.paretovariate, 3), (random.weibullvariate, 2, 1.5), (random.triangular,), (random.triangular, 0, 10, 3)]
for draw, *params in laws:
    print(f"{draw(*params):.12g} {sum(draw(*params) for _ in range(2000)):.10g}")
print(random.triangular(2, 2, 2), random.random())
#> -2.78017135945 -1012.468408
#> 2.08499657716 -24.95211846
#> 9.75131139717 20121.6349
#> 2.10741280729 1972.694043
#> 1.00439792487 2299.886421
#> 13.1361626041 10240.08951
#> 0.000287638711321 1192.452259
#> 1.94518721252 4107.351915
#> 9.35532514801 15038.12699
#> 0.0674567997109 214.8712424
#> 1.38986093582 2985.369209
#> 0.782484732952 3733.432961
#> 0.481236260701 1004.651844
#> 2.72781979128 8710.242006
#> 2 0.7968342462051515

# %% a new seed drops the spare normal
import random
random.seed(3)
first = random.gauss(0, 1)
random.seed(3)
print(first == random.gauss(0, 1))
#> True

# %% picks
import random
from fractions import Fraction
random.seed(4)
deck = list(range(52))
random.shuffle(deck)
print(deck[:10], random.choice("HT"), random.choice(range(10**12)), random.choice(np.arange(5)))
print(random.choices("abc", k=6), random.choices("abc", [5, 0, 1], k=6), random.choices("abc", cum_weights=[0.1, 0.5, 1], k=4))
print(random.choices("ab", weights=[Fraction(1, 3), Fraction(2, 3)], k=5), random.choices("ab", np.array([0.2, 0.8])), random.choices("ab", k=0))
for n, k in [(5, 5), (21, 5), (22, 5), (85, 6), (86, 6), (277, 22), (278, 22), (10**15, 3), (3, 0)]:
    print(random.sample(range(n), k)[-3:])
print(random.sample(["red", "blue"], counts=[4, 2], k=5), random.sample("abcdef", 2))
#> [37, 22, 39, 21, 16, 51, 28, 50, 42, 43] T 658949907422 2
#> ['b', 'a', 'a', 'c', 'a', 'a'] ['a', 'a', 'a', 'a', 'a', 'c'] ['b', 'b', 'b', 'c']
#> ['a', 'b', 'b', 'a', 'b'] ['b'] []
#> [2, 3, 1]
#> [7, 3, 10]
#> [14, 0, 1]
#> [41, 2, 81]
#> [83, 52, 79]
#> [224, 106, 217]
#> [123, 224, 210]
#> [41512971776299, 474251229686319, 279883448670883]
#> []
#> ['blue', 'red', 'red', 'blue', 'red'] ['a', 'f']

# %% a stream of one's own
import random
a, b = random.Random(9), random.Random(9)
random.seed(9)
print(a.random() == b.random() == random.random(), a.randint(1, 100), a.choice("xyz"))
a.seed(1)
print(a.sample(range(10), 3))
#> True 48 y
#> [2, 1, 4]

# %% mistakes
import random
for mistake in [lambda: random.randint(6, 1), lambda: random.randint(1, 2.0), lambda: random.randrange(0), lambda: random.randrange(1, 5, 0),
                lambda: random.choice([]), lambda: random.choice({1, 2}), lambda: random.sample([1], 2), lambda: random.sample({1, 2}, 1),
                lambda: random.sample(np.arange(3), 1), lambda: random.choices("ab", 3), lambda: random.choices("ab", [1]),
                lambda: random.choices("ab", [0, 0]), lambda: random.shuffle((1, 2)), lambda: random.expovariate(0),
                lambda: random.gammavariate(0, 1), lambda: random.seed([1]), lambda: random.seed(np.int64(1)), lambda: random.getrandbits(-1)]:
    try:
        mistake()
    except Exception as error:
        print(type(error).__name__)
#> ValueError
#> TypeError
#> ValueError
#> ValueError
#> IndexError
#> TypeError
#> ValueError
#> TypeError
#> TypeError
#> TypeError
#> ValueError
#> ValueError
#> TypeError
#> ZeroDivisionError
#> ValueError
#> TypeError
#> TypeError
#> ValueError

# %% the birthday problem, as it is usually written
import random
def shared(n):
    return len({random.randint(1, 365) for _ in range(n)}) < n
random.seed(42)
sum(shared(23) for _ in range(10_000)) / 10_000
#> 0.5128

# %% an array is shuffled as a list is
import random
random.seed(3)
for a in (np.arange(40), np.arange(5.0), np.arange(6) < 2, np.arange(10)[::2], np.arange(9)[3:]):
    random.shuffle(a)
    print(a[:6])
#> [ 5 14 18  3 26 31]
#> [0. 1. 2. 4. 3.]
#> [False False False  True False  True]
#> [0 4 8 2 6]
#> [3 4 7 6 5 8]

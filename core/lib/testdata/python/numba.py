# %% numba's np.random is a stream apart, and seeded it gives NumPy's numbers (record these with numba installed)
from numba import njit
import random
@njit
def seed(n):
    np.random.seed(n)
    random.seed(n)
@njit
def draws():
    return np.random.rand(), np.random.randn(), np.random.uniform(1, 3), np.random.exponential(2.0)
np.random.seed(1)
random.seed(1)
seed(7)
print(draws())
np.random.seed(2)
print(draws())
print(np.random.rand(), np.random.rand(), random.random())
#> (0.07630828937395717, -0.3206032549443759, 2.446930355661882, 7.632472423590174)
#> (0.5384958704104337, 1.4570832287334776, 2.0022409273198756, 0.1495572966344436)
#> 0.43599490214200376 0.025926231827891333 0.13436424411240122

# %% other laws, in a loop that is long enough to compile
from numba import jit, prange
from numpy.random import normal
@jit(nopython=True, cache=False)
def step(x):
    return 0.9 * x + normal(0, 1)
@jit
def path(n):
    np.random.seed(3)
    x = 0.0
    for _ in prange(n):
        x = step(x)
    return x
print(round(path(50_000), 9))
#> -4.375005563

# %% a global keeps the value that it had at the first call
from numba import njit
scale = 1
@njit
def f(x):
    return scale * x
scale = 2
print(f(5))
scale = 3
print(f(5), f.py_func(5), njit(lambda x, k=2: scale * x * k)(5))
#> 10
#> 10 15 30

# %% vectorize
from numba import vectorize, float64, njit
@vectorize
def ramp(x, slope):
    return slope * x if x > 0 else 0.0
@vectorize([float64(float64, float64)])
def add(a, b):
    return a + b
@njit
def total(n):
    s = 0.0
    for i in range(n):
        s += ramp(i - 5.0, 2.0)
    return s
print(ramp(np.array([[-1.0], [2.0]]), np.array([1.0, 3.0])), ramp(2.0, 2.0), add(1, 2), add([1, 2], 3), total(10_000))
#> [[0. 0.]
#>  [2. 6.]] 4.0 3.0 [4. 5.] 99890030.0

# %% jitclass
from numba import float64, int64
from numba.experimental import jitclass
@jitclass([("n", int64), ("z", float64[:])])
class Sample:
    def __init__(self, n):
        np.random.seed(5)
        self.n, self.z = n, np.random.random(n)
    def top(self):
        return self.z.max()
np.random.seed(0)
print(Sample(4).top(), np.random.rand())
#> 0.9186109079379216 0.5488135039273248

# %% ints wrap at 64 bits, also in a long loop, and a signature converts
from numba import njit, float64, int32, int64
@njit
def factorial(n):
    return 1 if n < 2 else n * factorial(n - 1)
@njit
def scramble(x, n):
    for _ in range(n):
        x *= 6364136223846793005
        x += 1442695040888963407
    return x, x - (x << 40), x**3
@njit(float64(int64))
def double(n): return 2 * n
@njit("int32(f8[:], f8)")
def scaled(x, by): return x[0] * by
print(factorial(21), factorial(70), scramble(1, 3), scramble(1, 20_000), double(4), scaled(np.array([2.5]), 3), int(factorial(3)) ** 40)
#> -4249290049419214848 0 (-6486624265480721906, 1031556969298110990, 2175334164818199224) (-7866893968077958367, -8791012600502758623, -1119900983870864031) 8.0 7 13367494538843734067838845976576

# %% items of narrow arrays are worked on in 64 bits, and a constant beyond 2**63 keeps its bits
from numba import njit
@njit
def energy(spins):
    total = 0
    for i in range(len(spins) - 1):
        total += spins[i] * spins[i + 1]
    return total, spins[0] * 100 * 100
@njit
def summed(values):
    total = 0.0
    for x in values:
        total += x
    return total
@njit
def masked(s):
    return (s * 6364136223846793005 + 1) & 0xFFFFFFFFFFFFFFFF, (s * 6364136223846793005) % 2**63 / 2**63
print(*energy(np.ones(9000, np.int8)), summed(np.full(9000, 0.1, np.float32)), masked(77))
#> 8999 10000 900.0000134110451 (-8023600753954832246, 0.13007946314058397)

# %% a negative power of an int is an int
from numba import njit
@njit
def power(a, k): return a**k
print([power(a, k) for a in (2, -1, 1, -3) for k in (-1, -2)])
#> [0, 0, -1, 1, 1, 1, 0, 0]

# %% Unsigned integers
a = np.array([1, 200, 255], dtype=np.uint8)
print([a + 100, a - 2, -a, ~a, a * a, a / 2, a + np.int8(1), a.astype("u4") ** 5, a.cumsum(), np.diff(a[::-1]), a > -1, a.clip(-5, 300)])
print(a.sum(), a.sum().dtype, a.dtype.kind, np.iinfo(np.uint16).max, np.iinfo(np.uint64).max, np.array([-1, 3.7e2]).astype(int).astype("u1"))
print([np.promote_types(u, s).name for u in ("u1", "u2", "u4", "u8") for s in ("?", "i1", "i4", "f2")])
print(np.uint64(2**62 + 1) > np.int64(2**62), np.issubdtype(np.uint8, np.signedinteger), isinstance(a[0], np.unsignedinteger))
print(np.random.default_rng(1).integers(0, 256, 5, dtype=np.uint8), np.random.RandomState(1).randint(0, 2**32, 2, dtype=np.uint32))
try:
    a + 256
except OverflowError:
    print("too large")
#> [array([101,  44,  99], dtype=uint8), array([255, 198, 253], dtype=uint8), array([255,  56,   1], dtype=uint8), array([254,  55,   0], dtype=uint8), array([ 1, 64,  1], dtype=uint8), array([  0.5, 100. , 127.5]), array([  2, 201, 256], dtype=int16), array([         1, 2172420096,  167118079], dtype=uint32), array([  1, 201, 456], dtype=uint64), array([201,  57], dtype=uint8), array([ True,  True,  True]), array([  1, 200, 255], dtype=uint8)]
#> 456 uint64 u 65535 18446744073709551615 [255 114]
#> ['uint8', 'int16', 'int32', 'float16', 'uint16', 'int32', 'int32', 'float32', 'uint32', 'int64', 'int64', 'float64', 'uint64', 'float64', 'float64', 'float64']
#> True False True
#> [255 228  34 121 243] [1791095845 4282876139]
#> too large

# %% Tables of text
lines = ["# heights", "1,2.5,3 # first", "", " 4, 5 ,6e2"]
print([np.loadtxt(lines, delimiter=","), np.loadtxt(lines, delimiter=",", usecols=(-1, 0), unpack=True), np.loadtxt(["1 2\t3"], dtype=int)])
print([np.loadtxt(lines, delimiter=",", max_rows=1, ndmin=2, converters={1: len}), np.loadtxt(['"a,b",c'], str, delimiter=",", quotechar='"')])
gaps = ["a,b", "1,", "NA,4", "total"]
print([np.genfromtxt(gaps, delimiter=",", skip_footer=1), np.genfromtxt(gaps[1:3], delimiter=",", dtype=int, filling_values={0: 7})])
for wrong in (lambda: np.loadtxt(gaps[:3], delimiter=","), lambda: np.genfromtxt(gaps, delimiter=",")):
    try:
        wrong()
    except ValueError:
        print("refused")
#> [array([[  1. ,   2.5,   3. ],
#>        [  4. ,   5. , 600. ]]), array([[  3., 600.],
#>        [  1.,   4.]]), array([1, 2, 3])]
#> [array([[1., 3., 3.]]), array(['a,b', 'c'], dtype='<U3')]
#> [array([[nan, nan],
#>        [ 1., nan],
#>        [nan,  4.]]), array([[ 1, -1],
#>        [ 7,  4]])]
#> refused
#> refused

# %% Less common functions
cube, v = np.arange(8).reshape(2, 2, 2), np.array([1, -2])
print([np.vecdot(cube, v), np.matvec(cube, v), np.vecmat(v, cube), np.rollaxis(cube, 2)[0], np.atleast_3d(v).shape, cube[np.s_[1, ::-1]]])
print(np.unique_all([3, 1, 3]), np.unwrap([0, 3, -0.2, 9]), np.cumulative_prod(v, include_initial=True), np.base_repr(-255, 16))
print(np.hanning(4), np.hamming(3), np.bartlett(4), np.kaiser(4, 3), np.array_equiv(v, [v, v]), np.get_printoptions()["linewidth"])
a = np.arange(6)
np.place(a, a > 1, [7, 8])
np.putmask(a, a > 7, [1, 2, 3, 4])
print(a)
#> [array([[-2, -4],
#>        [-6, -8]]), array([[-2, -4],
#>        [-6, -8]]), array([[-4, -5],
#>        [-8, -9]]), array([[0, 2],
#>        [4, 6]]), (1, 2, 1), array([[6, 7],
#>        [4, 5]])]
#> UniqueAllResult(values=array([1, 3]), indices=array([1, 0]), inverse_indices=array([1, 0, 1]), counts=array([1, 2])) [0.         3.         6.08318531 9.        ] [ 1  1 -2] -FF
#> [0.   0.75 0.75 0.  ] [0.08 1.   0.08] [0.         0.66666667 0.66666667 0.        ] [0.20488476 0.87124187 0.87124187 0.20488476] True 75
#> [0 1 7 4 7 2]

# %% interp with a period
print(np.interp([-180, -170, -185, 185, -10, -5, 0, 365], [190, -190, 350, -350], [5, 10, 3, 4], period=360), np.interp(7, [1], [2], period=3))
#> [7.5  5.   8.75 6.25 3.   3.25 3.5  3.75] 2.0

# %% save and load
import os
name = os.path.join(os.getenv("TMPDIR", "/tmp"), "drawbook-case")
for a in np.arange(6).reshape(2, 3).T / 7, np.array([-128, 5], "int8"), np.array([65535], "uint16"), np.array([0.1], "float32"):
    np.save(name, a)
    print(repr(np.load(name + ".npy")), (np.load(name + ".npy") == a).all())
for a in [True, False], -3, [], [2**62 + 1]:
    np.save(name + ".npy", a)
    print(repr(np.load(name + ".npy")))
#> array([[0.        , 0.42857143],
#>        [0.14285714, 0.57142857],
#>        [0.28571429, 0.71428571]]) True
#> array([-128,    5], dtype=int8) True
#> array([65535], dtype=uint16) True
#> array([0.1], dtype=float32) True
#> array([ True, False])
#> array(-3)
#> array([], dtype=float64)
#> array([4611686018427387905])

# %% A chain of products is taken in a cheap order
column = np.ones((30_000, 1))
print(np.linalg.multi_dot([column, column.T, column])[:2], np.linalg.multi_dot([[1, 2], np.eye(2), [[1, 2], [3, 4]], [1, 1]]))
try:
    np.linalg.multi_dot([np.eye(2), [1, 2], np.eye(2)])
except np.linalg.LinAlgError:
    print("a vector in the middle")
#> [[30000.]
#>  [30000.]] 17.0
#> a vector in the middle

# %% In-place operators
a = np.arange(12).reshape(3, 4)
a += 0.5
#> TypeError on line 2

# %% In-place operators
a = np.arange(12).reshape(3, 4)
a /= 2
#> TypeError on line 2

# %% In-place operators
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
a //= 2
x **= 2
b |= True
print([a, x, b])
#> [array([[0, 0, 1, 1],
#>        [2, 2, 3, 3],
#>        [4, 4, 5, 5]]), array([12.25  ,  1.    ,  4.    ,  4.    ,  0.0625]), array([ True,  True,  True,  True,  True])]

# %% In-place operators
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
b += 1
#> TypeError on line 3

# %% In-place operators
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
x += a
#> ValueError on line 3

# %% In-place operators
a = np.arange(12).reshape(3, 4)
a *= np.float64(2)
#> TypeError on line 2

# %% Arrays as numbers and as conditions
float(np.array([1.5]))
#> TypeError on line 1

# %% Arrays as numbers and as conditions
int(np.array([[1]]))
#> TypeError on line 1

# %% Arrays as numbers and as conditions
print([float(np.array(2)), int(np.array(2.7)), bool(np.array([0])), [1, 2, 3][np.array(1)]])
print([range(np.array(3))])
#> [2.0, 2, False, 2]
#> [range(0, 3)]

# %% Arrays as numbers and as conditions
x = np.array([3.5, -1, 2, 2, 0.25])
bool(x)
#> ValueError on line 2

# %% Arrays as numbers and as conditions
bool(np.array([]))
#> ValueError on line 1

# %% Arrays as numbers and as conditions
x = np.array([3.5, -1, 2, 2, 0.25])
x and 1
#> ValueError on line 2

# %% Arrays as numbers and as conditions
x = np.array([3.5, -1, 2, 2, 0.25])
math.sqrt(x)
#> TypeError on line 2

# %% Arrays as numbers and as conditions
math.sqrt(np.array([4.0]))
#> TypeError on line 1

# %% Operators and their dtypes
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
a + x
#> ValueError on line 3

# %% Operators and their dtypes
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
print([b + b, b * b, b + 1, b * 2.5, b / b, ~b, b ^ b, b & b, b.sum(), b.mean(), b @ b, b.cumsum(), b.std()])
#> [array([ True, False,  True,  True, False]), array([ True, False,  True,  True, False]), array([2, 1, 2, 2, 1]), array([2.5, 0. , 2.5, 2.5, 0. ]), array([ 1., nan,  1.,  1., nan]), array([False,  True, False, False,  True]), array([False, False, False, False, False]), array([ True, False,  True,  True, False]), 3, 0.6, True, array([1, 1, 2, 3, 3]), 0.48989794855663565]

# %% Operators and their dtypes
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
b - b
#> TypeError on line 3

# %% Operators and their dtypes
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
-b
#> TypeError on line 3

# %% Operators and their dtypes
a = np.arange(12).reshape(3, 4)
a ** (-1)
#> ValueError on line 2

# %% Operators and their dtypes
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
print([a ** 2, 2 ** a, a ** 0.5, 2.0 ** (-a), a // 0, a % 0, a / 0, -a // 5, -a % 5, x // 0.7, x % 0.7])
print([x % -1, x // 0, x % 0])
#> [array([[  0,   1,   4,   9],
#>        [ 16,  25,  36,  49],
#>        [ 64,  81, 100, 121]]), array([[   1,    2,    4,    8],
#>        [  16,   32,   64,  128],
#>        [ 256,  512, 1024, 2048]]), array([[0.        , 1.        , 1.41421356, 1.73205081],
#>        [2.        , 2.23606798, 2.44948974, 2.64575131],
#>        [2.82842712, 3.        , 3.16227766, 3.31662479]]), array([[1.0000000e+00, 5.0000000e-01, 2.5000000e-01, 1.2500000e-01],
#>        [6.2500000e-02, 3.1250000e-02, 1.5625000e-02, 7.8125000e-03],
#>        [3.9062500e-03, 1.9531250e-03, 9.7656250e-04, 4.8828125e-04]]), array([[0, 0, 0, 0],
#>        [0, 0, 0, 0],
#>        [0, 0, 0, 0]]), array([[0, 0, 0, 0],
#>        [0, 0, 0, 0],
#>        [0, 0, 0, 0]]), array([[nan, inf, inf, inf],
#>        [inf, inf, inf, inf],
#>        [inf, inf, inf, inf]]), array([[ 0, -1, -1, -1],
#>        [-1, -1, -2, -2],
#>        [-2, -2, -2, -3]]), array([[0, 4, 3, 2],
#>        [1, 0, 4, 3],
#>        [2, 1, 0, 4]]), array([ 5., -2.,  2.,  2.,  0.]), array([2.22044605e-16, 4.00000000e-01, 6.00000000e-01, 6.00000000e-01,
#>        2.50000000e-01])]
#> [array([-0.5 , -0.  , -0.  , -0.  , -0.75]), array([ inf, -inf,  inf,  inf,  inf]), array([nan, nan, nan, nan, nan])]

# %% Integers wrap, and huge ones
print([np.array([2 ** 62]) * 4, np.array([2 ** 63 - 1]) + 1, np.int64(2 ** 63 - 1) + 1, np.int64(3) ** 50])
print([np.prod(np.arange(1, 30)), -np.int64(-2 ** 63), abs(np.int64(-2 ** 63))])
#> [array([0]), array([-9223372036854775808]), -9223372036854775808, 6048575297968530377]
#> [-7055958792655077376, -9223372036854775808, -9223372036854775808]

# %% Integers wrap, and huge ones
a = np.arange(12).reshape(3, 4)
a + 2 ** 63
#> OverflowError on line 2

# %% Integers wrap, and huge ones
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
print([a * 1.0 + 2 ** 70, a < 2 ** 70, a == 2 ** 70, a / 2 ** 70, 2 ** 70 / x, 2 ** 70 > a, -2 ** 70 < a])
#> [array([[1.18059162e+21, 1.18059162e+21, 1.18059162e+21, 1.18059162e+21],
#>        [1.18059162e+21, 1.18059162e+21, 1.18059162e+21, 1.18059162e+21],
#>        [1.18059162e+21, 1.18059162e+21, 1.18059162e+21, 1.18059162e+21]]), array([[ True,  True,  True,  True],
#>        [ True,  True,  True,  True],
#>        [ True,  True,  True,  True]]), array([[False, False, False, False],
#>        [False, False, False, False],
#>        [False, False, False, False]]), array([[0.00000000e+00, 8.47032947e-22, 1.69406589e-21, 2.54109884e-21],
#>        [3.38813179e-21, 4.23516474e-21, 5.08219768e-21, 5.92923063e-21],
#>        [6.77626358e-21, 7.62329653e-21, 8.47032947e-21, 9.31736242e-21]]), array([ 3.37311892e+20, -1.18059162e+21,  5.90295810e+20,  5.90295810e+20,
#>         4.72236648e+21]), array([[ True,  True,  True,  True],
#>        [ True,  True,  True,  True],
#>        [ True,  True,  True,  True]]), array([[ True,  True,  True,  True],
#>        [ True,  True,  True,  True],
#>        [ True,  True,  True,  True]])]

# %% Integers wrap, and huge ones
np.int64(1) + 2 ** 64
#> OverflowError on line 1

# %% Scalars
print([np.float64(1) / 0, np.int64(1) // 0, np.int64(1) % 0, np.float64(-8) ** (1 / 3)])
print([np.float64(10) ** 400, np.int64(7) / 2, np.True_ + np.True_, np.True_ + 1, np.True_ * 2.5])
print([np.True_ & False, ~np.True_])
#> [inf, 0, 0, nan]
#> [inf, 3.5, True, 2, 2.5]
#> [False, False]

# %% Scalars
np.int64(2) ** (-1)
#> ValueError on line 1

# %% Scalars
np.True_ - np.True_
#> TypeError on line 1

# %% Scalars
print([np.float32(1) + 1e-10, np.float32(1) + np.float64(1e-10), np.float32(3) * np.int64(2)])
print([type(np.float32(3) * np.int64(2)), type(np.float16(1) + np.float32(1)), np.float32(0.1) == 0.1])
print([np.float32(0.1) == np.float64(0.1)])
#> [1.0, 1.0000000001, 6.0]
#> [<class 'numpy.float64'>, <class 'numpy.float32'>, True]
#> [False]

# %% Scalars
print([np.int8(100) + np.int8(100), np.int32(2 ** 31 - 1) + 1, np.int32(5) / 2, np.int32(5) * 1.5])
print([type(np.int32(5) + 1), {np.int32(5): 1}[5], f'{np.int32(5):03d}', np.int32(3) * [0], -np.int8(-128)])
#> [-56, -2147483648, 2.5, 7.5]
#> [<class 'numpy.int32'>, 1, '005', [0, 0, 0], -128]

# %% Scalars
np.int8(200)
#> OverflowError on line 1

# %% Scalars
np.array([1, 2], dtype=np.int8) + 200
#> OverflowError on line 1

# %% Scalars
print([np.array([300]).astype(np.int8), np.array([1, 2], dtype=np.int8) < 200])
print([np.array([1, 2], dtype='int32').sum(), np.array([1, 2], dtype='i4').cumsum()])
#> [array([44], dtype=int8), array([ True,  True])]
#> [3, array([1, 3])]

# %% Lists as operands
np.float64(2) * [1, 2]
#> TypeError on line 1

# %% Lists as operands
print([np.int64(2) * [1, 2], [1, 2] * np.int64(2), np.float64(2) + [1, 2], [1, 2] / np.float64(2)])
print([[1, 2] == np.int64(1)])
#> [[1, 2, 1, 2], [1, 2, 1, 2], array([3., 4.]), array([0.5, 1. ])]
#> [array([ True, False])]

# %% Lists as operands
x = np.array([3.5, -1, 2, 2, 0.25])
l = [1, 2, 3, 4, 5]
l += x
l
#> array([4.5 , 1.  , 5.  , 6.  , 5.25])

# %% Lists as operands
x = np.array([3.5, -1, 2, 2, 0.25])
print([[1, 2, 3, 4, 5] * x, (1, 2, 3, 4, 5) - x, range(5) + x])
#> [array([ 3.5 , -2.  ,  6.  ,  8.  ,  1.25]), array([-2.5 ,  3.  ,  1.  ,  2.  ,  4.75]), array([3.5 , 0.  , 4.  , 5.  , 4.25])]

# %% Text
x = np.array([3.5, -1, 2, 2, 0.25])
s = np.array(["H", "T", "HH", "T"])
print([s == 'H', s != 'T', s < 'I', s == s[::-1], 'H' in s, s == 1, x == 'a', x == None, x != None])
print([np.unique(s, return_counts=True), np.sort(s), s.tolist(), s.dtype, s[0] + 'x'])
print([np.where(s == 'H', 1, -1), np.isin(s, ['H', 'Q']), s.argmax()])
#> [array([ True, False, False, False]), array([ True, False,  True, False]), array([ True, False,  True, False]), array([False, False, False, False]), True, array([False, False, False, False]), array([False, False, False, False, False]), array([False, False, False, False, False]), array([ True,  True,  True,  True,  True])]
#> [(array(['H', 'HH', 'T'], dtype='<U2'), array([1, 1, 2])), array(['H', 'HH', 'T', 'T'], dtype='<U2'), ['H', 'T', 'HH', 'T'], dtype('<U2'), 'Hx']
#> [array([ 1, -1, -1, -1]), array([ True, False, False, False]), 1]

# %% Text
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
s = np.array(["H", "T", "HH", "T"])
print([np.where(b, 'yes', 'no'), np.array([1, 'a']), np.array([1.5, True, 'a']), x.astype(str)])
print([np.array(['1', '2']).astype(int), np.array([1, 22], dtype=str), np.full(2, 'ab')])
print([np.zeros(2, dtype=str), np.concatenate([s, ['abc']]), np.array(['']), np.array(["it's"])])
#> [array(['yes', 'no', 'yes', 'yes', 'no'], dtype='<U3'), array(['1', 'a'], dtype='<U21'), array(['1.5', 'True', 'a'], dtype='<U32'), array(['3.5', '-1.0', '2.0', '2.0', '0.25'], dtype='<U32')]
#> [array([1, 2]), array(['1', '22'], dtype='<U2'), array(['ab', 'ab'], dtype='<U2')]
#> [array(['', ''], dtype='<U1'), array(['H', 'T', 'HH', 'T', 'abc'], dtype='<U3'), array([''], dtype='<U1'), array(["it's"], dtype='<U4')]

# %% Text
s = np.array(["H", "T", "HH", "T"])
s.max()
#> TypeError on line 2

# %% Only a result that nothing else refers to is overwritten by the next operator
x, k = np.array([1.0, 2.0]), np.array([1, 2])
print((x - 1) * x + 0.5, 1 - (x + x), (k + k) / 4, (k + k) * x, (x + 1) * np.ones((2, 1)), (x * x) @ (x + 1), 2 ** (k - 1), x, k)
print((y := x + 1) * 10, y, (y[:1] or 0) + 1, y, (x + 0) - (x * 2) * (x + 3))
class Keeper:
    def __mul__(self, other):
        self.kept = x * other
        return self.kept
    def __add__(self, other):
        self.kept = other
        return other
keeper = Keeper()
print(keeper * 2 + 1, keeper.kept, (keeper + x * 3) + 1, keeper.kept)
y += (y + 1) * 2
y
#> [0.5 2.5] [-1. -3.] [0.5 1. ] [2. 8.] [[2. 3.]
#>  [2. 3.]] 14.0 [1 2] [1. 2.] [1 2]
#> [20. 30.] [2. 3.] [3.] [2. 3.] [ -7. -18.]
#> [3. 5.] [2. 4.] [4. 7.] [3. 6.]
#> array([ 8., 11.])

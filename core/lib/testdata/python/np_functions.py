# %% Rounding
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
print([np.round(x / 3, 2), np.round(2.5), np.round(1234, -2), np.round(a * 7, -1), np.round(x)])
print([np.around(2.675, 2), x.round(1), np.round(1e+300, 20), np.floor(x), np.floor(3), np.ceil(2.1)])
print([np.rint(2), np.trunc(-x), np.round(np.float32(2.567), 2), np.round([1, 2]), np.modf(x)])
print([np.divmod(a, 5)[1]])
#> [array([ 1.17, -0.33,  0.67,  0.67,  0.08]), 2.0, 1200, array([[ 0, 10, 10, 20],
#>        [30, 40, 40, 50],
#>        [60, 60, 70, 80]]), array([ 4., -1.,  2.,  2.,  0.])]
#> [2.68, array([ 3.5, -1. ,  2. ,  2. ,  0.2]), inf, array([ 3., -1.,  2.,  2.,  0.]), 3, 3.0]
#> [2.0, array([-3.,  1., -2., -2., -0.]), 2.57, array([1, 2]), (array([ 0.5 , -0.  ,  0.  ,  0.  ,  0.25]), array([ 3., -1.,  2.,  2.,  0.]))]
#> [array([[0, 1, 2, 3],
#>        [4, 0, 1, 2],
#>        [3, 4, 0, 1]])]

# %% Differences, integrals and convolutions
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
print([np.diff(x), np.diff(a, 2), np.diff(b), np.diff(x, prepend=0), np.diff(a, axis=0, append=1)])
print([np.gradient(x), np.gradient(a ** 2, 2.0), np.gradient(x, [0, 1, 3, 4, 8]), np.trapezoid(x)])
print([np.trapezoid(x, x ** 2), np.trapezoid(a, dx=0.5, axis=0)])
print([np.interp([-1, 0, 0.5, 9, np.nan], [0, 1, 2], [5, 7, 6], left=0), np.interp(0.3, [0, 1], [0, 10])])
#> [array([-4.5 ,  3.  ,  0.  , -1.75]), array([[0, 0],
#>        [0, 0],
#>        [0, 0]]), array([ True,  True, False,  True]), array([ 3.5 , -4.5 ,  3.  ,  0.  , -1.75]), array([[  4,   4,   4,   4],
#>        [  4,   4,   4,   4],
#>        [ -7,  -8,  -9, -10]])]
#> [array([-4.5  , -0.75 ,  1.5  , -0.875, -1.75 ]), (array([[ 8., 12., 16., 20.],
#>        [16., 20., 24., 28.],
#>        [24., 28., 32., 36.]]), array([[ 0.5,  1. ,  2. ,  2.5],
#>        [ 4.5,  5. ,  6. ,  6.5],
#>        [ 8.5,  9. , 10. , 10.5]])), array([-4.5   , -2.5   ,  0.5   , -0.0875, -0.4375]), 4.875]
#> [-16.9921875, array([4., 5., 6., 7.])]
#> [array([ 0.,  5.,  6.,  6., nan]), 3.0]

# %% Differences, integrals and convolutions
x = np.array([3.5, -1, 2, 2, 0.25])
[(np.convolve(p, q, m), np.correlate(p, q, m)) for m in ('full', 'same', 'valid') for p, q in [([1, 2, 3, 4, 5], [1, 10]), ([1, 10], [1, 2, 3, 4, 5]), (x, [1, 2, 3]), ([1, 2, 3, 4], [5, 6, 7, 9])]]
#> [(array([ 1, 12, 23, 34, 45, 50]), array([10, 21, 32, 43, 54,  5])), (array([ 1, 12, 23, 34, 45, 50]), array([ 5, 54, 43, 32, 21, 10])), (array([ 3.5 ,  6.  , 10.5 ,  3.  , 10.25,  6.5 ,  0.75]), array([10.5 ,  4.  ,  7.5 ,  9.  ,  6.75,  2.5 ,  0.25])), (array([ 5, 16, 34, 61, 63, 55, 36]), array([ 9, 25, 47, 74, 56, 39, 20])), (array([ 1, 12, 23, 34, 45]), array([10, 21, 32, 43, 54])), (array([ 1, 12, 23, 34, 45]), array([54, 43, 32, 21, 10])), (array([ 6.  , 10.5 ,  3.  , 10.25,  6.5 ]), array([4.  , 7.5 , 9.  , 6.75, 2.5 ])), (array([16, 34, 61, 63]), array([25, 47, 74, 56])), (array([12, 23, 34, 45]), array([21, 32, 43, 54])), (array([12, 23, 34, 45]), array([54, 43, 32, 21])), (array([10.5 ,  3.  , 10.25]), array([7.5 , 9.  , 6.75])), (array([61]), array([74]))]

# %% Polynomials
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
print([np.polyfit(x, x ** 2 + b, 2), np.polyval([1, 2, 3], x), np.polyval([1, 2], 3), np.poly1d([0, 2, 1])])
print([np.poly1d([2.5, 1])(x), np.vander([1, 2, 3]), np.roots([1, -3, 2, 0]), np.polymul([1, 2], [1, 3, 4])])
print([np.polyfit(x, b, 1, w=[1, 2, 1, 2, 1], cov=True)])
#> [array([0.96602811, 0.36387041, 0.25358013]), array([22.25  ,  2.    , 11.    , 11.    ,  3.5625]), 5, poly1d([2, 1])]
#> [array([ 9.75 , -1.5  ,  6.   ,  6.   ,  1.625]), array([[1, 1, 1],
#>        [4, 2, 1],
#>        [9, 3, 1]]), array([2., 1., 0.]), array([ 1,  5, 10,  8])]
#> [(array([0.29568789, 0.28336756]), array([[ 0.00371043, -0.00328879],
#>        [-0.00328879,  0.01224865]]))]

# %% Ufuncs
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
print([np.add.outer([1, 2], [3, 4]), np.maximum.accumulate(x), np.add.reduce(a)])
print([np.multiply.reduce(a, None), np.logical_and.reduce([b, x > 2]), np.subtract.outer(x, x).shape])
print([np.minimum.accumulate(a[::-1], 1), np.gcd.reduce([12, 18]), np.equal.outer([1, 2], [1, 2])])
print([np.logical_or.accumulate(~b), np.add, np.maximum(1, 2), np.power(2, 10), np.mod(-7, 3)])
#> [array([[4, 5],
#>        [5, 6]]), array([3.5, 3.5, 3.5, 3.5, 3.5]), array([12, 15, 18, 21])]
#> [0, array([ True, False, False, False, False]), (5, 5)]
#> [array([[8, 8, 8, 8],
#>        [4, 4, 4, 4],
#>        [0, 0, 0, 0]]), 6, array([[ True, False],
#>        [False,  True]])]
#> [array([False,  True,  True,  True,  True]), <ufunc 'add'>, 2, 1024, 2]

# %% Ufuncs
x = np.array([3.5, -1, 2, 2, 0.25])
print([np.divide(x, x - 2, out=np.zeros(5), where=x != 2), np.log(x, where=x > 0, out=np.zeros_like(x))])
print([np.add(1, 2, dtype=float), np.exp(x, x), x])
#> [array([ 2.33333333,  0.33333333,  0.        ,  0.        , -0.14285714]), array([ 1.25276297,  0.        ,  0.69314718,  0.69314718, -1.38629436])]
#> [3.0, array([33.11545196,  0.36787944,  7.3890561 ,  7.3890561 ,  1.28402542]), array([33.11545196,  0.36787944,  7.3890561 ,  7.3890561 ,  1.28402542])]

# %% Ufuncs
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
print([np.sqrt(b), np.exp(1), np.log(0), np.log(-1), np.sqrt(-1), np.log2(8), np.log10(1000), np.sin(np.pi)])
print([np.cos(np.pi / 2), np.tanh(x), np.arctan2(1, -1), np.hypot(3, 4), np.degrees(1), np.radians(30)])
print([np.sinc(x), np.sign(-2), np.abs(-3), np.square(3), np.isnan(1), np.log(np.e), np.exp(1000)])
#> [array([1., 0., 1., 1., 0.], dtype=float16), 2.718281828459045, -inf, nan, nan, 3.0, 3.0, 1.2246467991473532e-16]
#> [6.123233995736766e-17, array([ 0.9981779 , -0.76159416,  0.96402758,  0.96402758,  0.24491866]), 2.356194490192345, 5.0, 57.29577951308232, 0.5235987755982988]
#> [array([-9.09456818e-02,  3.89817183e-17, -3.89817183e-17, -3.89817183e-17,
#>         9.00316316e-01]), -1, 3, 9, False, 1.0, inf]

# %% Ufuncs
np.sqrt('a')
#> TypeError on line 1

# %% Closeness
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
s = np.array(["H", "T", "HH", "T"])
n = np.array([[1, np.nan, 3], [np.nan, np.nan, 6]])
print([np.isclose(x, 2), np.allclose(x, x + 1e-09), np.isclose(1, 1), np.isclose(np.inf, np.inf)])
print([np.isclose(n, n, equal_nan=True), np.array_equal(x, x), np.array_equal(x, a), np.array_equal(s, s)])
print([np.isscalar(x[0]), np.isscalar(np.array(1))])
#> [array([False, False,  True,  True, False]), True, True, True]
#> [array([[ True,  True,  True],
#>        [ True,  True,  True]]), True, False, True]
#> [True, False]

# %% Applying functions
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
c = np.arange(24).reshape(2, 3, 4)
print([np.apply_along_axis(np.sort, 0, a), np.apply_along_axis(lambda r, k: r.sum() * k, 1, a, 2)])
print([np.apply_along_axis(lambda r: np.outer(r, r), 1, c).shape])
print([np.vectorize(lambda v: v if v > 0 else 0)(x[1:]), np.vectorize(math.factorial)(a)])
print([np.vectorize(lambda p, q: (p + q, p * q))(x, 2), np.vectorize(str)(a), np.vectorize(abs)(-1)])
print([list(np.ndindex(2, 1)), np.fromfunction(lambda i, j: i * j, (2, 2)), np.fromiter(range(3), float)])
#> [array([[ 0,  1,  2,  3],
#>        [ 4,  5,  6,  7],
#>        [ 8,  9, 10, 11]]), array([12, 44, 76])]
#> [(2, 3, 3, 4)]
#> [array([0, 2, 2, 0]), array([[       1,        1,        2,        6],
#>        [      24,      120,      720,     5040],
#>        [   40320,   362880,  3628800, 39916800]])]
#> [(array([5.5 , 1.  , 4.  , 4.  , 2.25]), array([ 7. , -2. ,  4. ,  4. ,  0.5])), array([['0', '1', '2', '3'],
#>        ['4', '5', '6', '7'],
#>        ['8', '9', '10', '11']], dtype='<U2'), array(1)]
#> [[(0, 0), (1, 0)], array([[0., 0.],
#>        [0., 1.]]), array([0., 1., 2.])]

# %% Dtypes and the members of scalars
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
print([a.dtype, x.dtype == float, a.dtype == 'int64', str(b.dtype), x.dtype.name, x.dtype.kind])
print([a.dtype == np.int64, type(a), type(x[0]), type(b[0]), isinstance(x[0], float)])
print([isinstance(a[0, 0], int), isinstance(a[0, 0], np.integer), isinstance(a, np.ndarray)])
print([np.issubdtype(a.dtype, np.number), a.nbytes, np.finfo(float).eps, np.finfo(np.float32).max])
print([np.finfo('f2').tiny, np.iinfo(int).max, np.dtype(int), np.result_type(a, 1.0), np.dtype(bool)])
print([type(x.item(0)), x[0].dtype, x[0].shape, x[0].astype(int), x.sum().round(1), x[0].is_integer()])
print([x[0].item(), np.int64('3'), np.float64([1, 2]), np.bool_(2)])
#> [dtype('int64'), True, True, 'bool', 'float64', 'f']
#> [True, <class 'numpy.ndarray'>, <class 'numpy.float64'>, <class 'numpy.bool'>, True]
#> [False, True, True]
#> [True, 96, 2.220446049250313e-16, 3.4028235e+38]
#> [6.104e-05, 9223372036854775807, dtype('int64'), dtype('float64'), dtype('bool')]
#> [<class 'float'>, dtype('float64'), (), 3, 6.8, False]
#> [3.5, 3, array([1., 2.]), True]

# %% Imports
x = np.array([3.5, -1, 2, 2, 0.25])
from numpy.lib.stride_tricks import sliding_window_view as w
from numpy import linalg as LA, pi
import numpy.linalg
print([w(x, 2).mean(1), LA.norm([3, 4])])
#> [array([1.25 , 0.5  , 2.   , 1.125]), 5.0]

# %% Missing members
x = np.array([3.5, -1, 2, 2, 0.25])
x.foo
#> AttributeError on line 2

# %% Missing members
x = np.array([3.5, -1, 2, 2, 0.25])
x.append(1)
#> AttributeError on line 2

# %% Neighbouring floats
print([np.nextafter(1, [2, 0]).tolist(), np.nextafter(np.float32(1), [0, 2])])
print([np.nextafter(np.float32(1), 0), np.nextafter(np.float16(-2), 0), np.nextafter(0, 1)])
print([np.nextafter(np.float32(0), -1), np.nextafter(np.inf, 0), np.nextafter(np.float16(65504), np.inf)])
print([np.spacing([1, -1, 0, 1e+300, np.inf, np.nan]), np.spacing(np.float16([1, -1, 2048, 0, np.inf]))])
print([np.spacing(np.float32([10000000.0, -2]))])
#> [[1.0000000000000002, 0.9999999999999999], array([1., 1.])]
#> [0.99999994, -1.999, 5e-324]
#> [-1e-45, 1.7976931348623157e+308, inf]
#> [array([ 2.22044605e-016, -2.22044605e-016,  4.94065646e-324,
#>         1.48701691e+284,              nan,              nan]), array([9.766e-04, 4.883e-04, 2.000e+00, 5.960e-08,       nan],
#>       dtype=float16)]
#> [array([ 1.0000000e+00, -2.3841858e-07], dtype=float32)]

# %% Assertions
np.testing.assert_allclose([1, np.nan], [1 + 1e-9, np.nan])
np.testing.assert_almost_equal(1.0, 1.00014, decimal=4)
np.testing.assert_array_equal([2, 2], 2)
np.testing.assert_array_almost_equal([1.0], [1.000002])
#> AssertionError on line 4

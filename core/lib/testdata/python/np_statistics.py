# %% Reductions
a = np.arange(12).reshape(3, 4)
c = np.arange(24).reshape(2, 3, 4)
print([a.sum(), a.sum(0), a.sum(axis=-1, keepdims=True), c.sum((0, 2)), c.T.sum(1), a.prod(1), a.max(0)])
print([a.min(), a.argmax(1), c.argmin(1), a.any(0), a.all(1), np.ptp(a, 0), np.count_nonzero(a, 1)])
print([a.cumsum(), a.cumsum(0), a.cumprod(1), a.mean(0), a.std(1, ddof=1), c.var((1, 2)), np.sum([])])
print([np.prod([]), np.mean([]), np.any([]), np.all([]), np.sum(3), a.sum(())])
#> [66, array([12, 15, 18, 21]), array([[ 6],
#>        [22],
#>        [38]]), array([ 60,  92, 124]), array([[12, 48],
#>        [15, 51],
#>        [18, 54],
#>        [21, 57]]), array([   0,  840, 7920]), array([ 8,  9, 10, 11])]
#> [0, array([3, 3, 3]), array([[0, 0, 0, 0],
#>        [0, 0, 0, 0]]), array([ True,  True,  True,  True]), array([False,  True,  True]), array([8, 8, 8, 8]), array([3, 4, 4])]
#> [array([ 0,  1,  3,  6, 10, 15, 21, 28, 36, 45, 55, 66]), array([[ 0,  1,  2,  3],
#>        [ 4,  6,  8, 10],
#>        [12, 15, 18, 21]]), array([[   0,    0,    0,    0],
#>        [   4,   20,  120,  840],
#>        [   8,   72,  720, 7920]]), array([4., 5., 6., 7.]), array([1.29099445, 1.29099445, 1.29099445]), array([11.91666667, 11.91666667]), 0.0]
#> [1.0, nan, False, True, 3, array([[ 0,  1,  2,  3],
#>        [ 4,  5,  6,  7],
#>        [ 8,  9, 10, 11]])]

# %% Reductions
np.max([])
#> ValueError on line 1

# %% Reductions
a = np.arange(12).reshape(3, 4)
a.sum(2)
#> ValueError on line 2

# %% Reductions
np.max(1, 2)
#> ValueError on line 1

# %% Reductions
x = np.array([3.5, -1, 2, 2, 0.25])
np.max(x, x)
#> TypeError on line 2

# %% Reductions
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
print([np.sum(x, where=b), np.max(x, initial=10), np.mean(x, where=b), np.min([], initial=3)])
print([np.sum(a, dtype=float), np.sum(x, dtype=int), np.mean(a, dtype=np.float32), np.std([1])])
print([np.var([1], ddof=1), np.cumsum(b, dtype=float)])
#> [7.5, 10.0, 2.5, 3.0]
#> [66.0, 6, 5.5, 0.0]
#> [nan, array([1., 1., 2., 3., 3.])]

# %% NaN
n = np.array([[1, np.nan, 3], [np.nan, np.nan, 6]])
print([n.max(), n.argmax(), n.min(0), np.nanmax(n, 0), np.nanmean(n, 0), np.nansum(n, 1), np.nanstd(n)])
print([np.nanvar(n, 1, ddof=1), np.nanmedian(n, 0), np.nanpercentile(n, [25, 50], axis=1), np.nanargmax(n)])
print([np.nancumsum(n), np.median(n, 0), np.quantile(n, 0.5), np.sort(n), np.unique(n), np.nan_to_num(n)])
print([np.isnan(n).sum(), np.maximum(n, 2), np.fmax(n, 2), np.sign(n)])
#> [nan, 1, array([nan, nan,  3.]), array([ 1., nan,  6.]), array([1. , nan, 4.5]), array([4., 6.]), 2.0548046676563256]
#> [array([ 2., nan]), array([1. , nan, 4.5]), array([[1.5, 6. ],
#>        [2. , 6. ]]), 5]
#> [array([ 1.,  1.,  4.,  4.,  4., 10.]), array([nan, nan, 4.5]), nan, array([[ 1.,  3., nan],
#>        [ 6., nan, nan]]), array([ 1.,  3.,  6., nan]), array([[1., 0., 3.],
#>        [0., 0., 6.]])]
#> [3, array([[ 2., nan,  3.],
#>        [nan, nan,  6.]]), array([[2., 2., 3.],
#>        [2., 2., 6.]]), array([[ 1., nan,  1.],
#>        [nan, nan,  1.]])]

# %% Quantiles
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
print([np.median(x), np.median(a), np.median(a, 0), np.median(b), np.percentile(x, [2.5, 97.5])])
print([np.quantile(a, [[0.1], [0.9]], axis=1, keepdims=True), np.quantile(a, 1), np.quantile(a, [0, 1])])
print([np.percentile(a, 50), np.quantile(x.astype('f4'), 0.3), np.quantile(x.astype('f4'), [0.3])])
print([np.quantile([1, np.inf], 0.5), np.median([])])
#> [2.0, 5.5, array([4., 5., 6., 7.]), 1.0, array([-0.875,  3.35 ])]
#> [array([[[[ 0.3],
#>          [ 4.3],
#>          [ 8.3]]],
#>
#>
#>        [[[ 2.7],
#>          [ 6.7],
#>          [10.7]]]]), 11, array([ 0, 11])]
#> [5.5, 0.6, array([0.6])]
#> [nan, nan]

# %% Quantiles
a = np.arange(12).reshape(3, 4)
[np.quantile(a ** 2, [0, 0.1, 0.25, 0.5, 0.875, 1], method=m) for m in 'inverted_cdf averaged_inverted_cdf closest_observation interpolated_inverted_cdf hazen weibull linear median_unbiased normal_unbiased lower higher nearest midpoint'.split()]
#> [array([  0,   1,   4,  25, 100, 121]), array([  0. ,   1. ,   6.5,  30.5, 100. , 121. ]), array([  0,   0,   4,  25,  81, 121]), array([  0. ,   0.2,   4. ,  25. ,  90.5, 121. ]), array([  0. ,   0.7,   6.5,  30.5, 100. , 121. ]), array([  0.   ,   0.3  ,   5.25 ,  30.5  , 107.875, 121.   ]), array([  0.   ,   1.3  ,   7.75 ,  30.5  ,  92.875, 121.   ]), array([  0.        ,   0.56666667,   6.08333333,  30.5       ,
#>        102.625     , 121.        ]), array([  0.     ,   0.6    ,   6.1875 ,  30.5    , 101.96875, 121.     ]), array([  0,   1,   4,  25,  81, 121]), array([  0,   4,   9,  36, 100, 121]), array([  0,   1,   9,  36, 100, 121]), array([  0. ,   2.5,   6.5,  30.5,  90.5, 121. ])]

# %% Quantiles
x = np.array([3.5, -1, 2, 2, 0.25])
np.quantile(x, 50)
#> ValueError on line 2

# %% Quantiles
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
np.quantile(b, 0.5)
#> TypeError on line 3

# %% Weighted means and covariances
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
print([np.average(x, weights=[1, 2, 3, 4, 5]), np.average(a, 0, [1, 2, 3]), np.average(a, returned=True)])
print([np.average(a, 1, np.ones(4), True), np.cov(x), np.cov(x, x ** 2), np.cov(a.T ** 2, rowvar=False)])
print([np.cov(x, bias=True), np.cov(x, x ** 3, ddof=0), np.corrcoef(x, x ** 2), np.corrcoef(a ** 2)])
print([np.corrcoef(x), np.cov(x, fweights=[1, 2, 1, 2, 1], aweights=[1, 1, 2, 2, 3])])
print([np.corrcoef(x, np.ones(5))])
#> [1.1166666666666667, array([5.33333333, 6.33333333, 7.33333333, 8.33333333]), (5.5, 12.0)]
#> [(array([1.5, 5.5, 9.5]), array([4., 4., 4.])), array(3.05), array([[ 3.05      ,  7.2796875 ],
#>        [ 7.2796875 , 23.05546875]]), array([[ 16.33333333,  56.33333333,  96.33333333],
#>        [ 56.33333333, 203.        , 349.66666667],
#>        [ 96.33333333, 349.66666667, 603.        ]])]
#> [array(2.44), array([[  2.44      ,  20.9828125 ],
#>        [ 20.9828125 , 259.40019531]]), array([[1.        , 0.86811216],
#>        [0.86811216, 1.        ]]), array([[1.        , 0.97831794, 0.97068992],
#>        [0.97831794, 1.        , 0.9994189 ],
#>        [0.97068992, 0.9994189 , 1.        ]])]
#> [1.0, array(2.1515625)]
#> [array([[ 1., nan],
#>        [nan, nan]])]

# %% Histograms
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
print([np.histogram(x), np.histogram(x, 3, density=True), np.histogram(a, [0, 3, 4, 11])])
print([np.histogram(x, 2, (0, 1)), np.histogram(x, 'auto'), np.histogram([], 2), np.histogram([1, 1], 2)])
print([np.histogram(x, 2, weights=x), np.histogram(b, 2), np.histogram(a, range(13))[0]])
print([np.histogram([33], 126, (0, 126))[0].argmax(), np.histogram(x.astype('f4'), 3)])
print([np.histogram(x, [-np.inf, 0, np.inf])])
#> [(array([1, 0, 1, 0, 0, 0, 2, 0, 0, 1]), array([-1.  , -0.55, -0.1 ,  0.35,  0.8 ,  1.25,  1.7 ,  2.15,  2.6 ,
#>         3.05,  3.5 ])), (array([0.26666667, 0.        , 0.4       ]), array([-1. ,  0.5,  2. ,  3.5])), (array([3, 1, 8]), array([ 0,  3,  4, 11]))]
#> [(array([1, 0]), array([0. , 0.5, 1. ])), (array([1, 1, 2, 1]), array([-1.   ,  0.125,  1.25 ,  2.375,  3.5  ])), (array([0, 0]), array([0. , 0.5, 1. ])), (array([0, 2]), array([0.5, 1. , 1.5]))]
#> [(array([-0.75,  7.5 ]), array([-1.  ,  1.25,  3.5 ])), (array([2, 3]), array([0. , 0.5, 1. ])), array([1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1])]
#> [33, (array([2, 0, 3]), array([-1. ,  0.5,  2. ,  3.5], dtype=float32))]
#> [(array([1, 4]), array([-inf,   0.,  inf]))]

# %% Histograms
[np.histogram_bin_edges(np.arange(200) ** 1.5, r).size for r in 'auto fd sturges sqrt rice scott doane'.split()]
#> [10, 7, 10, 16, 13, 7, 12]

# %% Histograms
n = np.array([[1, np.nan, 3], [np.nan, np.nan, 6]])
np.histogram(n)
#> ValueError on line 2

# %% Histograms
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
print([np.histogram2d(x, x ** 2, 2), np.histogram2d(x, x, [2, 3], [[0, 4], [0, 3]], True)])
print([np.histogram2d(x, x, [0, 1, 4]), np.histogramdd(a, 1), np.histogramdd([x, x], 2)])
#> [(array([[2., 0.],
#>        [2., 1.]]), array([-1.  ,  1.25,  3.5 ]), array([ 0.0625 ,  6.15625, 12.25   ])), (array([[0.16666667, 0.        , 0.        ],
#>        [0.        , 0.        , 0.33333333]]), array([0., 2., 4.]), array([0., 1., 2., 3.]))]
#> [(array([[1., 0.],
#>        [0., 3.]]), array([0, 1, 4]), array([0, 1, 4])), (array([[[[3.]]]]), [array([0., 8.]), array([1., 9.]), array([ 2., 10.]), array([ 3., 11.])]), (array([[2., 0.],
#>        [0., 3.]]), [array([-1.  ,  1.25,  3.5 ]), array([-1.  ,  1.25,  3.5 ])])]

# %% Counting and searching
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
print([np.bincount([1, 1, 4]), np.bincount(b), np.bincount([0, 1, 1], [0.5, 1, 2], 4)])
print([np.digitize(x, [0, 2, 3]), np.digitize(x, [0, 2, 3], True), np.digitize(x, [3, 2, 0])])
print([np.digitize(1, [0, 2]), np.searchsorted([1, 2, 2, 3], [2, 2.5, np.nan], 'right')])
print([np.searchsorted(['a', 'c'], 'b')])
#> [array([0, 2, 0, 0, 1]), array([2, 3]), array([0.5, 3. , 0. , 0. ])]
#> [array([3, 0, 2, 2, 1]), array([3, 0, 1, 1, 1]), array([0, 3, 1, 1, 2])]
#> [1, array([3, 3, 4])]
#> [1]

# %% Counting and searching
x = np.array([3.5, -1, 2, 2, 0.25])
np.bincount(x)
#> TypeError on line 2

# %% Counting and searching
np.bincount([1.0, 2.0])
#> TypeError on line 1

# %% Counting and searching
np.bincount([])
#> array([], dtype=int64)

# %% Counting and searching
np.bincount([-1])
#> ValueError on line 1

# %% Distinct values and sorting
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
print([np.unique(x, True, True, True), np.unique(a % 3, return_inverse=True)])
print([np.unique(a % 2, axis=0, return_counts=True), np.unique(a % 2, axis=1, return_inverse=True)])
print([np.unique([]), np.unique(b), np.unique(3), np.unique_counts(x), np.union1d(x, [1])])
print([np.intersect1d(a, x), np.setdiff1d(x, [2]), np.setxor1d([1, 2], [2, 3]), np.isin(2, x)])
print([np.lexsort((x, b))])
#> [(array([-1.  ,  0.25,  2.  ,  3.5 ]), array([1, 4, 2, 0]), array([3, 0, 2, 2, 1]), array([1, 1, 2, 1])), (array([0, 1, 2]), array([[0, 1, 2, 0],
#>        [1, 2, 0, 1],
#>        [2, 0, 1, 2]]))]
#> [(array([[0, 1, 0, 1]]), array([3])), (array([[0, 1],
#>        [0, 1],
#>        [0, 1]]), array([0, 1, 0, 1]))]
#> [array([], dtype=float64), array([False,  True]), array([3]), UniqueCountsResult(values=array([-1.  ,  0.25,  2.  ,  3.5 ]), counts=array([1, 1, 2, 1])), array([-1.  ,  0.25,  1.  ,  2.  ,  3.5 ])]
#> [array([2.]), array([-1.  ,  0.25,  3.5 ]), array([1, 3]), array(True)]
#> [array([1, 4, 2, 3, 0])]

# %% Distinct values and sorting
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
s = np.array(["H", "T", "HH", "T"])
print([np.sort(a[::-1], 0), np.sort(a, None), np.argsort(x, kind='stable'), np.argsort(-a, 0), np.sort(b)])
print([sorted(x), max(x), sum(x), sum(a), list(zip(x, b)), list(reversed(x)), list(enumerate(s)), set(a[0])])
print([round(x[0]), round(x[4], 1), round(np.float64(2.675), 2), divmod(x[0], 2), abs(x), 2 in x, len(a)])
#> [array([[ 0,  1,  2,  3],
#>        [ 4,  5,  6,  7],
#>        [ 8,  9, 10, 11]]), array([ 0,  1,  2,  3,  4,  5,  6,  7,  8,  9, 10, 11]), array([1, 4, 2, 3, 0]), array([[2, 2, 2, 2],
#>        [1, 1, 1, 1],
#>        [0, 0, 0, 0]]), array([False, False,  True,  True,  True])]
#> [[-1.0, 0.25, 2.0, 2.0, 3.5], 3.5, 6.75, array([12, 15, 18, 21]), [(3.5, True), (-1.0, False), (2.0, True), (2.0, True), (0.25, False)], [0.25, 2.0, 2.0, -1.0, 3.5], [(0, 'H'), (1, 'T'), (2, 'HH'), (3, 'T')], {0, 1, 2, 3}]
#> [4, 0.2, 2.68, (1.0, 1.5), array([3.5 , 1.  , 2.  , 2.  , 0.25]), True, 3]

# %% Distinct values and sorting
x = np.array([3.5, -1, 2, 2, 0.25])
round(x)
#> TypeError on line 2

# %% Distinct values and sorting
x = np.array([3.5, -1, 2, 2, 0.25])
divmod(x, 2)
#> (array([ 1., -1.,  1.,  1.,  0.]), array([1.5 , 1.  , 0.  , 0.  , 0.25]))

# %% Distinct values and sorting
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
x.sort()
a[:, ::-1].sort()
print([x, a])
#> [array([-1.  ,  0.25,  2.  ,  2.  ,  3.5 ]), array([[ 3,  2,  1,  0],
#>        [ 7,  6,  5,  4],
#>        [11, 10,  9,  8]])]

# %% Sums round in NumPy's order
y = np.full(10000, 0.1, dtype=np.float32)
h = y.astype(np.float16)
print([y.sum(), y.cumsum()[-1], y.mean(), h.sum(), h.cumsum()[-1], h.mean(), y.std(), sum(y), sum(h)])
print([y.reshape(-1, 2).sum(0), h.reshape(-1, 2).sum(0), h.var(), h[:5].prod()])
#> [1000.0001, 999.9029, 0.10000001, 1e+03, 256.0, 0.1, 7.450581e-09, 999.9029, 256.0]
#> [array([500.0213, 500.0213], dtype=float32), array([256., 256.], dtype=float16), 0.0, 1e-05]

# %% Sums round in NumPy's order
y = np.sin(np.arange(30000.0)).round(5).reshape(300, 100)
print([y.sum(), y.T.sum(), y.sum(0)[:3].tolist(), y.T.sum(1)[:3].tolist(), (y.T * 2).sum(0)[:2].tolist()])
print([y[:, 3].sum(), y.std(), y[:, [1, 2]].mean(0).tolist(), y.var(0)[:2].tolist()])
print([y.T.var(0)[:2].tolist()])
#> [1.8621900000000111, 1.8621900000000111, [-2.5343900000000006, 0.5443799999999976, 3.122639999999999], [-2.5343900000000006, 0.5443799999999976, 3.122639999999999], [0.7585199999999988, 1.0536600000000018]]
#> [2.8299799999999995, 0.7070955783984553, [0.0018145999999999985, 0.010408800000000003], [0.500213559823532, 0.4974899139621733]]
#> [[0.50010601738124, 0.49740524890811]]

# %% Weighted quantiles
x, weights = np.array([3.5, -1, 2, 2.5, 0.25]), [1, 0, 2, 1, 4]
print(np.quantile(x, [0, 0.5, 0.51, 0.875, 1], weights=weights, method="inverted_cdf"))
print(np.percentile([3, 1, 2], 60, weights=[1, 1, 0.5], method="inverted_cdf"))
np.quantile(x, 0.5, weights=weights)
#> [0.25 0.25 2.   2.5  3.5 ]
#> 2
#> ValueError on line 4

# %% Sorting downwards
x = np.array([1, np.nan, 3, 1, -2])
print(np.sort(x, descending=True), np.argsort(x, stable=True, descending=True), np.sort([[1, 3], [2, -2**63]], 0, descending=True))
x.sort(descending=True)
x
#> [ 3.  1.  1. -2. nan] [2 0 3 4 1] [[                   2                    3]
#>  [                   1 -9223372036854775808]]
#> array([ 3.,  1.,  1., -2., nan])

# %% Counting NaN, and quantiles of a mask
print(np.unique_counts([np.nan, 1, np.nan, 1]), np.unique([np.nan, 1, np.nan], return_counts=True), np.quantile([True, False], 0.9, method="lower"))
print(np.setxor1d([0, np.nan], [np.nan]), np.intersect1d([0, np.nan], [np.nan, 0]), np.union1d([np.nan], [np.nan, 1]))
#> UniqueCountsResult(values=array([ 1., nan, nan]), counts=array([2, 1, 1])) (array([ 1., nan]), array([1, 2])) False
#> [ 0. nan nan] [0.] [ 1. nan]

# %% Reshaping
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
c = np.arange(24).reshape(2, 3, 4)
print([a.reshape(-1, 6), a.reshape((2, -1), order='F'), a.ravel('F'), a.T.ravel(), a.flatten()])
print([c.transpose(1, 0, 2), c.T.shape, c.swapaxes(0, 2).shape, np.moveaxis(c, 0, -1).shape])
print([a[None].squeeze(), np.expand_dims(x, (0, 2)).shape, np.atleast_2d(x), np.flip(a), np.rot90(a, 3)])
print([np.fliplr(a)])
#> [array([[ 0,  1,  2,  3,  4,  5],
#>        [ 6,  7,  8,  9, 10, 11]]), array([[ 0,  8,  5,  2, 10,  7],
#>        [ 4,  1,  9,  6,  3, 11]]), array([ 0,  4,  8,  1,  5,  9,  2,  6, 10,  3,  7, 11]), array([ 0,  4,  8,  1,  5,  9,  2,  6, 10,  3,  7, 11]), array([ 0,  1,  2,  3,  4,  5,  6,  7,  8,  9, 10, 11])]
#> [array([[[ 0,  1,  2,  3],
#>         [12, 13, 14, 15]],
#>
#>        [[ 4,  5,  6,  7],
#>         [16, 17, 18, 19]],
#>
#>        [[ 8,  9, 10, 11],
#>         [20, 21, 22, 23]]]), (4, 3, 2), (4, 3, 2), (3, 4, 2)]
#> [array([[ 0,  1,  2,  3],
#>        [ 4,  5,  6,  7],
#>        [ 8,  9, 10, 11]]), (1, 5, 1), array([[ 3.5 , -1.  ,  2.  ,  2.  ,  0.25]]), array([[11, 10,  9,  8],
#>        [ 7,  6,  5,  4],
#>        [ 3,  2,  1,  0]]), array([[ 8,  4,  0],
#>        [ 9,  5,  1],
#>        [10,  6,  2],
#>        [11,  7,  3]])]
#> [array([[ 3,  2,  1,  0],
#>        [ 7,  6,  5,  4],
#>        [11, 10,  9,  8]])]

# %% Reshaping
a = np.arange(12).reshape(3, 4)
a.reshape(5)
#> ValueError on line 2

# %% Reshaping
a = np.arange(12).reshape(3, 4)
v = a[:, ::2].reshape(-1)
v[0] = 99
w = a.T.reshape(-1)
w[1] = 77
u = a[:, :2].reshape(3, 2, 1)
u[1] = 55
r = a[:, ::2].ravel()
r[1] = 33
a
#> array([[99,  1,  2,  3],
#>        [55, 55,  6,  7],
#>        [ 8,  9, 10, 11]])

# %% Joining
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
print([np.concatenate([a, a], 1), np.vstack([x, x]), np.hstack([x, 1]), np.column_stack([x, b])])
print([np.dstack([x, x]).shape, np.stack([a, a], -1).shape, np.concatenate(a)])
print([np.concatenate([a, x], axis=None), np.append([], 1), np.append(a, a, 0).shape])
print([np.hstack([a, a]).shape])
#> [array([[ 0,  1,  2,  3,  0,  1,  2,  3],
#>        [ 4,  5,  6,  7,  4,  5,  6,  7],
#>        [ 8,  9, 10, 11,  8,  9, 10, 11]]), array([[ 3.5 , -1.  ,  2.  ,  2.  ,  0.25],
#>        [ 3.5 , -1.  ,  2.  ,  2.  ,  0.25]]), array([ 3.5 , -1.  ,  2.  ,  2.  ,  0.25,  1.  ]), array([[ 3.5 ,  1.  ],
#>        [-1.  ,  0.  ],
#>        [ 2.  ,  1.  ],
#>        [ 2.  ,  1.  ],
#>        [ 0.25,  0.  ]])]
#> [(1, 5, 2), (3, 4, 2), array([ 0,  1,  2,  3,  4,  5,  6,  7,  8,  9, 10, 11])]
#> [array([ 0.  ,  1.  ,  2.  ,  3.  ,  4.  ,  5.  ,  6.  ,  7.  ,  8.  ,
#>         9.  , 10.  , 11.  ,  3.5 , -1.  ,  2.  ,  2.  ,  0.25]), array([1.]), (6, 4)]
#> [(3, 8)]

# %% Joining
x = np.array([3.5, -1, 2, 2, 0.25])
np.concatenate([0, x])
#> ValueError on line 2

# %% Joining
x = np.array([3.5, -1, 2, 2, 0.25])
np.concatenate(x, x)
#> TypeError on line 2

# %% Joining
a = np.arange(12).reshape(3, 4)
np.vstack((i for i in a))
#> TypeError on line 2

# %% Splitting, repeating and editing
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
print([np.split(x, [1, 3]), np.array_split(np.arange(7), 3), np.hsplit(a, 2), np.vsplit(a, 3)])
print([np.tile(x, 2), np.tile([1, 2], (2, 2)), np.tile(a, 2), np.repeat(a, 2, 0), np.repeat([1, 2], [0, 3])])
print([np.repeat(3, 2), np.roll(a, 1), np.roll(a, -1, 1), np.roll(a, (1, 1), (0, 1)), np.resize(x, (2, 4))])
#> [[array([3.5]), array([-1.,  2.]), array([2.  , 0.25])], [array([0, 1, 2]), array([3, 4]), array([5, 6])], [array([[0, 1],
#>        [4, 5],
#>        [8, 9]]), array([[ 2,  3],
#>        [ 6,  7],
#>        [10, 11]])], [array([[0, 1, 2, 3]]), array([[4, 5, 6, 7]]), array([[ 8,  9, 10, 11]])]]
#> [array([ 3.5 , -1.  ,  2.  ,  2.  ,  0.25,  3.5 , -1.  ,  2.  ,  2.  ,
#>         0.25]), array([[1, 2, 1, 2],
#>        [1, 2, 1, 2]]), array([[ 0,  1,  2,  3,  0,  1,  2,  3],
#>        [ 4,  5,  6,  7,  4,  5,  6,  7],
#>        [ 8,  9, 10, 11,  8,  9, 10, 11]]), array([[ 0,  1,  2,  3],
#>        [ 0,  1,  2,  3],
#>        [ 4,  5,  6,  7],
#>        [ 4,  5,  6,  7],
#>        [ 8,  9, 10, 11],
#>        [ 8,  9, 10, 11]]), array([2, 2, 2])]
#> [array([3, 3]), array([[11,  0,  1,  2],
#>        [ 3,  4,  5,  6],
#>        [ 7,  8,  9, 10]]), array([[ 1,  2,  3,  0],
#>        [ 5,  6,  7,  4],
#>        [ 9, 10, 11,  8]]), array([[11,  8,  9, 10],
#>        [ 3,  0,  1,  2],
#>        [ 7,  4,  5,  6]]), array([[ 3.5 , -1.  ,  2.  ,  2.  ],
#>        [ 0.25,  3.5 , -1.  ,  2.  ]])]

# %% Splitting, repeating and editing
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
print([np.insert(x, 0, 9), np.insert(x, [1, 1, 5], [7, 8, 9]), np.insert(a, 1, 5, axis=1)])
print([np.insert(a, 0, [1, 2, 3], axis=1), np.insert(a, [0], [[1], [2], [3]], axis=1)])
print([np.insert(x, -1, [1, 2]), np.insert([1, 2], 0, 0.5), np.delete(a, 1, 0), np.delete(x, [0, -1])])
print([np.delete(x, b), np.delete(x, slice(0, 2)), np.delete(a, [])])
#> [array([ 9.  ,  3.5 , -1.  ,  2.  ,  2.  ,  0.25]), array([ 3.5 ,  7.  ,  8.  , -1.  ,  2.  ,  2.  ,  0.25,  9.  ]), array([[ 0,  5,  1,  2,  3],
#>        [ 4,  5,  5,  6,  7],
#>        [ 8,  5,  9, 10, 11]])]
#> [array([[ 1,  0,  1,  2,  3],
#>        [ 2,  4,  5,  6,  7],
#>        [ 3,  8,  9, 10, 11]]), array([[ 1,  0,  1,  2,  3],
#>        [ 2,  4,  5,  6,  7],
#>        [ 3,  8,  9, 10, 11]])]
#> [array([ 3.5 , -1.  ,  2.  ,  2.  ,  1.  ,  2.  ,  0.25]), array([0, 1, 2]), array([[ 0,  1,  2,  3],
#>        [ 8,  9, 10, 11]]), array([-1.,  2.,  2.])]
#> [array([-1.  ,  0.25]), array([2.  , 2.  , 0.25]), array([ 0,  1,  2,  3,  4,  5,  6,  7,  8,  9, 10, 11])]

# %% Splitting, repeating and editing
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
print([np.pad(x, 2), np.pad(a, ((1, 0), (0, 2)), constant_values=-1), np.pad(x, (6, 7), 'reflect')])
print([np.pad(x, 7, mode='symmetric'), np.pad(x, 3, 'wrap'), np.pad(a, 1, 'edge')])
print([np.trim_zeros(np.array([0, 1, 0, 2, 0]))])
#> [array([ 0.  ,  0.  ,  3.5 , -1.  ,  2.  ,  2.  ,  0.25,  0.  ,  0.  ]), array([[-1, -1, -1, -1, -1, -1],
#>        [ 0,  1,  2,  3, -1, -1],
#>        [ 4,  5,  6,  7, -1, -1],
#>        [ 8,  9, 10, 11, -1, -1]]), array([ 2.  ,  2.  ,  0.25,  2.  ,  2.  , -1.  ,  3.5 , -1.  ,  2.  ,
#>         2.  ,  0.25,  2.  ,  2.  , -1.  ,  3.5 , -1.  ,  2.  ,  2.  ])]
#> [array([ 2.  ,  0.25,  0.25,  2.  ,  2.  , -1.  ,  3.5 ,  3.5 , -1.  ,
#>         2.  ,  2.  ,  0.25,  0.25,  2.  ,  2.  , -1.  ,  3.5 ,  3.5 ,
#>        -1.  ]), array([ 2.  ,  2.  ,  0.25,  3.5 , -1.  ,  2.  ,  2.  ,  0.25,  3.5 ,
#>        -1.  ,  2.  ]), array([[ 0,  0,  1,  2,  3,  3],
#>        [ 0,  0,  1,  2,  3,  3],
#>        [ 4,  4,  5,  6,  7,  7],
#>        [ 8,  8,  9, 10, 11, 11],
#>        [ 8,  8,  9, 10, 11, 11]])]
#> [array([1, 0, 2])]

# %% Selecting
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
print([np.where(b), np.where(a > 5), np.nonzero(x), np.argwhere(a % 5 == 0), np.flatnonzero(b)])
print([np.where(True, 1, 2.0), np.where(b, x, 0), np.select([x < 0, x < 3], [0, x], 9)])
print([np.choose([0, 1, 1], [[1, 2, 3], [4, 5, 6]]), np.take(a, [1, 2], 1), np.take(x, 1), np.clip(x, 0, 2)])
print([x.clip(max=1), np.clip(a, 2.5, None), np.clip(5, 0, 1)])
print([np.piecewise(x, [x < 0, x > 2], [lambda v: -v, 1, 7])])
#> [(array([0, 2, 3]),), (array([1, 1, 2, 2, 2, 2]), array([2, 3, 0, 1, 2, 3])), (array([0, 1, 2, 3, 4]),), array([[0, 0],
#>        [1, 1],
#>        [2, 2]]), array([0, 2, 3])]
#> [array(1.), array([3.5, 0. , 2. , 2. , 0. ]), array([9.  , 0.  , 2.  , 2.  , 0.25])]
#> [array([1, 5, 6]), array([[ 1,  2],
#>        [ 5,  6],
#>        [ 9, 10]]), -1.0, array([2.  , 0.  , 2.  , 2.  , 0.25])]
#> [array([ 1.  , -1.  ,  1.  ,  1.  ,  0.25]), array([[ 2.5,  2.5,  2.5,  3. ],
#>        [ 4. ,  5. ,  6. ,  7. ],
#>        [ 8. ,  9. , 10. , 11. ]]), 1]
#> [array([1., 1., 7., 7., 7.])]

# %% Places and diagonals
a = np.arange(12).reshape(3, 4)
print([np.unravel_index(a.argmax(), a.shape), np.ravel_multi_index(([0, 1], [1, 2]), (3, 4))])
print([a[np.ix_([0, 1], [1, 3])], np.triu_indices(3, 1), np.tril(a), np.triu(a, 1), np.diag(a)])
print([np.diag([1, 2], -1), np.trace(a), a.diagonal(1), np.diag_indices(2), np.triu([1, 2])])
#> [(2, 3), array([1, 6])]
#> [array([[1, 3],
#>        [5, 7]]), (array([0, 0, 1]), array([1, 2, 2])), array([[ 0,  0,  0,  0],
#>        [ 4,  5,  0,  0],
#>        [ 8,  9, 10,  0]]), array([[ 0,  1,  2,  3],
#>        [ 0,  0,  6,  7],
#>        [ 0,  0,  0, 11]]), array([ 0,  5, 10])]
#> [array([[0, 0, 0],
#>        [1, 0, 0],
#>        [0, 2, 0]]), 15, array([ 1,  6, 11]), (array([0, 1]), array([0, 1])), array([[1, 2],
#>        [0, 2]])]

# %% Places and diagonals
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
np.fill_diagonal(a, [7, 8])
a.flat[1] = 50
a.T.flat[[1, 2]] = [-1, -2]
np.put(x, [0, 1], 9)
print([a, x, a.flat[3:6], list(a.T.flat)])
#> [array([[ 7, 50,  2,  3],
#>        [-1,  8,  6,  7],
#>        [-2,  9,  7, 11]]), array([9.  , 9.  , 2.  , 2.  , 0.25]), array([ 3, -1,  8]), [7, -1, -2, 50, 8, 9, 2, 6, 7, 3, 7, 11]]

# %% Places and diagonals
a = np.arange(12).reshape(3, 4)
np.diag(a)[0] = 1
#> ValueError on line 2

# %%
c = np.zeros((2, 3, 4, 5))
print([np.moveaxis(c, *ends).shape for ends in [([0, 1], [-1, -2]), ((3, 0), (1, 2)), ([0, 1, 2], [2, 0, 3]), ([], [])]])
#> [(4, 5, 3, 2), (3, 5, 2, 4), (3, 5, 2, 4), (2, 3, 4, 5)]

# %%
a = np.arange(12)
views = [a[:4], a[4:], a[::2], a[1::2], a[::-3], a[3:4], a[:0]]
print(["".join(str(int(np.shares_memory(x, y))) for y in views) for x in views])
#> ['1011110', '0111100', '1110100', '1101110', '1111100', '1001010', '0000000']

# %%
# Long and short runs take different ways.
def digest(a): return a.shape, str(a.dtype), int((a.ravel() * np.arange(a.size) % 1009).sum())
m = np.arange(120).reshape(3, 40)
for a in (m, m.T, m[:, :2]):
    print(*[digest(np.repeat(a, n, axis)) for n in (0, 3, 700) for axis in (0, 1)])
    print(digest(np.repeat(a, np.arange(a.shape[1]) * 20, 1)), *[digest(np.tile(a, n)) for n in (1, 45, (2, 1), (2, 3, 700), (0, 2))])
    print(digest(np.delete(a, -2, 1)), digest(np.insert(a, 1, -7, 1)), digest(np.insert(a, [2], a[:2], 0)), a.mean(0)[:2], a.sum(0)[:2])
print(np.full(5000, "ab")[[127, 128, 4999]], np.full(2**53 // 2**43, 2**52 + 1).mean(), np.argmax([0 > 1] * 3), np.argmin([True, False]))
print(np.isin([-2**63, -4, 0, 9, 2**63 - 1], [9, -4]), np.isin([1, 5], [-2**63, 5, 2**63 - 1]))
print(np.array([1.1, 2], np.float32), np.array([1, -128], np.int8), np.fmax([np.nan, 1, 3], [2, np.nan, -1]), np.fmin([np.nan, 1, 3], 2))
print(np.correlate(np.arange(11), [1, -2, 5], "full"), m @ m.T, np.arange(63).reshape(9, 7) @ np.arange(7), (m / 2) @ (m / 2).T)
#> ((0, 40), 'int64', 0) ((3, 0), 'int64', 0) ((9, 40), 'int64', 177444) ((3, 120), 'int64', 165421) ((2100, 40), 'int64', 41988515) ((3, 28000), 'int64', 41941012)
#> ((3, 15600), 'int64', 23524768) ((3, 40), 'int64', 54230) ((3, 1800), 'int64', 2709139) ((6, 40), 'int64', 113664) ((2, 9, 28000), 'int64', 251927020) ((0, 80), 'int64', 0)
#> ((3, 39), 'int64', 52785) ((3, 41), 'int64', 55573) ((5, 40), 'int64', 95691) [40. 41.] [120 123]
#> ((0, 3), 'int64', 0) ((40, 0), 'int64', 0) ((120, 3), 'int64', 178581) ((40, 9), 'int64', 177601) ((28000, 3), 'int64', 41950274) ((40, 2100), 'int64', 41939029)
#> ((40, 60), 'int64', 1196819) ((40, 3), 'int64', 53229) ((40, 135), 'int64', 2709513) ((80, 3), 'int64', 108635) ((2, 120, 2100), 'int64', 251863050) ((0, 6), 'int64', 0)
#> ((40, 2), 'int64', 33356) ((40, 4), 'int64', 79681) ((42, 3), 'int64', 56481) [19.5 59.5] [ 780 2380]
#> ((0, 2), 'int64', 0) ((3, 0), 'int64', 0) ((9, 2), 'int64', 4036) ((3, 6), 'int64', 4045) ((2100, 2), 'int64', 1704123) ((3, 1400), 'int64', 1750944)
#> ((3, 20), 'int64', 18805) ((3, 2), 'int64', 929) ((3, 90), 'int64', 94771) ((6, 2), 'int64', 3316) ((2, 9, 1400), 'int64', 10581498) ((0, 4), 'int64', 0)
#> ((3, 1), 'int64', 203) ((3, 3), 'int64', 4398) ((5, 2), 'int64', 2105) [40. 41.] [120 123]
#> ['ab' 'ab' 'ab'] 4503599627370497.0 0 1
#> [False  True False  True False] [False  True]
#> [1.1 2. ] [   1 -128] [2. 1. 3.] [2. 1. 2.]
#> [  0   5   8  12  16  20  24  28  32  36  40 -11  10] [[ 20540  51740  82940]
#>  [ 51740 146940 242140]
#>  [ 82940 242140 401340]] [  91  238  385  532  679  826  973 1120 1267] [[  5135.  12935.  20735.]
#>  [ 12935.  36735.  60535.]
#>  [ 20735.  60535. 100335.]]

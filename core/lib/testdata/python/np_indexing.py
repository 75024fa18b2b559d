# %% Slices, masks and index arrays
a = np.arange(12).reshape(3, 4)
print([a[1], a[-1, -1], a[:, 1], a[::-1, ::2], a[..., 0], a[None, :, 1], a[[0, 2]], a[[0, 2], [1, 3]]])
print([a[:, [1, 2]], a[a > 5], a[np.array([True, False, True])], a[1:, [True, False, True, False]]])
#> [array([4, 5, 6, 7]), 11, array([1, 5, 9]), array([[ 8, 10],
#>        [ 4,  6],
#>        [ 0,  2]]), array([0, 4, 8]), array([[1, 5, 9]]), array([[ 0,  1,  2,  3],
#>        [ 8,  9, 10, 11]]), array([ 1, 11])]
#> [array([[ 1,  2],
#>        [ 5,  6],
#>        [ 9, 10]]), array([ 6,  7,  8,  9, 10, 11]), array([[ 0,  1,  2,  3],
#>        [ 8,  9, 10, 11]]), array([[ 4,  6],
#>        [ 8, 10]])]

# %% Slices, masks and index arrays
c = np.arange(24).reshape(2, 3, 4)
print([c[[0, 1], :, [1, 2]], c[0, :, [1, 2]], c[:, [0, 1], [1, 2]], c[:, 0, [1, 2]], c[..., [0]]])
print([c[[[0], [1]], [0, 2]], c[c[:, :, 0] > 5], c[True].shape, c[False].shape])
#> [array([[ 1,  5,  9],
#>        [14, 18, 22]]), array([[ 1,  5,  9],
#>        [ 2,  6, 10]]), array([[ 1,  6],
#>        [13, 18]]), array([[ 1,  2],
#>        [13, 14]]), array([[[ 0],
#>         [ 4],
#>         [ 8]],
#>
#>        [[12],
#>         [16],
#>         [20]]])]
#> [array([[[ 0,  1,  2,  3],
#>         [ 8,  9, 10, 11]],
#>
#>        [[12, 13, 14, 15],
#>         [20, 21, 22, 23]]]), array([[ 8,  9, 10, 11],
#>        [12, 13, 14, 15],
#>        [16, 17, 18, 19],
#>        [20, 21, 22, 23]]), (1, 2, 3, 4), (0, 2, 3, 4)]

# %% Bad indexes
a = np.arange(12).reshape(3, 4)
a[3]
#> IndexError on line 2

# %% Bad indexes
a = np.arange(12).reshape(3, 4)
a[0, 0, 0]
#> IndexError on line 2

# %% Bad indexes
a = np.arange(12).reshape(3, 4)
a[1.0]
#> IndexError on line 2

# %% Bad indexes
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
a[x]
#> IndexError on line 3

# %% Bad indexes
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
a[b]
#> IndexError on line 4

# %% Unusual indexes
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
print([a[[]], x[[]], x[range(2)], x[1,], x[np.array(1)], x[np.int32(1)], a[(0, 1),], a[np.array(1)]])
#> [array([], shape=(0, 4), dtype=int64), array([], dtype=float64), array([ 3.5, -1. ]), -1.0, -1.0, -1.0, array([[0, 1, 2, 3],
#>        [4, 5, 6, 7]]), array([4, 5, 6, 7])]

# %% Views alias, and overlapping assignment is safe
a = np.arange(12).reshape(3, 4)
v = a[1]
v[:] = 0
a[:, 0] += 5
a[a > 9] = -1
a[[0, 0], [1, 1]] += 1
a
#> array([[ 5,  2,  2,  3],
#>        [ 5,  0,  0,  0],
#>        [-1,  9, -1, -1]])

# %% Views alias, and overlapping assignment is safe
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
c = np.arange(24).reshape(2, 3, 4)
x[1:] = x[:-1]
a[::-1] = a
c[1:] += c[:-1]
print([x, a, c])
#> [array([ 3.5,  3.5, -1. ,  2. ,  2. ]), array([[ 8,  9, 10, 11],
#>        [ 4,  5,  6,  7],
#>        [ 0,  1,  2,  3]]), array([[[ 0,  1,  2,  3],
#>         [ 4,  5,  6,  7],
#>         [ 8,  9, 10, 11]],
#>
#>        [[12, 14, 16, 18],
#>         [20, 22, 24, 26],
#>         [28, 30, 32, 34]]])]

# %% Views alias, and overlapping assignment is safe
y = np.arange(5)
y[1:] += y[:-1]
z = np.arange(4).reshape(2, 2)
z += z.T
print([y, z])
#> [array([0, 1, 3, 5, 7]), array([[0, 3],
#>        [3, 6]])]

# %% Assignment casts, or refuses
a = np.arange(12).reshape(3, 4)
a[0] = 2.7
a[1, 1] = -2.7
a[2] = [1.5, 2.5, 3.5, '4']
a
#> array([[ 2,  2,  2,  2],
#>        [ 4, -2,  6,  7],
#>        [ 1,  2,  3,  4]])

# %% Assignment casts, or refuses
a = np.arange(12).reshape(3, 4)
a[0, 0] = np.nan
#> ValueError on line 2

# %% Assignment casts, or refuses
a = np.arange(12).reshape(3, 4)
a[0] = np.nan
#> ValueError on line 2

# %% Assignment casts, or refuses
a = np.arange(12).reshape(3, 4)
a[0, 0] = np.float64('nan')
a
#> ValueError on line 2

# %% Assignment casts, or refuses
a = np.arange(12).reshape(3, 4)
a[0, 0] = np.inf
#> OverflowError on line 2

# %% Assignment casts, or refuses
a = np.arange(12).reshape(3, 4)
a[0, 0] = 2 ** 70
#> OverflowError on line 2

# %% Assignment casts, or refuses
a = np.arange(12).reshape(3, 4)
a[0, 0] = np.array([1])
#> ValueError on line 2

# %% Assignment casts, or refuses
x = np.array([3.5, -1, 2, 2, 0.25])
x[0] = np.array([1.0])
x
#> ValueError on line 2

# %% Assignment casts, or refuses
x = np.array([3.5, -1, 2, 2, 0.25])
x[0] = [1]
#> ValueError on line 2

# %% Assignment casts, or refuses
x = np.array([3.5, -1, 2, 2, 0.25])
x[0] = None
x
#> array([  nan, -1.  ,  2.  ,  2.  ,  0.25])

# %% Assignment casts, or refuses
x = np.array([3.5, -1, 2, 2, 0.25])
x[0] = '1.5'
x
#> array([ 1.5 , -1.  ,  2.  ,  2.  ,  0.25])

# %% Assignment casts, or refuses
x = np.array([3.5, -1, 2, 2, 0.25])
b = x > 1
b[0] = 0
b[1] = 0.5
b
#> array([False,  True,  True,  True, False])

# %% Assignment casts, or refuses
s = np.array(["H", "T", "HH", "T"])
s[0] = 'Heads'
s[1] = 123
s
#> array(['He', '12', 'HH', 'T'], dtype='<U2')

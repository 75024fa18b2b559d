# %% Operators on long arrays are done together, with the bits that they give apart
x, y = np.linspace(-3, 5, 40_001), np.cos(np.arange(40_001.0)).round(3)
a, m, whole = 0.7, x.reshape(221, 181), np.arange(40_001)
def digest(z):
    return z.dtype, z.shape, z.ravel()[[0, 8191, 8192, 32768, -1]].tolist()
def local(x, y, b):
    z = b - x
    return z * y / 3 - (x + 1) * (2 - y) + z, z
print(digest((x - 1) * x + 0.5), digest(1 / (2 + a * x**2)), digest(a * x + 2 * y - x), digest(2 ** (x * 0) + 1 - y))
print(digest((m + 1) * m - m[0]), digest((m.T + 1) * m.T), digest((x + 1) * whole + 1), digest((x + 1) * 2 > y + 1))
print(digest((x * np.float32(0.1) + True) // 1 + 1), digest((x[::-1] - y) * x + 1), [digest(z) for z in local(x, y, 4)], digest(x))
#> (dtype('float64'), (40001,), [12.5, 3.7162992399999992, 3.71555456, 9.574472960000001, 20.5]) (dtype('float64'), (40001,), [0.12048192771084336, 0.3032003278512422, 0.3032353827736841, 0.09225389206328873, 0.05128205128205128]) (dtype('float64'), (40001,), [2.9000000000000004, -0.8834600000000001, 0.99448, -0.32008000000000036, -0.8540000000000001]) (dtype('float64'), (40001,), [1.0, 2.646, 1.707, 1.627, 1.677])
#> (dtype('float64'), (221, 181), [9.0, 3.48349924, 3.48295456, 19.180272960000003, 32.964]) (dtype('float64'), (181, 221), [6.0, 3.6934016400000007, 3.550940160000001, -0.16095744, 30.0]) (dtype('float64'), (40001,), [1.0, -2962.503799999999, -2961.2271999999994, 149213.3648, 240001.0]) (dtype('bool'), (40001,), [False, False, False, True, True])
#> (dtype('float64'), (40001,), [1.0, 1.0, 1.0, 2.0, 2.0]) (dtype('float64'), (40001,), [-11.0, -4.45782204, -3.17820576, -5.84636576, -15.614999999999998]) [(dtype('float64'), (40001,), [11.333333333333334, 5.164548533333333, 6.5025008, -6.906804800000001, -11.169666666666668]), (dtype('float64'), (40001,), [7.0, 5.3618, 5.3616, 0.4463999999999997, -1.0])] (dtype('float64'), (40001,), [-3.0, -1.3618, -1.3616, 3.5536000000000003, 5.0])

# %% An error in the middle of such operators has its own place
x = np.ones(40_000)
(x + 1) * 2 - missing
#> NameError on line 2

# %% Shapes that differ in the middle of them
x, short = np.ones(40_000), np.ones(3)
(x + 1) * 2 - short
#> ValueError on line 2

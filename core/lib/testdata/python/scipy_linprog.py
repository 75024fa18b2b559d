# %% every part of the result
from scipy.optimize import linprog
r = linprog([-3, -4, 1], A_ub=[[2, 5, 0], [4, 2, 1], [1, 0, 0]], b_ub=[30, 20, 50], A_eq=[[0, 1, -1]], b_eq=[7], bounds=[(0, None), (0, 4), (None, 9)])
print(r.success, r.status, round(r.fun, 9), *[(v + 0).round(9) + 0 for v in (r.x, r.slack, r.con, r.ineqlin.marginals, r.eqlin.marginals)])
print(r.lower.marginals + 0, r.upper.marginals.round(9) + 0, r.upper.residual.round(9))
print([(r.status, r.x, r.fun) for r in (linprog([-1], [[1]], [-1]), linprog([-1]), linprog([1], bounds=(2, 1)))], linprog([1, 2]).x)
#> True 0 -30.25 [ 3.75  4.   -3.  ] [ 2.5   0.   46.25] [0.] [ 0.   -0.75  0.  ] [-1.75]
#> [0. 0. 0.] [ 0.   -0.75  0.  ] [inf  0. 12.]
#> [(2, None, None), (3, None, None), (2, None, None)] [0. 0.]

# %% Beale's programme, on which the steepest column cycles; a transport problem, with a redundant row
from scipy.optimize import linprog
print(round(linprog([-0.75, 150, -0.02, 6], [[0.25, -60, -0.04, 9], [0.5, -90, -0.02, 3], [0, 0, 1, 0]], [0, 0, 1]).fun, 9))
g = np.random.default_rng(1)
rows = np.vstack([np.kron(np.eye(12), np.ones(12)), np.kron(np.ones(12), np.eye(12))])
print(round(linprog(g.integers(1, 20, 144), A_eq=rows, b_eq=np.ones(24)).fun, 9))
#> -0.05
#> 35.0

# %% random programmes: degenerate, in units far apart, infeasible and unbounded
from scipy.optimize import linprog
g, found = np.random.default_rng(2), []
for trial in range(60):
    n, m, e = g.integers(1, 9), g.integers(1, 9), g.integers(0, 3)
    units, sizes = 10.0 ** g.integers(-3, 4, n), 10.0 ** g.integers(-2, 3, (m + e, 1))
    A, x = g.integers(-3, 4, (m + e, n)) * sizes / units, g.integers(0, 3, n) * units
    b = A @ x + sizes[:, 0] * g.integers(-(trial % 4 == 0), 2, m + e) * (np.arange(m + e) < m)
    bounds = [[(0, None), (None, None), (-u, 2 * u), (None, 3 * u)][g.integers(4)] for u in units]
    r = linprog(g.integers(-5, 6, n) / units, A[:m], b[:m], A[m:], b[m:], bounds)
    found.append(round(r.fun, 5) + 0 if r.success else "IU"[r.status - 2])
print(*found)
#> U -13.0 -3.0 -2.5 U -10.13462 U -1.42105 U 5.0 U 12.0 U -3.9375 -196.0 -29.41667 -24.29412 0.0 U 4.0 U -6.33333 -19.0 -94.33333 I U -6.33333 -1.16779 14.0 -8.0 U -12.44737 -8.04819 -1.0 -70.33333 -35.95 I -20.15166 -6.0 U -10.23529 1.0 2.0 U U -8.0 -5.33333 5.0 -4.05769 U U 8.0 U -12.0 -19.0 -16.93833 I 0.0 0.0 -75.0

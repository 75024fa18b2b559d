# What a lecturer might type in a model. Each line after the rule is compiled, with its gradient, as a function of v.
from scipy import linalg, special, stats
from scipy.integrate import cumulative_trapezoid, odeint, simpson, solve_ivp

g = np.random.default_rng(1)
x, y, X, W = np.linspace(0, 3, 9), g.normal(size=9), g.normal(size=(9, 4)), g.normal(size=(9, 40))
group, T = g.integers(0, 4, size=9), g.normal(size=(2, 3, 4))
squares, B = (x[:, None] - x) ** 2, g.normal(size=(9, 9))

def K(v): return np.exp(v[0] - squares * v[3]) + np.exp(v[1]) * np.eye(9) + 0.01 * v[2] * np.outer(y, y)
def A(v): return B * v[0] + np.outer(X @ v, y) + v[3] * np.eye(9)
def M(v): return X * v + v[0] * v[::-1]
def pair(v): return np.stack([K(v), K(v * 0.5)])

def jittered(v):
    k = np.exp(-squares * v[3])
    k[np.diag_indices(9)] += v[2] ** 2 + 0.1
    np.fill_diagonal(k, np.diag(k) + v[0] ** 2)
    return k

def kalman(v):
    F, mean, cov, total = np.array([[0.9, v[0]], [0.0, 0.5]]), np.zeros(2), np.eye(2), 0.0
    for row in X[:, :2]:
        mean, cov = F @ mean, F @ cov @ F.T + np.diag(np.exp(v[1:3]))
        S = cov + v[3] * np.eye(2)
        gain, miss = np.linalg.solve(S, cov).T, row - mean
        total -= np.linalg.slogdet(S)[1] + np.sum(linalg.solve_triangular(np.linalg.cholesky(S), miss, lower=True) ** 2)
        mean, cov = mean + gain @ miss, cov - gain @ cov
    return total

def scattered(v):
    sums = np.zeros(4)
    np.add.at(sums, group, X @ v)
    return sums

def through_a_view(v):
    m = M(v)
    np.swapaxes(m, 0, 1)[1] = v[2]
    m[..., 0] *= v[1]
    return m

def recurrence(v):
    h = np.ones((100, 2))
    for t in range(2, 100):
        h[t] = np.sin(h[t - 1, ::-1] * v[:2]) + h[t - 2] * v[0] * y[t % 9]
    return h

def forward(v):
    belief, moves = np.zeros(4), np.outer(v, v[::-1])
    for t in range(50):
        belief = logsumexp(belief[:, None] + moves, axis=0) - (y[t % 9] - v) ** 2
    return belief / 50

def chase(t, z, a, b): return [a * z[0] - z[0] * z[1], (z[0] - b) * z[1] + 0.1 * np.sin(t)]

# A difference would also see the steps change, so they are made short.
tight = {"rtol": 1e-12, "atol": 1e-12}

# ----
np.linalg.cholesky(K(v))
np.linalg.cholesky(K(v)) @ y
np.linalg.cholesky(pair(v))
np.linalg.cholesky(jittered(v))
np.linalg.cholesky([[v[3]]])
np.linalg.solve(A(v), y)
np.linalg.solve(B, M(v))
np.linalg.solve(A(v), A(v * v))
np.linalg.solve(pair(v), X @ v)
np.linalg.inv(A(v))
np.linalg.det(A(v) / 2)
np.linalg.det([[v[0], v[1]], [0.3, -1.2]])
np.linalg.det(pair(v) / 2)
np.linalg.slogdet(A(v))[0] * np.linalg.slogdet(A(v)).logabsdet
np.linalg.eigvalsh(K(v))
np.linalg.eigh(M(v).T @ M(v))[1]
np.linalg.eigh(K(v)).eigenvalues
np.linalg.matrix_power(M(v)[:4] / 2, 5)
np.linalg.matrix_power(K(v), -2)
np.linalg.multi_dot([X @ v, B, M(v)])
np.linalg.norm(M(v), axis=1) + np.linalg.norm(v, 1) + np.linalg.norm(v, np.inf) + np.linalg.norm(M(v), "fro")
linalg.cholesky(K(v))
linalg.cho_solve(linalg.cho_factor(K(v)), y)
linalg.cho_solve((linalg.cholesky(K(v), lower=True), True), M(v))
linalg.solve_triangular(K(v), X @ v, lower=True)
linalg.solve_triangular(K(v), A(v), trans="T", unit_diagonal=True)
linalg.solve(K(v), y, assume_a="pos")
linalg.inv(K(v)) * linalg.det(K(v) / 2)
linalg.eigh(K(v))[0]
linalg.toeplitz(v[0] ** np.arange(5))
kalman(v)
A(v) @ K(v)
B @ K(v).T
W @ np.tile(v, 10) + np.tile(v * v, 10) @ W.T
(T * v) @ M(v)[:4]
np.dot(T * v, v) + np.dot(v[0], v[1]) + np.inner(v, v) + np.vdot(M(v), X)
np.einsum("ij,ij->i", M(v), X)
np.einsum("ij,jk,ik->i", M(v), np.outer(v, v), X)
np.einsum("ij,kj->ki", A(v), K(v)) + np.einsum("ii", K(v))
np.tensordot(T * v, v, axes=1) + np.tensordot(T * v, T, axes=([0, 2], [0, 2]))[0]
np.kron(np.outer(v[:2], v[1:]), M(v)[:2])
np.diag(v) @ M(v).T
np.diag(K(v)) + np.diagonal(A(v)) + np.trace(A(v)) + K(v).trace()
np.tril(A(v)) + np.triu(K(v), 1)
np.sort(v)
np.sort(M(v), axis=0)
v[np.argsort(-v)] + v[np.argmax(v)] + v[v.argmin()]
np.take_along_axis(M(v), np.argmax(M(v), axis=1)[:, None], axis=1)
np.median(M(v), axis=1) + np.quantile(v, 0.3) + np.percentile(X @ v, [10, 80]).sum()
np.interp(x, [0.1, 1, 2, 2.9], v)
np.interp(v, x, y)
np.interp(x, np.cumsum(np.exp(v)) / 4, v, left=0)
y[np.searchsorted(x, v)] * v
np.repeat(v, 3)
np.repeat(M(v), [1, 2, 0, 1], axis=1)
v.repeat(2) + np.repeat(v[0], 8) + np.roll(np.tile(v, 2), 3)
np.column_stack([np.ones(9), X @ v, y]) @ v[:3]
np.vstack([v, M(v)]) + np.hstack([v[0], 1, v[2:]])
np.block([[K(v), M(v)], [M(v).T, np.eye(4)]])
np.r_[0, np.cumsum(v)] + np.insert(v, 0, 0) + np.pad(v, (1, 0), constant_values=v[1])
np.c_[y, X @ v]
np.append(M(v), [v], axis=0)
np.flip(v) + np.take(v, group[:4]) + np.delete(X @ v, [0, 1, 2, 3, 5])
np.expand_dims(v, 1) * np.squeeze(M(v)[:1]) + np.broadcast_to(v, (4, 4))
np.transpose(T * v, (2, 0, 1)) + np.moveaxis(T * v[0], -1, 0)
np.split(v, 2)[1] * np.meshgrid(v[:2], v[1:])[1]
M(v)[X > 0].sum() + (T * v)[..., 1] + (T * v)[[0, 1], :, [2, 3]]
K(v)[np.ix_([0, 3], [1, 2])] + K(v)[np.tril_indices(9, -1)].sum()
through_a_view(v)
np.cumsum(M(v), axis=0) + np.cumprod(M(v), axis=1) + M(v).cumsum()[5]
np.diff(M(v), axis=0)[1:] + np.diff(M(v), 2, axis=0) + np.diff(v, prepend=0)
(T * v).sum(axis=(0, 2)) + (T * v).mean(axis=(-1, 0), keepdims=True) + (T * v).max(axis=0).std(axis=1)
np.average(M(v), axis=1, weights=np.exp(v)) + np.average(v)
np.trapezoid(np.exp(-x * v[3]), x) + simpson(np.exp(-x * v[3]), x=x) + cumulative_trapezoid(X @ v, x, initial=0)
np.polyval(v, x) + np.polyval([1, 2, 3], v[0])
np.linspace(v[0], v[1], 5)
np.convolve(y, v)[:9] + np.convolve(X @ v, v, "same") + np.convolve(v, y, mode="valid").sum()
np.select([y < -0.5, y < 0.5], [v[0], v[1] * y], v[2])
np.bincount(group, weights=X @ v, minlength=4) + scattered(v)
np.subtract.outer(v, x) + np.logaddexp.reduce(M(v), axis=1) + np.maximum.accumulate(X @ v)
np.full_like(y, v[0]) + np.sinc(X @ v) + np.reciprocal(v[0]) + np.deg2rad(v[1]) + np.fmax(v[2], y) + np.round(v[0])
np.nan_to_num(np.log(v)) + np.heaviside(v, 0.5) + np.mod(v, 0.43) + np.copysign(v, -1) + np.shape(v)[0] + np.ndim(v[0])
special.softmax(M(v), axis=1) + special.log_softmax(v)
special.logsumexp(M(v), axis=1, b=np.exp(v)) + special.logsumexp(M(v), axis=(0, 1))
special.expit(v) + special.logit(special.ndtr(v)) + special.erf(v) + special.log_ndtr(v) + special.softplus(v)
special.gammaln(v[3]) + special.betaln(v[3], 2) + special.digamma(v[3]) + special.polygamma(1, v[3]) + special.xlogy(x, v[3])
special.i0(v) + special.i0e(v) + special.kv(1.5, v[3]) + special.j0(v) + special.huber(1, v)
special.gammainc(v[3], x + 0.1) + special.betainc(v[3], 2 * v[3], 0.3) + special.stdtr(3 + v[3], v[0])
special.factorial(v[3] + x) / 50 + special.comb(v[3] + 5, [1, 2]).sum() + special.multigammaln(v[3] + 2, 3)
special.boxcox(x + 1, v[0]) + special.exprel(v[1]) + special.gammaincinv(2, special.expit(v[0]))
solve_ivp(chase, (0, 3), np.exp(v[:2]), t_eval=x, args=(v[2], v[3]), **tight).y
solve_ivp(lambda t, z: -np.exp(v[:2]) * z[::-1], (1, 0), [1, 2], "RK23", [0.9, v[3] / 2], max_step=0.01, first_step=0.01)["y"]
odeint(lambda z, t, rate: v[0] - rate * z, v[1], x, args=(v[3],), tcrit=[1.0], **tight)
[odeint(chase, [start, 1], [0, v[3]], (v[0], 1), tfirst=True, **tight)[-1, 0] for start in np.linspace(1, 2, 40)]
odeint(lambda z, t: [-1e6 * v[3] * (z[0] - np.cos(t * v[0]) * z[1]), v[1] * z[0] - z[1]], [1, v[2]], x, **tight)
solve_ivp(chase, (0, 3), np.exp(v[:2]), "BDF", x, args=(v[2], v[3]), **tight).y
MultivariateNormal(X @ v, K(v)).logpdf(np.stack([y, x])) + MultivariateNormal(y, pair(v)).logpdf(x)
(x * v[3]) ** (1 + v[2]) + v[0] ** np.arange(9) + 2.0 ** v[1]
recurrence(v)
forward(v)
np.ptp(M(v), axis=1) + np.ediff1d(M(v))[:9] + np.nanmean(np.where(X > 0.5, np.nan, M(v)), axis=0).sum() + np.nansum(v)
np.concatenate([np.correlate(a, b, mode) for a, b in [(y, v), (v, y), (v, y[:8]), (v, v)] for mode in ["valid", "same", "full"]])
np.vander(v) + np.vander(v, 4, increasing=True) + np.cov(M(v), rowvar=False) + np.corrcoef(M(v).T) + np.cov(X @ v, bias=True)
np.cov(X @ v, y, ddof=2) + np.corrcoef(X @ v, y) + np.cov(M(v)[:, 0], y * v[0], rowvar=False)
np.linalg.pinv(M(v)) + np.linalg.pinv(M(v).T).T
np.hstack(np.linalg.lstsq(M(v), y)) + np.hstack(np.linalg.lstsq(X, y * v[0] + v[1], rcond=None))
np.hstack(np.linalg.lstsq(M(v).T, v)) + np.linalg.lstsq(X[:, [0, 0, 1]], np.outer(y, v))[0].sum()
linalg.expm(A(v) / 4).sum(axis=0) + linalg.expm(np.array([[-1, 1], [v[3], -v[3]]]) * 300)[0, 1] + linalg.expm(0 * K(v))[0]
[np.log(linalg.expm(np.array([[-v[3], v[3]], [0, -40.0]]) * t).sum(axis=1)) for t in x]
stats.multivariate_t(X @ v, K(v), df=2 + v[3]).logpdf(B) + stats.multivariate_t.logpdf(y, x, K(v), np.inf)
stats.wishart.logpdf(K(v), 9 + v[3], K(v / 2)) + stats.invwishart(12, K(v)).logpdf(np.moveaxis(pair(v / 3), 0, -1))
[Weibull(v[3], np.exp(v[0])).mean(), Weibull(v[3], 2).median(), Beta(v[3], 2).std(), Poisson(v[3]).var(), Normal(v[0], v[3]).quantile(0.9)]
(v[0] + v[1] * Gamma(1 + v[3], 2)).quantile([0.1, 0.8]) + (v[0] - 2 * Beta(2, v[3])).mean() + (v[1] * Exponential(v[3])).var()
stats.gamma.ppf(special.expit(v), 1 + v[3], scale=np.exp(v[0])) + stats.beta(v[3], 2, v[0], np.exp(v)).mean() + stats.chi2(v[3], 0, 2).std()

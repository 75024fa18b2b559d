# Sums over rows that repeat, wholly or in part. The checker's own weights differ in every row, so each line sums for itself.
g = np.random.default_rng(1)
site, year, flag = g.integers(0, 4, 300), g.integers(0, 3, 300), g.random(300) < 0.5
count, amount = g.poisson(1.5, 300), g.gamma(2, 1, 300)

def branching(v):
    total = 0.0
    for i in range(300):
        if count[i] > v[0] + 1:
            total += np.exp(v[site[i]]) * count[i]
        else:
            total -= v[3] ** 2
    return total

def running(v):
    total = 0.0
    for i in range(300):
        total += np.sin(total) / 50 + v[site[i]] / 9
    return total

def timed(v):
    total = 0.0
    for i in range(300):
        total += np.log1p(np.exp(v[site[i]])) * i / 300
    return total

def stored(v):
    terms = np.zeros(300)
    for i in range(300):
        terms[i] = v[site[i]] * count[i]
    return terms

# ----
Poisson(np.exp(v[site] + v[year] * flag)).logpdf(count).sum()
OrderedLogistic(v[site], np.cumsum(np.exp(v[:3]))).logpdf(np.minimum(count, 3)).sum()
[np.sum(v[site] * flag), np.mean(v[year] ** 2), np.max(v[site] * count), np.prod(1 + v[site] / 99)]
Gamma(np.exp(v[site]), np.exp(v[year])).logpdf(amount).sum()
Beta(np.exp(v[site]), np.exp(v[year] / 2)).logpdf(amount / 99).sum() + np.sum(np.arctan(v[site]) * np.arctan(v[year]) * amount)
np.sum(np.where(v[site] > 0, np.log1p(np.log(v[site]) ** 2) * amount, 1))
np.sum(np.where(v[site] > 0, np.log(v[site]), 1))
Censored(Gamma(v[3], np.exp(v[site])), hi=1).logpdf(np.minimum(amount, 1)).sum()
[branching(v), running(v), timed(v)]
stored(v)

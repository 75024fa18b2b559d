# %% summaries
print(running_mean([[2, 4, 9], [0, 0, 3]], axis=1), running_mean([[2, 4], [0, 0]], axis=0), running_var([2, 4, 9], ddof=1))
print(ranks([30, 10, 30]), pearson([1, 2, 3], [1, 3, 2]), spearman([1, 2, 3], [1, 10, 1000]), autocorrelation([1, 3, 2], 2))
F, f = ecdf([3, 1, 3, 7]), kde([0], bandwidth=2)
print(F, F(3), F([0, 9]), F.x, F.y)
print(f, np.allclose(f.y, Normal(0, 2).pdf(f.x)))
#> [[2. 3. 5.]
#>  [0. 0. 1.]] [[2. 4.]
#>  [1. 2.]] [nan  2. 13.]
#> [2.5 1.  2.5] 0.5 1.0 [ 1.  -0.5  0. ]
#> <ecdf of 4 values: call it, or plot its .x and .y> 0.75 [0. 1.] [1. 3. 7.] [0.25 0.75 1.  ]
#> <kde of 1 value, bandwidth 2: call it, or plot its .x and .y> True

# %% the coefficients and errors are R's
t = read_csv("penguins.csv").dropna("body_mass_g")
line = linear_fit(t["flipper_length_mm"], t["body_mass_g"])
print(line.coef, line.se, line.df, round(line.predict(200), 2))
print(np.round(line.band(200), 1), np.round(line.band([200], individual=True), 1).T)
line
#> [-5780.83135808    49.68556641] [305.81450366   1.51840386] 340 4156.28
#> [4114.3 4198.3] [[3379.6 4933. ]]
#> term           coef       se       low      high     p_value
#> intercept  -5780.83  305.815  -6382.36  -5179.30   5.587e-55
#> X             49.69    1.518     46.70     52.67  4.371e-107
#> [342 rows, residual sd 394.28, R² 0.75899; 95% intervals]

# %% several predictors are matched by name
t = read_csv("penguins.csv").dropna()
line = linear_fit(t[["flipper_length_mm", "bill_depth_mm"]], t["body_mass_g"])
print(np.allclose(line.predict(t), line.fitted), round(line.predict([200, 17])), line.interval().shape)
print(linear_fit([1, 2, 3], [2, 4, 6], intercept=False).coef)
line.summary(0.5)
#> True 4154 (3, 2)
#> [2.]
#> term                   coef       se       low      high    p_value
#> intercept          -6537.60  545.348  -6905.84  -6169.36  9.853e-28
#> flipper_length_mm     51.77    1.884     50.50     53.04  2.595e-87
#> bill_depth_mm         19.88   13.407     10.83     28.93     0.1391

# %% bootstrap
x = np.arange(100.0)
g = np.random.default_rng(1)
boot = bootstrap(x, rng=g)
# A standard deviation of 2000 draws has a relative error of 1.6%.
print(boot.estimate, abs(boot.se / (x.std() / 10) - 1) < 5 * 0.016, boot.draws.shape)
print(bootstrap((x, x + 1), lambda a, b: round(b.mean() - a.mean(), 9), paired=True).interval())
print(bootstrap((x, x), lambda a, b: b.mean() - a.mean(), paired=False).se > 1)
bootstrap(Table(x=x, y=1 + 2 * x), lambda t: linear_fit(t["x"], t["y"]).coef.round(9), repeats=20)
#> 49.5 True (2000,)
#> (1.0, 1.0)
#> True
#> estimate  se  low  high
#>        1   0    1     1
#>        2   0    2     2
#> [20 resamples; 95% percentile interval]

# %% tests
print(permutation_test([12, 15, 17, 20], [9, 10, 11, 8]))
print(permutation_test([1, 2, 3, 4], [1, 2, 3, 5], spearman, shuffle="pairing", alternative="greater"))
print(ks_test([0.1, 0.2, 0.9], Uniform(0, 1)), ks_test([0.1, 0.2, 0.9], lambda x: x if x > 0 else 0).p_value)
print(ks_test([1, 2, 3], [4, 5, 6]))
print(chi_squared_test([2, 8], [0.5, 0.5]), correlation_test([1, 2, 3, 4], [1, 3, 2, 4], "spearman"), sep="\n")
statistic, p = test = chi_squared_test(read_csv("penguins.csv").dropna().crosstab("species", "sex"))
round(statistic, 6), round(p, 4), test.df, test.expected.shape
#> Permutation test of all 70 arrangements: statistic 6.5, p-value 0.028571
#> Permutation test of all 24 arrangements: statistic 1, p-value 0.041667
#> Kolmogorov-Smirnov test: statistic 0.46667, p-value 0.41511 0.4151111111111112
#> Kolmogorov-Smirnov test: statistic 1, p-value 0.1
#> Chi-squared test of fit: statistic 3.6, p-value 0.05778, 1 degree of freedom
#> Correlation test: statistic 0.8, p-value 0.2, 2 degrees of freedom
#> (0.048607, 0.976, 2, (3, 2))

# %% a missing value is never a quiet NaN
x, y = [1, 2, np.nan, 4, 5], [2, 1, 4, 8, 30]
for mistake in [
    lambda: linear_fit(x, y),
    lambda: pearson(y, x),
    lambda: ks_test(x, y),
    lambda: permutation_test(x, y),
    lambda: bootstrap(x),
    lambda: kde(x),
    lambda: running_mean(x),
    lambda: running_mean([y, y]),
    lambda: bootstrap((y, y), pearson),
    lambda: permutation_test(y, y, pearson),
    lambda: ks_test(y, Poisson(3)),
    lambda: linear_fit([y, y], y),
    lambda: linear_fit(y, y).interval(95),
]:
    try:
        mistake()
    except ValueError as error:
        print(error)
#> `X` has missing values (NaN): 1 of 5, the first at index 2
#> `y` has missing values (NaN): 1 of 5, the first at index 2
#> `x` has missing values (NaN): 1 of 5, the first at index 2
#> `x` has missing values (NaN): 1 of 5, the first at index 2
#> `statistic` gives NaN for the data
#> `x` has missing values (NaN): 1 of 5, the first at index 2
#> `x` has missing values (NaN): 1 of 5, the first at index 2
#> `x` has the shape (2, 5), so it needs an `axis`
#> the samples in `data` have the same length, so they could be pairs or separate groups
#> `statistic` depends on which `y` goes with which `x`, so these are not two separate groups
#> this test needs a continuous distribution, and Poisson(rate=3) is discrete
#> `X` has 2 rows and `y` has 5 values
#> `level` must lie between 0 and 1, not 95

# %% a statistic whose shape follows the sample's
from scipy import stats
stats.bootstrap(([2, 3, 5, 7],), lambda x: x, n_resamples=9)
#> 2:7: ValueError: the result of `statistic` must have one shape, whatever the sample and its size

# %% after finishers
# R's values, from core/stats/testdata/checks.csv.
assert (len(entries), len(lifts)) == (1960, 1897)
check_close(lifts["total_kg"].mean(), 539.681338956)
check_close(entries["bodyweight_kg"].std(ddof=1), 25.5342374345)
# %% after class-means
assert np.all(np.diff(men.groupby("weight_class").mean("total_kg")["total_kg"]) > 0)
# %% after slopes
check_close(everyone.coef, [39.9342140788, 1.91669732924])
check_close(everyone.se, [3.58263542265, 0.0418581503787])
for sex, rows in squats.groupby("sex"):
    assert linear_fit(rows["bodyweight_kg"], rows["squat_kg"]).coef[1] < everyone.coef[1]
# %% after line-or-mean {"bodyweight (kg)": "55"}
assert line.predict(weight) > near["total_kg"].mean() + 40
# %% after bootstrap
assert set(women_2023["year"]) == {2023} and low < np.median(totals) < high
# %% after permutation
assert test.p_value == 2 / 10_000 and test.statistic > 1.3 * np.abs(test.draws).max()

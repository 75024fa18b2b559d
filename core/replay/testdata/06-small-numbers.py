# %% after shortest
assert len(counties) == 5000
for end in [ranked.head(10), ranked.tail(10)]:
    assert np.median(end["population"]) < 300
# %% after funnel-limits-drawn
check_draws(z, Normal(0, 1))
# %% after census-extremes
assert len(census) == 20_001 and len(extreme) == 30
assert np.median(extreme["people"]) < 100 and np.median(census["people"]) == 1235
assert np.mean((500 < census["people"]) & (census["people"] < 4000)) > 0.95
# %% after census-spread
spread = census.groupby("size").std("rate")["rate"]
assert spread[0] > 30 and np.all(np.abs(spread[2:] - 8) < 1)

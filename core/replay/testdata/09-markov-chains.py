# %% after forgetting
check_close(weather.stationary(), np.array([21, 13, 12]) / 46)
assert np.all(np.abs(forecast[7] - weather.stationary()) < 0.005)
# %% after seller
check_close(town.long_run_reward(), 51 / 13)
check_close(town.P[0, 1], 4 / 7)
# %% after running-rewards {"steps": "100000"}
for graph in graphs:
    # Batches of 500 steps are as good as independent, so they give the standard error.
    batches = graph.path_rewards(graph.path(100_000)).reshape(200, 500).mean(axis=1)
    check_estimate(batches.mean(), graph.long_run_reward(), 1.1 * batches.std() / math.sqrt(200))
assert len({graph.long_run_reward() for graph in graphs}) == 10
# %% after gambler
check_close(gambler.stationary(1), [0.75, 0, 0, 0, 0.25])

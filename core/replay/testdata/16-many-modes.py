# %% after stuck
assert rhat(chains) > 1.5 and (chains[:2] < 0).all() and (chains[2:] > 0).all()

# %% after tempering
left = (tempered.chains() < 0).astype(float)
check_estimate(left.mean(), 0.3, mcse_mean(left))

# %% after highest
assert truth.pdf(-6) > truth.pdf(6)
check_close(np.abs(tops), np.full(20, 6.0), 1e-3)

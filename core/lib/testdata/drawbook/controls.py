# %% Controls return their defaults until they are set
print(slider("n", 10, 100_000, value=1000, log=True), slider("p", 0, 1, step=0.1), slider("k", 2, 9), toggle("on", value=True))
print(choice("coin", {"fair": 0.5, "bent": 0.8}, value="bent"), choice("size", [10, 100]), buttons("stone", ["white", "black"]))
# %%
slider("n", 0, 100, log=True)
# %%
slider("n", 1, 10, value=11)
# %%
choice("coin", ["fair", "bent"], value="fiar")
# %%
for i in range(2):
    slider("n", 1, 10)
# %% Checks say what is off
check_close([1, 2, 3], [1, 2, -3])
# %%
check_close(np.zeros((2, 2)), [0, 0], name="the row sums")
# %%
check_close(2**70 + 1, 2**70)
# %%
check_close(np.array(["H", "T"]), ["H", "T"])
check_close(1e-17, 0)
check_close([math.inf, math.nan], [math.inf, math.nan])
check_close(1e-30, 1e-20)
# %%
check_estimate(78.6, math.pi / 4, error=0.004)
# %%
check_draws(rng.normal(0, 2**0.5, 100_000), Normal(0, 1))

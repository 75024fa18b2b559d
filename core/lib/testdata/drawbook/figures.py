# %%
# With bins, the heights and edges are np.histogram's.
x = np.random.default_rng(1).normal(size=500)
for options in [{"bins": 7}, {"bins": "auto"}, {"bins": [-1, 0, 0.5]}, {"bins": 4, "range": (0, 1), "density": True}]:
    heights, edges, _ = plt.hist(x, **options)
    expected, expected_edges = np.histogram(x, **options)
    print(np.array_equal(heights, expected), np.array_equal(edges, expected_edges))
plt.close()
# %%
# Without bins, counts get a bar each, and a density has area 1.
heights, edges, _ = plt.hist([1, 1, 2, 4])
print(heights, edges)
heights, edges, _ = plt.hist(np.arange(365))
print(set(heights.tolist()), edges[0], edges[-1])
heights, edges, _ = plt.hist(rng.exponential(size=5000), density=True)
print(round((heights * np.diff(edges)).sum(), 12))
plt.close()
# %%
# These agree with Matplotlib 3.11.
a, b = [1, 2, 2, 5], [2, 4]
for options in [{}, {"stacked": True}, {"stacked": True, "density": True}, {"cumulative": True, "density": True}, {"cumulative": -1}]:
    print(plt.hist([a, b], bins=[0, 2, 3, 6], **options)[0].round(4).tolist())
print(plt.hist2d([0, 1, 2, 2], [0, 0, 3, 1], bins=[2, 3], weights=[1, 2, 3, 4])[0].tolist())
plt.close()
# %%
plt.hist([1, 2, 2, math.nan, math.inf])
# %%
print("before")
plt.semilogy([1, 0, -2, None, 10])
plt.show()
print("between")
line, = plt.plot({"a": 1, "b": 3}.keys(), {"a": 1, "b": 3}.values(), "ro--")
plt.legend([line], [r"$\mu_1$"])
print(line.get_color(), plt.ylim())
# %%
fig, axes = plt.subplots(2, 3, sharex="col")
(a, b, c), _ = axes
a.plot([0, 10], [0, 1])
print(axes.shape, len(axes.ravel()), axes[0, 2] is c, axes[:, 1][0] is b, axes[1][0].get_xlim(), b.get_xlim())
plt.close()
# %%
plt.style.use("ggplot")
plt.bar([1], [2], hatch="//")
plt.gca().spines["top"].set_visible(False)
# %%
plt.hist([1, 2], bin=3)
# %%
plt.plot([1, 2, 3], [1, 2])
# %%
plt.plot([1, 2, 3], np.zeros((2, 3)))
# %%
plt.plot([1, 2], [1, 2], "mean")
# %%
plt.plot([1, 2], color="bleu")
# %%
plt.plot(np.zeros((2, 100_000)))
# %%
plt.hist([1, 2], bins=10**9)
# %%
fig, axes = plt.subplots(2)
axes.plot([1, 2])
# %%
plt.gca().title("mean")
# %%
plt.contour([1, 2, 3], [1, 2], np.zeros((3, 2)))
# %%
plt.colorbar()
# %%
plt.graph([[0.5, 0.5], [1, 0]], ["sun", "rain"], path=["sun", "snow"])
# %%
plt.pie([1, 2])

# %% histogram
x = rng.normal(size=5000)
plt.hist(x, density=True, label="draws")
grid = np.linspace(-4, 4, 200)
plt.plot(grid, np.exp(-grid**2 / 2) / np.sqrt(2 * np.pi), label=r"$\mathcal{N}(\mu=0, \sigma^2=1)$")
plt.axvline(x.mean(), linestyle="--")
plt.title("Five thousand normal draws")
plt.xlabel("$x$")
plt.ylabel("density")
# %% counts
plt.hist(rng.poisson(4.5, size=1000))
# %% overlapping
plt.hist(rng.normal(size=2000), label="control")
plt.hist(rng.normal(1.5, size=2000), label="treated")
plt.hist(rng.exponential(size=2000), histtype="step", label="waiting")
# %% running means
n = np.arange(1, 100_001)
for i in range(3):
    plt.plot(n, rng.poisson(4.5, size=n.size).cumsum() / n, label=f"run {i + 1}")
plt.axhline(4.5, color="k", linestyle=":")
plt.xscale("log")
plt.xlabel("draws so far")
plt.ylabel(r"$\bar{X}_n$")
# %% many walks
plt.plot(rng.normal(size=(1000, 150)).cumsum(axis=0), color="C0", alpha=0.15)
k = np.arange(1000)
plt.plot(k, 2 * np.sqrt(k), "k--", label=r"$\pm 2\sqrt{k}$")
plt.plot(k, -2 * np.sqrt(k), "k--")
# %% coloured walks
plt.plot(rng.normal(size=(500, 40)).cumsum(axis=0))
# %% long walk
plt.plot(rng.normal(size=1_000_000).cumsum())
# %% brownian
x, y = rng.normal(size=(2, 200_000)).cumsum(axis=1)
plt.plot(x, y)
plt.plot(0, 0, "o", x[-1], y[-1], "s")
plt.axis("equal")
# %% scatter
for shift, marker in enumerate("o^x"):
    x = rng.normal(2 * shift, size=60)
    plt.scatter(x, x + rng.normal(size=60), marker=marker, label=f"group {shift}")
plt.annotate("the origin", (0, 0), (-1, 5), arrowprops={})
plt.text(4, -2, "a note in the corner")
# %% cloud
x = rng.normal(size=300_000)
plt.scatter(x, x**2 + rng.normal(size=x.size))
# %% darts
x, y = rng.uniform(-1, 1, size=(2, 3000))
plt.scatter(x, y, c=np.where(x**2 + y**2 < 1, "C0", "C1"))
plt.gca().add_patch(plt.Circle((0, 0), 1, fill=False))
plt.axis("equal")
# %% by value
x, y = rng.normal(size=(2, 400))
plt.scatter(x, y, s=20 + 30 * y**2, c=x * y)
plt.colorbar(label="$xy$")
# %% tails
k = np.linspace(1, 8, 50)
plt.semilogy(k, 1 / k**2, label="Chebyshev")
plt.semilogy(k, np.exp(-k**2 / 2), label="normal")
plt.step(np.arange(1, 9), [0.3, 0.05, 0.004, 3e-4, 2e-5, 0, 0, np.nan], where="post", label="counts")
# %% bars
names = ["47 kg women", "52 kg women", "57 kg women", "63 kg women", "74 kg men", "83 kg men", "120+ kg men"]
plt.bar(names, [310, 340, 372, 395, 610, 655, 840], yerr=25, capsize=4)
plt.ylabel("mean total (kg)")
# %% panels
fig, axes = plt.subplots(2, 3)
a, b, c, d, e, f = axes.flat
a.stem([0.05, 0.25, 0.4, 0.25, 0.05])
b.errorbar([1, 2, 3], [2.1, 3.9, 6.2], yerr=[0.5, 0.3, 0.8], fmt="o-", capsize=3)
c.barh(["sun", "cloud", "rain"], [0.5, 0.3, -0.2])
x = np.linspace(0, 6, 100)
d.plot(x, np.sin(x))
d.fill_between(x, np.sin(x) - 0.3, np.sin(x) + 0.3)
e.ecdf(rng.normal(size=40))
f.boxplot([rng.normal(size=99), rng.exponential(size=99)], tick_labels=["normal", "waits"])
for ax, title in zip(axes.flat, ["stem", "errorbar", "barh", "a band around a line, with a long title", "ecdf", "boxplot"]):
    ax.set_title(title)
fig.suptitle("Six kinds of mark")
# %% stacked panels
fig, (top, bottom) = plt.subplots(2, sharex=True)
top.plot(rng.normal(size=(2000, 3)), alpha=0.6)
bottom.plot(1e6 * rng.normal(size=2000).cumsum())
bottom.axvspan(0, 500, label="warm-up")
bottom.twinx().plot([0, 2000], [0, 1e-5])
# %% contours
x, y = np.meshgrid(np.linspace(-3, 3, 80), np.linspace(-3, 3, 80))
z = np.exp(-(x**2 - 1.2 * x * y + y**2)) + 0.5 * np.exp(-2 * ((x + 1.5)**2 + (y - 1.5)**2))
fig, (left, right) = plt.subplots(1, 2)
left.contour(x, y, z)
fig.colorbar(right.contourf(x, y, z))
# %% images
fig, (left, right) = plt.subplots(1, 2)
left.imshow(np.arange(20).reshape(4, 5), cmap="Blues")
x = rng.normal(size=50_000)
right.hist2d(x, x + rng.normal(size=x.size), bins=60)
plt.colorbar()
# %% joint
sex = rng.choice(["women", "men"], size=600)
weight = rng.normal(np.where(sex == "men", 88, 64), 11)
plt.joint(weight, 4 * weight + np.where(sex == "men", 260, 120) + rng.normal(0, 55, size=600), by=sex, xlabel="body weight (kg)", ylabel="total (kg)")
# %% radar
lifts = ["squat", "bench press", "deadlift", "age", "body weight"]
plt.radar(lifts, [[2.4, 1.6, 2.7, 1.1, 0.9], [2.0, 1.3, 2.1, 1.8, 2.2]], label=["light", "heavy"])
# %% graph
plt.graph([[0.7, 0.2, 0.1], [0.3, 0.4, 0.3], [0.2, 0.45, 0.35]], ["sunny", "cloudy", "rainy"])
# %% small graphs
fig, (left, right) = plt.subplots(1, 2)
left.graph([[0.8, 0.2], [0.4, 0.6]], ["on", "off"])
right.graph(rng.random((6, 6)) * (rng.random((6, 6)) < 0.4), current=2)
# %% bad data
fig, (a, b, c, d) = plt.subplots(1, 4)
a.plot([])
b.hist([0.3] * 10 + [np.nan])
c.plot([1, np.inf, 2, 3, np.nan, 1])
d.plot([-1e308, 1e308])
# %% filling
plt.hist(rng.exponential(size=3000), density=True, animate=True)
x = np.linspace(0, 8, 100)
plt.plot(x, np.exp(-x))
plt.animate("draw", {"x": np.arange(3000)})
# %% walker
plt.graph([[0.5, 0.5, 0], [0.2, 0.3, 0.5], [1, 0, 0]], ["sunny", "cloudy", "rainy"], path=[0, 0, 1, 2, 0, 1, 1, 2, 0, 1])
# %% laws
fig, axes = plt.subplots(2, 2)
for ax, law in zip(axes.flat, [Gamma(2.5, 1), Poisson(4.5), Cauchy(0, 1)]):
    ax.distribution(law, law.sample(2000))
axes[1, 1].distribution(Beta(0.5, 0.5))
# %% samplers
plt.samplers(lambda x, y: -x**2 / 8 - 2 * (y - x**2 / 4)**2, ["metropolis", "hmc"], steps=200)
# %% unequal panels
fig, (wide, narrow) = plt.subplots(1, 2, width_ratios=[2, 1], sharey=True)
x = rng.normal(size=300)
wide.plot(x)
narrow.hist(x, orientation="horizontal")
wide.set(xlabel="draw", ylabel="value")
narrow.set_xlabel("count")

# %% pie and ring
fig, (left, right) = plt.subplots(1, 2)
left.pie([42, 10, 4, 44], labels=["A", "B", "AB", "O"], autopct="%.0f%%", startangle=90, explode=[0, 0, 0.15, 0])
right.pie([1, 3], autopct=lambda share: f"{share:g}", counterclock=False, wedgeprops={"width": 0.5})
right.legend(["heads", "tails"])

# %% bars coloured and labelled one by one
from fractions import Fraction
fig, (left, right) = plt.subplots(1, 2)
_, edges, bars = left.hist([1, 2, 2, 3, 3, 3, 4, 4, 5], bins=range(1, 7), align="left")
for bar in bars[3:]:
    bar.set_facecolor("red")
right.bar_label(right.barh(["H", "T"], [Fraction(2, 3), Fraction(-1, 3)], color=["C0", "C1"], label=["won", "lost"]), fmt="{:.2f}")

# %% panels that span cells
x = rng.normal(size=400)
fig = plt.figure()
grid = fig.add_gridspec(2, 3)
fig.add_subplot(grid[0, :2]).violinplot([x, 2 * x], showmedians=True)
fig.add_subplot(grid[:, 2]).boxplot([x, x + 1], positions=[0, 2], showmeans=True)
fig.add_subplot(grid[1, 0], xlim=(0, 12)).eventplot(rng.exponential(size=(2, 10)).cumsum(axis=1))
fig.add_subplot(2, 3, 5).stairs(*np.histogram(x))
fig.supxlabel("value")

# %% pictures and listed colours
from matplotlib.colors import ListedColormap
fig, (left, right) = plt.subplots(1, 2)
left.imshow([[[255, 0, 0], [0, 255, 0]], [[0, 0, 255], [255, 255, 255]]])
right.imshow([[0, 1, 2], [2, 0, 1]], cmap=ListedColormap(["white", "navy", "gold"]))

# %% shapes, arrows and hollow dots
from matplotlib.patches import Ellipse, Patch
ax = plt.axes(aspect="equal")
ax.add_patch(Ellipse((0, 0), 4, 1, angle=30, fill=False))
ax.add_patch(plt.Polygon([(2, -1), (3, -1), (2, 0)]))
ax.arrow(0, 0, 1, 1.5)
ax.annotate("", (-2, -1.5), (1, -1.5), arrowprops={"arrowstyle": "<->"})
ax.plot([-2, -1], [1, 1], "o", mfc="white", mec="red")
ax.legend(handles=[Patch(color="C0", label="event")])

# %% surface
x, y = np.meshgrid(np.linspace(-3, 3, 60), np.linspace(-3, 3, 60))
z = np.exp(-(x**2 - x * y + y**2) / 2)
ax = plt.figure().add_subplot(projection="3d")
ax.plot_surface(x, y, z, cmap="viridis")
ax.contour(x, y, z, offset=-0.5)
ax.set(xlabel="x", ylabel="y", zlabel="density")

# %% wireframe, blocks and dots in space
fig, (left, right) = plt.subplots(1, 2, subplot_kw={"projection": "3d"})
x, y = np.meshgrid(np.linspace(-2, 2, 12), np.linspace(-2, 2, 12))
left.plot_wireframe(x, y, x * y)
left.scatter(*rng.normal(size=(3, 40)), label="draws")
right.bar3d([0, 1, 0, 1], [0, 0, 1, 1], 0, 0.8, 0.8, [3, 1, 2, 4])
right.plot([0, 2], [0, 2], [0, 5], "--")

# %% polar
ax = plt.subplot(projection="polar")
ax.hist(rng.normal(1, 0.7, 300), bins=16)
ax.plot(np.linspace(0, 2 * np.pi, 100), np.linspace(0, 40, 100), label="spiral")

# %% arrows and hexagons
fig, (left, right) = plt.subplots(1, 2)
x, y = np.meshgrid(np.linspace(-2, 2, 10), np.linspace(-2, 2, 10))
left.quiver(x, y, -y, x, np.hypot(x, y))
right.hexbin(*rng.normal(size=(2, 3000)), gridsize=14)
right.xaxis.set_major_locator(plt.MultipleLocator(2))
right.yaxis.set_major_formatter("{x:.1f} m")

# %% seaborn's bars and boxes
import seaborn as sns
data = {"day": np.repeat(["Mon", "Tue", "Wed"], 40), "shift": ["early", "late"] * 60, "wait": rng.gamma(3, size=120)}
fig, (left, right) = plt.subplots(1, 2)
sns.barplot(data, x="day", y="wait", hue="shift", capsize=0.2, ax=left)
sns.boxplot(data, x="wait", y="day", hue="shift", ax=right)

# %% seaborn's heat map
import seaborn as sns
sns.heatmap(np.corrcoef(rng.normal(size=(4, 8))), annot=True, center=0, xticklabels=list("abcd"))

# %% seaborn's pairs
import seaborn as sns
x = rng.normal(size=80)
sns.pairplot({"x": x, "y": x + rng.normal(size=80), "z": rng.exponential(size=80)})
# %% streamlines
x, y = np.meshgrid(np.linspace(-3, 3, 30), np.linspace(-2, 2, 30))
plt.streamplot(x, y, y, -np.sin(x) - 0.3 * y, density=0.6, color=np.hypot(x, y))
# %% second x axis, and symlog
plt.plot([0, 50, 100], [-1e4, 1, 300])
plt.yscale("symlog")
upper = plt.twiny()
upper.plot([32, 212], [0, 1e5])
upper.set_xlabel("Fahrenheit")
upper.text(100, -100, "upright", rotation=90)
# %% white insides
plt.bar([1, 2], [3, 1], color=["white", "C0"], edgecolor="k")
plt.boxplot(rng.normal(size=50), notch=True, positions=[3], patch_artist=True)["boxes"][0].set_facecolor("white")
plt.scatter([4], [2], c="w", edgecolors="r")
plt.fill_between([4, 5], [1, 1], facecolor="none", edgecolor="g")
# %% contours on an image
z = np.outer(np.linspace(-1, 1, 8), np.linspace(0, 1, 8))
plt.imshow(z, extent=(0, 2, 0, 1))
plt.contour(z, [-0.3, 0.3], extent=(0, 2, 0, 1), origin="upper", colors="w")
# %% broad intervals
plt.vlines([0, 1], [0.2, 0.5], [0.21, 0.8], lw=12)
# %% annotations made for a wide figure
plt.plot([0, 100], [0.2, 0.2])
plt.xscale("log")
plt.xlim(1, 100)
plt.ylim(0, 1)
plt.text(1.2, 0.8, "the chance of an alarm, given a fire:")
plt.text(4, 0.8, "$p = $0.9", color="C3")
plt.text(1.2, 0.5, r"$P(F|A) = \frac{P(A|F) P(F)}{P(A|F) P(F) + P(A|F^c) P(F^c)}$ in theory", fontsize=15)
plt.subplots_adjust(left=0, right=2, bottom=0, top=0.8)

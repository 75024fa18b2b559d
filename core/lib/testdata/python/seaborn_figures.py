# %% histograms have seaborn's bins and norms
import matplotlib.pyplot as plt
import seaborn as sns
r = np.random.default_rng(0)
d = dict(x=r.normal(size=24).round(2), y=r.gamma(2, size=24).round(2), g=list("bab") * 8, h=[2, 1] * 12, k=[1, 3, 7] * 8)
def show(ax):
    """Weighted sums of what is drawn, which change with any value or its place."""
    digest = lambda values: round(float(np.ravel(values) @ np.cos(np.arange(np.size(values)))), 7) + 0.0
    bars = [[(p.get_x(), p.get_y(), p.get_width(), p.get_height()) for p in c] for c in ax.containers]
    lines = [line.get_xydata()[1:] for line in ax.lines if len(line.get_xydata()) > 2]
    print(repr(ax.get_title()), repr(ax.get_xlabel()), repr(ax.get_ylabel()), [digest(part) for part in bars + lines if len(part)])
def check(ax, limits=False):
    show(ax)
    if limits:
        print([round(float(end), 7) + 0.0 for end in ax.axis()])
    plt.close()
for options in [{}, dict(binwidth=0.7), dict(binwidth=0.4, binrange=(-1, 1), stat="density"), dict(bins=[-3, 0, 1, 3], stat="frequency"),
                dict(hue="g", multiple="stack"), dict(hue="g", multiple="fill"), dict(hue="h", stat="percent", common_norm=False),
                dict(hue="g", multiple="dodge", shrink=0.8, stat="frequency", cumulative=True), dict(hue="k", common_bins=False),
                dict(weights="y", bins=4, hue="g", stat="probability"), dict(hue="g", hue_order=["a", "b"], stat="density")]:
    check(sns.histplot(d, x="x", **options), True)
check(sns.histplot(d, y="g", hue="h"))
check(sns.histplot(d, x="k", discrete=True))
check(sns.histplot(d, x="y", log_scale=True))
check(sns.histplot([1.0, math.nan, 2.5, 2.0, 7.0]))
check(sns.ecdfplot(d, x="x", hue="g", complementary=True), True)
check(sns.ecdfplot(d, x="y", weights="k", stat="count"), True)
#> '' 'x' 'Count' [-4.5360688]
#> [-2.515, 1.555, 0.0, 7.35]
#> '' 'x' 'Count' [-0.5442321]
#> [-2.515, 1.555, 0.0, 10.5]
#> '' 'x' 'Density' [-0.9537207]
#> [-1.1, 1.1, 0.0, 0.7291667]
#> '' 'x' 'Frequency' [-3.3640242]
#> [-3.3, 3.3, 0.0, 8.4]
#> '' 'x' 'Count' [-4.1534451, -4.8938157]
#> [-2.515, 1.555, 0.0, 7.35]
#> '' 'x' 'Count' [-2.0666257, -2.2630814]
#> [-2.33, 1.37, 0.0, 1.0]
#> '' 'x' 'Percent' [-3.9924507, -23.7627846]
#> [-2.515, 1.555, 0.0, 43.75]
#> '' 'x' 'Frequency' [-2.2061504, -2.0289962]
#> [-2.4471667, 1.4871667, 0.0, 11.2]
#> '' 'x' 'Count' [-2.3832712, -4.0607676, -2.101]
#> [-2.515, 1.555, 0.0, 4.2]
#> '' 'x' 'Probability' [-1.107022, -1.2085702]
#> [-2.515, 1.555, 0.0, 0.3057628]
#> '' 'x' 'Density' [-1.611959, -1.7595749]
#> [-2.515, 1.555, 0.0, 0.3547297]
#> '' 'Count' 'g' [0.1470962, 0.1470962]
#> '' 'k' 'Count' [-7.2712599]
#> '' 'y' 'Count' [-8.1123245]
#> '' '' 'Count' [-5.244079]
#> '' 'x' 'Proportion' [0.5648175, -2.106708]
#> [-2.515, 1.555, 0.0, 1.0]
#> '' 'y' 'Count' [-44.5159319]
#> [0.263, 5.477, 0.0, 92.4]

# %% categories, estimates and intervals
import matplotlib.pyplot as plt
import seaborn as sns
r = np.random.default_rng(0)
d = dict(x=r.normal(size=24).round(2), y=r.gamma(2, size=24).round(2), g=list("bab") * 8, h=[2, 1] * 12, k=[7, 3, 1, 1] * 6)
def check(ax):
    bars = [(p.get_x(), p.get_width(), p.get_height()) for c in ax.containers if hasattr(c, "patches") for p in c]
    print(np.round(bars, 7).tolist(), [round(float(end), 7) + 0.0 for end in ax.axis()])
    plt.close()
for errorbar in [("ci", 90), "sd", ("se", 2), ("pi", 50), None]:
    check(sns.barplot(d, x="g", y="x", hue="h", errorbar=errorbar, seed=1))
check(sns.barplot(d, x="y", y="g", estimator="median", seed=2))
check(sns.barplot(d, x="k", y="y", order=[7, 1], estimator=max, errorbar=None))
check(sns.countplot(d, x="g", hue="h", stat="percent"))
check(sns.countplot(d, y="k"))
check(sns.lineplot(d, x="k", y="y", hue="g", seed=1))
check(sns.lineplot(d, x="k", y="y", errorbar="sd"))
check(sns.regplot(d, x="x", y="y", seed=1, n_boot=200, scatter=False))
check(sns.regplot(d, x="x", y="y", order=2, seed=3, n_boot=200, ci=99, scatter=False))
check(sns.boxplot(d, x="g", y="y", hue="h", showfliers=False))
check(sns.boxplot(d, x="y", whis=(10, 90), showfliers=False))
check(sns.pointplot(d, x="g", y="x", errorbar="se"))
check(sns.scatterplot(d, x="x", y="y", hue="g", style="h", size="k"))
check(sns.heatmap(np.arange(6).reshape(2, 3), annot=True, fmt="d"))
np.random.seed(4)
print([label.get_text() for label in sns.stripplot(d, x="k", y="y").get_xticklabels()], np.random.rand())
plt.close()
print(sns.color_palette("deep", 2), sns.color_palette().as_hex()[:2])
sns.set_theme("talk")
print(plt.rcParams["font.size"], sns.color_palette()[1], plt.rcParams["axes.prop_cycle"].by_key()["color"][2])
#> [[-0.4, 0.4, -0.0125], [0.6, 0.4, 0.41], [0.0, 0.4, -0.24125], [1.0, 0.4, -0.5925]] [-0.5, 1.5, -0.9950031, 1.0661906]
#> [[-0.4, 0.4, -0.0125], [0.6, 0.4, 0.41], [0.0, 0.4, -0.24125], [1.0, 0.4, -0.5925]] [-0.5, 1.5, -1.5190802, 1.211618]
#> [[-0.4, 0.4, -0.0125], [0.6, 0.4, 0.41], [0.0, 0.4, -0.24125], [1.0, 0.4, -0.5925]] [-0.5, 1.5, -1.1642714, 1.1947224]
#> [[-0.4, 0.4, -0.0125], [0.6, 0.4, 0.41], [0.0, 0.4, -0.24125], [1.0, 0.4, -0.5925]] [-0.5, 1.5, -0.928, 1.063]
#> [[-0.4, 0.4, -0.0125], [0.6, 0.4, 0.41], [0.0, 0.4, -0.24125], [1.0, 0.4, -0.5925]] [-0.5, 1.5, -0.642625, 0.460125]
#> [[0.0, 1.695, 0.8], [0.0, 2.23, 0.8]] [0.0, 3.2865, 1.5, -0.5]
#> [[-0.4, 0.8, 5.24], [0.6, 0.8, 5.07]] [-0.5, 1.5, 0.0, 5.502]
#> [[-0.4, 0.4, 33.3333333], [0.6, 0.4, 16.6666667], [0.0, 0.4, 33.3333333], [1.0, 0.4, 16.6666667]] [-0.5, 1.5, 0.0, 35.0]
#> [[0.0, 12.0, 0.8], [0.0, 6.0, 0.8], [0.0, 6.0, 0.8]] [0.0, 12.6, 2.5, -0.5]
#> [] [0.7, 7.3, 0.7005625, 4.6481875]
#> [] [0.7, 7.3, 0.4531148, 4.2528816]
#> [] [-2.515, 1.555, -1.0801149, 4.6687978]
#> [] [-2.515, 1.555, -0.7131192, 10.3382981]
#> [] [-0.5, 1.5, 0.2715, 5.2985]
#> [] [0.486, 4.534, 0.5, -0.5]
#> [] [-0.5, 1.5, -0.3937954, 0.181266]
#> [] [-2.515, 1.555, 0.263, 5.477]
#> [] [0.0, 3.0, 2.0, 0.0]
#> ['1', '3', '7'] 0.17316542149594816
#> [(0.2980392156862745, 0.4470588235294118, 0.6901960784313725), (0.8666666666666667, 0.5176470588235295, 0.3215686274509804)] ['#1f77b4', '#ff7f0e']
#> 18.0 (0.8666666666666667, 0.5176470588235295, 0.3215686274509804) (0.3333333333333333, 0.6588235294117647, 0.40784313725490196)

# %% densities have seaborn's bandwidths, reach and norms
import matplotlib.pyplot as plt
import seaborn as sns
import warnings
warnings.filterwarnings("ignore")
r = np.random.default_rng(0)
d = dict(x=r.normal(size=24).round(2), y=r.gamma(2, size=24).round(2), g=list("bab") * 8, h=[2, 1] * 12)
def check(*axes):
    digest = lambda values: round(float(np.ravel(values) @ np.cos(np.arange(np.size(values)))), 7) + 0.0
    for ax in axes:
        bars = [digest([p.get_height() for p in c]) for c in ax.containers]
        print(repr(ax.get_title()), bars, [digest(line.get_xydata()) for line in ax.lines], [round(float(end), 7) + 0.0 for end in ax.axis()])
    plt.close()
for options in [{}, dict(bw_adjust=0.5, cut=1), dict(bw_method=0.1, clip=(0, None)), dict(hue="g"), dict(hue="g", common_norm=False),
                dict(hue="h", common_grid=True, cumulative=True), dict(weights="h", hue="g"), dict(hue="g", multiple="stack", fill=False),
                dict(log_scale=True)]:
    check(sns.kdeplot(d, x="y", **options))
check(sns.histplot(d, x="x", hue="g", multiple="stack", kde=True))
check(sns.histplot(d, x="x", stat="probability", cumulative=True, kde=True))
check(sns.distplot(d["y"]))
check(*sns.displot(d, x="x", col="g", row="h", stat="density", kde=True).axes.flat)
check(*sns.displot(d, x="x", col="g", kind="kde").axes.flat)
check(sns.kdeplot(d, x="x", y="y", gridsize=30))
check(sns.violinplot(d, x="g", y="x", hue="h", inner=None))
#> '' [] [-1.0344611] [-2.3289229, 8.0689229, 0.0, 0.2793582]
#> '' [] [-0.0430472] [-0.1689872, 5.9089872, 0.030094, 0.3146159]
#> '' [] [-0.0484863] [-0.2264004, 5.9664004, 0.0, 0.459477]
#> '' [] [-0.8939025, -1.2590313] [-2.8077554, 8.5477554, 0.0, 0.1745364]
#> '' [] [-0.8941186, -1.2590945] [-2.8077554, 8.5477554, 0.0, 0.3505879]
#> '' [] [-1.2870301, -1.2861797] [-2.3289229, 8.0689229, 0.0, 0.5249018]
#> '' [] [-0.8938157, -1.2590536] [-2.8077554, 8.5477554, 0.0, 0.1830975]
#> '' [] [-1.0343457, -1.0348288] [-2.3289229, 8.0689229, 0.0, 0.2662334]
#> '' [] [-0.1789861] [0.1237624, 21.1696034, 0.0, 1.1351897]
#> '' [-3.077248, -5.7489017] [-1.5701525, -2.2903354] [-2.515, 1.555, 0.0, 7.35]
#> '' [-0.9678864] [-1.6544782] [-2.515, 1.555, 0.0, 1.05]
#> '' [0.281289] [-1.0344611] [-2.3289229, 8.0689229, 0.0, 0.3691983]
#> 'h = 1 | g = b' [-0.2614491] [-1.211891] [-2.515, 1.555, 0.0, 0.8549416]
#> 'h = 1 | g = a' [-0.09545] [-1.2145515] [-2.515, 1.555, 0.0, 0.8549416]
#> 'h = 2 | g = b' [-0.1269902] [-1.2171054] [-2.515, 1.555, 0.0, 0.8549416]
#> 'h = 2 | g = a' [-0.1124721] [-1.1896469] [-2.515, 1.555, 0.0, 0.8549416]
#> 'g = b' [] [-2.0462992] [-4.340461, 3.380461, 0.0, 0.2799688]
#> 'g = a' [] [-1.0627622] [-4.340461, 3.380461, 0.0, 0.2799688]
#> '' [] [] [-3.8628462, 2.9028462, -2.1196088, 7.8596088]
#> '' [] [] [-0.5, 1.5, -4.1860588, 3.1560588]

# %% frames and series, with gaps, unused categories and a shuffled index
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns
r = np.random.default_rng(0)
df = pd.DataFrame({"x": r.normal(size=24).round(2), "y": r.gamma(2, size=24).round(2), "g": ["b", "a", None, "c"] * 6, "k": [7, 3, 1] * 8})
df["size"] = pd.cut(df["y"], [0, 1, 2, 50, 99], labels=["small", "mid", "big", "huge"])
df["high"] = df["x"] > 0
df.loc[5, "x"] = np.nan
df = df.sort_values("y").iloc[1:]
def check(ax):
    digest = lambda values: round(float(np.nan_to_num(np.ravel(values)) @ np.cos(np.arange(np.size(values)))), 7) + 0.0
    bars = [digest([(p.get_x(), p.get_width(), p.get_height()) for p in c]) for c in ax.containers if hasattr(c, "patches") and len(c)]
    print(repr(ax.get_xlabel()), repr(ax.get_ylabel()), bars, [round(float(end), 7) + 0.0 for end in ax.axis()])
    plt.close()
check(sns.histplot(df, x="x", hue="g"))
check(sns.histplot(df["x"]))
check(sns.histplot(df[["x", "y"]]))
check(sns.kdeplot(df, x="x", hue="high"))
check(sns.countplot(df, x="size"))
check(sns.countplot(df, x="g", hue="high"))
check(sns.barplot(df, x="size", y="x", errorbar="sd"))
check(sns.barplot(df, x="g", y="high", errorbar=None))
check(sns.barplot(df.groupby("k")["y"].mean()))
check(sns.barplot(x=df["g"].value_counts().index, y=df["g"].value_counts().values))
check(sns.boxplot(df, x="g", y="x", showfliers=False))
check(sns.scatterplot(df, x="x", y="y", hue="size"))
check(sns.lineplot(df.groupby("k")[["x", "y"]].mean()))
check(sns.regplot(df, x="x", y="y", ci=None))
check(sns.heatmap(pd.crosstab(df["g"], df["k"]), annot=True))
check(sns.heatmap(df.corr(numeric_only=True)))
check(sns.barplot([3, 1, 2]))
check(sns.barplot({"b": 3, "a": 1.5}))
check(sns.barplot(df["g"].value_counts(), orient="h"))
check(sns.pointplot(df.groupby("g")["y"].mean()))
check(sns.catplot(df.groupby("g")["y"].mean(), kind="bar").ax)
check(sns.countplot(df["g"]))
check(sns.countplot(df, x="k", hue="g"))
check(sns.barplot(df, x="high", y="y", hue="g", errorbar=None))
check(sns.catplot(df, x="k", hue="g", kind="count").ax)
#> 'x' 'Count' [0.2508948, -0.1554098, -0.6929757] [-2.515, 1.555, 0.0, 3.15]
#> 'x' 'Count' [-3.0955924] [-2.515, 1.555, 0.0, 7.35]
#> '' 'Count' [2.1565963, 0.396089] [-2.7085, 5.6185, 0.0, 8.4]
#> 'x' 'Density' [] [-3.7688872, 2.6112265, 0.0, 0.3938632]
#> 'size' 'count' [-1.0700358] [-0.5, 3.5, 0.0, 12.6]
#> 'g' 'count' [-1.9854175, 0.6102498] [-0.5, 2.5, 0.0, 5.25]
#> 'size' 'x' [1.039074] [-0.5, 3.5, -1.3214571, 0.9464571]
#> 'g' 'high' [0.9344219] [-0.5, 2.5, 0.0, 1.05]
#> 'k' 'y' [0.6000513] [-0.5, 2.5, 0.0, 2.985]
#> 'g' '' [-0.4676824] [-0.5, 2.5, 0.0, 6.3]
#> 'g' 'x' [] [-0.5, 2.5, -0.787, 1.127]
#> 'x' 'y' [] [-2.515, 1.555, 0.2735, 5.4765]
#> 'k' '' [] [0.7, 7.3, -0.3476429, 2.9947857]
#> 'x' 'y' [] [-2.515, 1.555, 0.2735, 5.4765]
#> 'k' 'g' [] [0.0, 3.0, 3.0, 0.0]
#> '' '' [] [0.0, 4.0, 4.0, 0.0]
#> '' '' [-0.2010527] [-0.5, 2.5, 0.0, 3.15]
#> '' '' [-1.9076158] [-0.5, 1.5, 0.0, 3.15]
#> 'count' 'g' [2.8670756] [0.0, 6.3, 2.5, -0.5]
#> 'g' 'y' [] [-0.5, 2.5, 2.35705, 2.97195]
#> 'g' 'y' [0.3321452] [-0.5, 2.5, 0.0, 3.0912]
#> 'count' 'g' [2.8670756] [0.0, 6.3, 2.5, -0.5]
#> 'k' 'count' [0.1571238, 0.4158379, 0.820052] [-0.5, 2.5, 0.0, 2.1]
#> 'high' 'y' [-1.105147, -0.8826716, 0.0522777] [-0.5, 1.5, 0.0, 3.4755]
#> 'k' 'count' [0.1571238, 0.4158379, 0.820052] [-0.5, 2.5, 0.0, 2.1]

# %% periods, dates and series that must be lined up
import matplotlib.pyplot as plt, pandas as pd, seaborn as sns
df = pd.DataFrame({"day": pd.to_datetime(["2024-03-05", "2024-01-02", "2024-03-01"]), "n": [1.0, 2, 4], "m": [3.0, 1, 2]})
df["month"], df["wait"] = df.day.dt.to_period("M"), df.day.diff()
for x in ("month", "day"):
    ax = sns.barplot(df, x=x, y="n", errorbar=None, ax=plt.subplots()[1])
    print([label.get_text() for label in ax.get_xticklabels()], [float(bar.get_height()) for bar in ax.patches])
print(sns.pairplot(df.drop(columns="wait")).axes.shape, sns.scatterplot(x=df.n[1:], y=df.m[::-1], ax=plt.subplots()[1]).collections[0].get_offsets().tolist())
ax = df.plot.bar(y="n", yerr="m", ax=plt.subplots()[1])
print([float(bar.get_height()) for bar in ax.patches], np.round(ax.get_ylim(), 6))
plt.close("all")
#> ['2024-03', '2024-01'] [2.5, 2.0]
#> ['2024-03-05', '2024-01-02', '2024-03-01'] [1.0, 2.0, 4.0]
#> (2, 2) [[2.0, 1.0], [4.0, 2.0]]
#> [1.0, 2.0, 4.0] [-2.4  6.4]

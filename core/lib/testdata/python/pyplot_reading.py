# %% ticks
import matplotlib.pyplot as plt
for x, y in [([0, 1], [0, 10]), ([-3.3, 47], [0.001, 0.0042]), ([1990, 2024], [-5e6, 2e6]), ([0, 19], [0.2, 0.21])]:
    for size in [None, (3, 2.5), (12, 4)]:
        plt.figure(figsize=size)
        plt.plot(x, y, lw="2")
        print(np.round(plt.xticks()[0], 9).tolist(), np.round(plt.gca().get_yticks(), 9).tolist())
        plt.close()
plt.bar(["a", "b"], [1, 2])
print([label.get_text() for label in plt.gca().get_xticklabels()])
plt.close()
#> [-0.2, 0.0, 0.2, 0.4, 0.6, 0.8, 1.0, 1.2] [-2.0, 0.0, 2.0, 4.0, 6.0, 8.0, 10.0, 12.0]
#> [-0.25, 0.0, 0.25, 0.5, 0.75, 1.0, 1.25] [-2.0, 0.0, 2.0, 4.0, 6.0, 8.0, 10.0, 12.0]
#> [-0.2, 0.0, 0.2, 0.4, 0.6, 0.8, 1.0, 1.2] [-2.0, 0.0, 2.0, 4.0, 6.0, 8.0, 10.0, 12.0]
#> [-10.0, 0.0, 10.0, 20.0, 30.0, 40.0, 50.0] [0.0005, 0.001, 0.0015, 0.002, 0.0025, 0.003, 0.0035, 0.004, 0.0045]
#> [-20.0, 0.0, 20.0, 40.0, 60.0] [0.0, 0.001, 0.002, 0.003, 0.004, 0.005]
#> [-10.0, 0.0, 10.0, 20.0, 30.0, 40.0, 50.0] [0.0005, 0.001, 0.0015, 0.002, 0.0025, 0.003, 0.0035, 0.004, 0.0045]
#> [1985.0, 1990.0, 1995.0, 2000.0, 2005.0, 2010.0, 2015.0, 2020.0, 2025.0, 2030.0] [-6000000.0, -5000000.0, -4000000.0, -3000000.0, -2000000.0, -1000000.0, 0.0, 1000000.0, 2000000.0, 3000000.0]
#> [1980.0, 1990.0, 2000.0, 2010.0, 2020.0, 2030.0] [-6000000.0, -4000000.0, -2000000.0, 0.0, 2000000.0, 4000000.0]
#> [1985.0, 1990.0, 1995.0, 2000.0, 2005.0, 2010.0, 2015.0, 2020.0, 2025.0, 2030.0] [-6000000.0, -5000000.0, -4000000.0, -3000000.0, -2000000.0, -1000000.0, 0.0, 1000000.0, 2000000.0, 3000000.0]
#> [-2.5, 0.0, 2.5, 5.0, 7.5, 10.0, 12.5, 15.0, 17.5, 20.0] [0.198, 0.2, 0.202, 0.204, 0.206, 0.208, 0.21, 0.212]
#> [-5.0, 0.0, 5.0, 10.0, 15.0, 20.0] [0.198, 0.2, 0.202, 0.204, 0.206, 0.208, 0.21, 0.212]
#> [-2.5, 0.0, 2.5, 5.0, 7.5, 10.0, 12.5, 15.0, 17.5, 20.0] [0.198, 0.2, 0.202, 0.204, 0.206, 0.208, 0.21, 0.212]
#> ['a', 'b']

# %% the parts of a box plot
import matplotlib.pyplot as plt
parts = plt.boxplot([[30, 1, 2, 3, 4, 5, -20], [2, 4, 9]], showmeans=True)
for key in ["whiskers", "caps", "boxes", "medians", "fliers", "means"]:
    print(key, [np.round(line.get_xydata().astype(float), 9).tolist() for line in parts[key]])
plt.close()
#> whiskers [[[1.0, 1.5], [1.0, 1.0]], [[1.0, 4.5], [1.0, 5.0]], [[2.0, 3.0], [2.0, 2.0]], [[2.0, 6.5], [2.0, 9.0]]]
#> caps [[[0.9625, 1.0], [1.0375, 1.0]], [[0.9625, 5.0], [1.0375, 5.0]], [[1.9625, 2.0], [2.0375, 2.0]], [[1.9625, 9.0], [2.0375, 9.0]]]
#> boxes [[[0.925, 1.5], [1.075, 1.5], [1.075, 4.5], [0.925, 4.5], [0.925, 1.5]], [[1.925, 3.0], [2.075, 3.0], [2.075, 6.5], [1.925, 6.5], [1.925, 3.0]]]
#> medians [[[0.925, 3.0], [1.075, 3.0]], [[1.925, 4.0], [2.075, 4.0]]]
#> fliers [[[1.0, -20.0], [1.0, 30.0]], []]
#> means [[[1.0, 3.571428571]], [[2.0, 5.0]]]

# %% a line's data
import matplotlib.pyplot as plt
(line,) = plt.plot([1.0, 2.0], [3.0, 5.0])
line.set_xdata([1.0, 2.0, 4.0])
line.set_ydata([0.0, 1.0, 0.5])
print(plt.gca().lines[0].get_xydata().tolist(), len(plt.gca().get_lines()))
plt.close()
#> [[1.0, 0.0], [2.0, 1.0], [4.0, 0.5]] 1

# %% hexagons
import matplotlib.pyplot as plt
x, y, z = np.random.default_rng(1).normal(size=(3, 60))
for options in [dict(gridsize=4), dict(gridsize=(3, 2), mincnt=2), dict(C=z, gridsize=3), dict(gridsize=2, extent=(-1, 1, -1, 1))]:
    cells = plt.hexbin(x, y, **options)
    print(np.round(np.asarray(cells.get_array()), 7).tolist(), np.round(np.asarray(cells.get_offsets())[[0, -1]], 7).tolist())
    plt.close()
#> [0.0, 0.0, 0.0, 0.0, 3.0, 0.0, 0.0, 11.0, 1.0, 1.0, 9.0, 1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 4.0, 6.0, 6.0, 12.0, 2.0, 1.0] [[-2.7111625, -2.2508543], [1.5142136, 0.7523245]]
#> [9.0, 2.0, 14.0, 2.0, 2.0, 7.0, 16.0, 2.0, 4.0] [[-1.1014954, -0.2487351], [1.3130052, 0.7523245]]
#> [0.5115364, 0.4130231, -0.0025761, -0.3511075, -0.1477706, 0.8333426, 0.1372203, -0.1916691, -0.2000844] [[-2.7111625, 1.7533841], [1.3130052, -0.2487351]]
#> [4.0, 3.0, 5.0, 6.0, 2.0, 3.0, 10.0, 14.0] [[-1.0, -1.0], [0.5, 0.0]]

# %% the levels of contours
import matplotlib.pyplot as plt
z = np.random.default_rng(1).normal(size=(6, 6))
for scale, count in [(1, None), (0.003, 5), (470, 12), (17, 3), (2.2, 20)]:
    print([np.round(draw(z * scale, levels=count).levels, 9).tolist() for draw in (plt.contour, plt.contourf)])
print(plt.contour(z, levels=[0, 1]).levels)
plt.close()
#> [[-3.2, -2.4, -1.6, -0.8, 0.0, 0.8, 1.6, 2.4], [-3.2, -2.4, -1.6, -0.8, 0.0, 0.8, 1.6, 2.4]]
#> [[-0.01, -0.0075, -0.005, -0.0025, 0.0, 0.0025, 0.005, 0.0075], [-0.01, -0.0075, -0.005, -0.0025, 0.0, 0.0025, 0.005, 0.0075]]
#> [[-1400.0, -1200.0, -1000.0, -800.0, -600.0, -400.0, -200.0, 0.0, 200.0, 400.0, 600.0, 800.0, 1000.0], [-1400.0, -1200.0, -1000.0, -800.0, -600.0, -400.0, -200.0, 0.0, 200.0, 400.0, 600.0, 800.0, 1000.0]]
#> [[-50.0, -25.0, 0.0, 25.0, 50.0], [-50.0, -25.0, 0.0, 25.0, 50.0]]
#> [[-6.0, -5.4, -4.8, -4.2, -3.6, -3.0, -2.4, -1.8, -1.2, -0.6, 0.0, 0.6, 1.2, 1.8, 2.4, 3.0, 3.6, 4.2, 4.8], [-6.0, -5.4, -4.8, -4.2, -3.6, -3.0, -2.4, -1.8, -1.2, -0.6, 0.0, 0.6, 1.2, 1.8, 2.4, 3.0, 3.6, 4.2, 4.8]]
#> [0. 1.]

# %% places, cycles and norms
from matplotlib import pylab as plt
from cycler import cycler
fig, axes = plt.subplots(2, 2)
print([(s.is_first_row(), s.is_last_row(), s.is_first_col(), s.is_last_col()) for s in [ax.get_subplotspec() for ax in axes.ravel()]])
print(isinstance(axes[0, 0], plt.Axes), plt.sqrt(4.0))
with plt.rc_context({"axes.prop_cycle": cycler(color=["red", "#2a2eec"]), "font.size": 3}):
    print(plt.rcParams["axes.prop_cycle"].by_key(), plt.rcParams["font.size"])
print(plt.rcParams["font.size"])
norm = plt.Normalize(1, 5)
print(float(norm(2)), np.asarray(norm([0, 5])), np.asarray(plt.Normalize()([2, 4, 3])))
plt.imshow([[1, 2]], norm=norm)
print(plt.hist([0, 1, 1, 2], bins=np.arange(4) - 0.05, width=0.1)[0])
plt.close()
#> [(True, False, True, False), (True, False, False, True), (False, True, True, False), (False, True, False, True)]
#> True 2.0
#> {'color': ['red', '#2a2eec']} 3.0
#> 10.0
#> 0.25 [-0.25  1.  ] [0.  1.  0.5]
#> [1. 2. 1.]

# %% dates lie where Matplotlib puts them
import datetime as dt
import matplotlib.dates as mdates
import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns
df = pd.DataFrame({"day": pd.to_datetime(["1969-12-30 06:00", "2024-02-29 00:00", "2024-03-05 18:00"]), "y": [1, 3, 2]})
for draw in [
    lambda: plt.plot(df["day"], df["y"]), lambda: plt.plot([dt.date(2020, 1, 1), dt.date(2021, 6, 1)], [1, 2]),
    lambda: plt.scatter(df["day"][1:], [1, 2]), lambda: plt.bar(df["day"][1:], [1, 2]), lambda: sns.lineplot(df, x="day", y="y"),
    lambda: plt.fill_between(pd.date_range("2024-01-01", periods=3), 0, 1), lambda: plt.xlim(df["day"][0], dt.datetime(2000, 1, 1, 12)),
]:
    draw()
    print(np.round(plt.xlim(), 6).tolist())
    plt.close()
print(mdates.date2num(dt.datetime(2000, 1, 1, tzinfo=dt.timezone(dt.timedelta(hours=6)))), mdates.DateFormatter("%b %Y")(19800.5))
print(mdates.date2num(df["day"]).tolist(), mdates.num2date(19800.25))
#> [-991.225, 20777.225]
#> [18236.15, 18804.85]
#> [19781.7125, 19788.0375]
#> [19781.2725, 19788.4775]
#> [-991.225, 20777.225]
#> [19722.9, 19725.1]
#> [-1.75, 10957.5]
#> 10956.75 Mar 2024
#> [-1.75, 19782.0, 19787.75] 2024-03-18 06:00:00+00:00

# %% arguments name the columns of `data`
import matplotlib.pyplot as plt
d = {"a": [1.0, 2.0, 4.0], "b": [3.0, 5.0, 4.0]}
(line,) = plt.plot("a", "b", "o-", data=d)
plt.scatter("b", "a", s="a", data=d)
print(np.array(line.get_data()).tolist(), line.get_label(), np.round(plt.xlim(), 9), plt.hist("b", 2, data=d)[0])
plt.close()
#> [[1.0, 2.0, 4.0], [3.0, 5.0, 4.0]] b [0.8 5.2] [1. 2.]

# %% notches, the extent of contours, and a second x axis
import matplotlib.pyplot as plt
parts = plt.boxplot([1, 2, 4, 8, 9, 15], notch=True)
print(parts["boxes"][0].get_ydata().round(6), parts["medians"][0].get_xdata().round(6))
for origin in (None, "upper"):
    plt.figure()
    plt.contour(np.arange(8).reshape(2, 4), extent=(0, 8, 1, 2), origin=origin)
    print(*plt.axis())
ax = plt.subplots()[1]
ax.plot([0, 1], [0, 1])
upper = ax.twiny()
upper.plot([10, 30], [0, 3])
print(*np.round([*ax.axis(), *upper.axis()], 6))
upper.set_xscale("symlog")
print(upper.get_xscale(), ax.get_xscale())
plt.close("all")
#> [ 2.5       2.5       1.994064  6.       10.005936  8.75      8.75
#>  10.005936  6.        1.994064  2.5     ] [0.9625 1.0375]
#> 0.0 8.0 1.0 2.0
#> 1.0 7.0 1.25 1.75
#> -0.05 1.05 -0.15 3.15 9.0 31.0 -0.15 3.15
#> symlog linear

# %% Boxes from summaries
import matplotlib.pyplot as plt
fig, ax = plt.subplots()
summaries = [dict(whislo=0, q1=2, med=3, q3=5, whishi=9, fliers=[12, 14], label="a"),
             dict(whislo=1, q1=1.5, med=2, q3=4, whishi=6, fliers=[], label="b")]
parts = ax.bxp(summaries, positions=[0, 2])
print([[[float(y) for y in line.get_ydata()] for line in parts[key]] for key in ("medians", "whiskers", "fliers")])
print([label.get_text() for label in ax.get_xticklabels()], [float(x) for x in parts["medians"][1].get_xdata()])
plt.close()
#> [[[3.0, 3.0], [2.0, 2.0]], [[2.0, 0.0], [5.0, 9.0], [1.5, 1.0], [4.0, 6.0]], [[12.0, 14.0], []]]
#> ['a', 'b'] [1.85, 2.15]

try:
    plt.gca().bxp([])
except ValueError:
    print("no boxes")
plt.close()
#> no boxes

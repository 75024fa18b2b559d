# %% unstack lays a level out as it was made, as it was sorted, or as it is left
import pandas as pd
df = pd.DataFrame({"k": list("babcbb"), "i": [2, 2, 3, 3, 0, 3], "b": [True, True, False, False, False, False]})
df["m"] = ["b", None, "a", "a", "c", "b"]
df["c"] = pd.Categorical(list("yxyzxy"), list("zyxw"))
counts = df.value_counts(["k", "i"])
for long in [
    counts, counts.sort_index(), df.value_counts(["c", "i"]), df.groupby("i")["b"].value_counts(), df.groupby("k")["i"].value_counts(),
    df.groupby("m")["k"].value_counts(), df.groupby(["i", "k"]).size().iloc[[3, 0, 2]], counts.reindex([("c", 3), ("a", 2)]),
    df.groupby(["k", "i"], sort=False)["i"].describe()["count"], pd.concat([counts, counts[:2]], keys=["q", "p"]),
]:
    wide = long.unstack()
    print(wide.index.tolist(), wide.columns.tolist())
#> ['b', 'a', 'c'] [2, 3, 0]
#> ['a', 'b', 'c'] [0, 2, 3]
#> ['z', 'y', 'x', 'w'] [2, 3, 0]
#> [0, 2, 3] [True, False]
#> ['a', 'b', 'c'] [0, 2, 3]
#> ['a', 'b', 'c'] ['b', 'c']
#> [0, 2, 3] ['b']
#> ['c', 'a'] [3, 2]
#> ['b', 'a', 'c'] [2, 3, 0]
#> [('q', 'b'), ('q', 'a'), ('q', 'c'), ('p', 'b')] [2, 3, 0]

# %% the counts of a frame's one column are labelled by tuples
import pandas as pd
df = pd.DataFrame({"n": [10, 200, 10]})
print(df.value_counts(), df.value_counts().to_dict(), df.value_counts(["n"]).idxmax(), df.value_counts("n").idxmax())
print(df.value_counts().index, df.value_counts().reset_index().columns.tolist())
#> n  ¶
#> 10     2
#> 200    1
#> Name: count, dtype: int64 {(10,): 2, (200,): 1} (10,) 10
#> MultiIndex([( 10,),
#>             (200,)],
#>            names=['n']) ['n', 'count']

# %% the first of equal objects labels them all
import pandas as pd
df = pd.DataFrame({"a": pd.Series([2, 2.0, "x", True, 1], dtype=object), "b": list("pqrst")})
print(df.value_counts().index.tolist(), df.set_index(["a", "b"]).index.tolist())
print(pd.DataFrame({"b": [True, None, False], "x": [1, 2, 3]}).groupby("b").x.sum().index)
#> [(2, 'p'), (2, 'q'), ('x', 'r'), (True, 's'), (True, 't')] [(2, 'p'), (2, 'q'), ('x', 'r'), (True, 's'), (True, 't')]
#> Index([False, True], dtype='bool', name='b')

# %% a merge's key has the type of the side that gives it
import pandas as pd
left, right = pd.DataFrame({"i": [0.5], "x": [1]}), pd.DataFrame({"i": [1, 2], "y": [3, 4]})
print(left.merge(right, how="right"))
print(right.join(pd.DataFrame({"z": [1]}, ["a"])).index, right.rename_axis("row").join(right, how="outer", lsuffix="1").index)
dated = pd.DataFrame({"i": [1, 2, 1]}, pd.date_range("2024-01-01", periods=3))
print(dated.join(right.set_index("i"), on="i").y)
#>    i   x  y
#> 0  1 NaN  3
#> 1  2 NaN  4
#> Index([0, 1], dtype='object') RangeIndex(start=0, stop=2, step=1, name='row')
#> 2024-01-01    3
#> 2024-01-02    4
#> 2024-01-03    3
#> Freq: D, Name: y, dtype: int64

# %% a date is found, and a frequency kept or lost
import pandas as pd
s = pd.Series([3, 1, 2], pd.date_range("2024-01-20", periods=3, freq="40D"))
print(s[pd.Timestamp("2024-02-29")], s.loc[list(s.index[:2])].index.freqstr, s[1:].sort_values(ascending=False).index.freqstr)
print(s[::-1].groupby(level=0).sum().index.freqstr, len(s.iloc[[2, 0]].loc["2024-02"]), len(s.iloc[[0, 2]].loc["2024-02"]))
print((s.index.to_series() == "a").tolist(), pd.Series([5, 6, 7], range(10, 0, -4))[6])
pairs = s.to_frame("x").unstack()
pairs.loc["total"] = 6
print(pairs)
#> 1 None None
#> 40D 0 0
#> [False, False, False] 6
#> x      2024-01-20    3
#>        2024-02-29    1
#>        2024-04-09    2
#> total  NaT           6
#> dtype: int64

# %% objects get a type where pandas builds a result from them
import numpy as np
import pandas as pd
s = pd.Series([np.nan, np.nan])
s.loc[2] = "a"
mixed = pd.DataFrame({"k": ["a", "b"], "c": pd.Categorical(["x", "y"]), "t": pd.to_datetime(["2024-01-01", "2024-01-05"]), "i": [1, 2]})
print(s.dtype, pd.Series(["b", "a"], dtype=object).sort_values().dtype, mixed[["k", "c"]].T[0].dtype, mixed.astype(object).melt("t").t.dtype)
print(mixed[["t", "i"]] - mixed[["t", "i"]].mean())
print(pd.Series([1, None, None], dtype=object).bfill().tolist(), pd.to_numeric(pd.Series([2, True], dtype=object)).tolist())
print(pd.Series(["a b", "c"], dtype=object).str.split(expand=True), pd.Series([["a"], ["b"]]).max())
print(pd.cut(pd.Series([1, 4]), [0, 2, 5]).map(lambda v: 2 * v + 1).tolist(), -pd.NaT, pd.NaT * 2)
mixed.loc[mixed.i > 5, "i"] = np.nan
print(mixed.i.dtype)
#> str str object datetime64[us]
#>                    t    i
#> 0  -2 days +00:00:00 -0.5
#> 1    2 days 00:00:00  0.5
#> [1, None, None] [2, 1]
#>    0     1
#> 0  a     b
#> 1  c  None ['b']
#> [Interval(1, 5, closed='right'), Interval(5, 11, closed='right')] NaT NaT
#> float64

# %% a name that is both a column's and a level's, or is missing
import numpy as np
import pandas as pd
df = pd.DataFrame({"a": [2, 1, 2], np.nan: [1.5, 2.5, np.nan]}, pd.Index([7, 8, 9], name="a"))
print(df.nsmallest(1, "a").index.tolist(), df.drop_duplicates("a").index.tolist(), df.rolling(2).count().iloc[-1].tolist())
print(df[["a"]].combine_first(df[["a"]].shift()).a.tolist())
#> [8] [7, 8] [2.0, 1.0]
#> [2.0, 1.0, 2.0]

# %% totals of several columns of values
import pandas as pd
df = pd.DataFrame({"k": list("aabb"), "j": list("xyxy"), "f": [0.5, 1, 2, 3], "n": [1, 2, 3, 4]})
print(df.pivot_table(["f", "n"], "k", "j", aggfunc="max", margins=True))
#>        f              n         ¶
#> j      x    y  All    x    y All
#> k                               ¶
#> a    0.5  1.0  1.0  1.0  2.0   2
#> b    2.0  3.0  3.0  3.0  4.0   4
#> All  2.0  3.0  3.0  3.0  4.0   4

# %% what pandas does not allow
import numpy as np
import pandas as pd
df = pd.DataFrame({"k": ["a", None], "i": [1, 2], "b": [True, False]})
twice = pd.concat([df, df])
for attempt in [
    lambda: df.b.quantile(0.3), lambda: twice.unstack(), lambda: pd.crosstab(twice.k, twice.i), lambda: df.add(df, fill_value=0),
    lambda: df.merge(df, on="k").merge(df, on="k").merge(df, on="k"), lambda: df.groupby("k").agg(["min"]).join(df),
    lambda: np.sqrt(df.i.astype(object)), lambda: df.set_index("b").loc[True:], lambda: pd.concat([df, df], axis=1).melt("k"),
    lambda: df.set_index("i", append=True).unstack(fill_value=0),
]:
    try:
        print(attempt())
    except (TypeError, ValueError) as error:
        print(isinstance(error, TypeError), end=" ")
print()
#> True False False True False False True True False True ¶

# %% windows of every width agree with NumPy on each, beside gaps, flat stretches and a large offset
import numpy as np
import pandas as pd
x = np.random.default_rng(0).normal(size=60) + 1e6
x[[3, 20, 21, 22, 23]], x[30], x[40:48] = np.nan, np.inf, 0.1
for width in (1, 2, 3, 7, 70):
    for center in (False, True):
        rolling = pd.Series(x).rolling(width, 1, center)
        for how in ("sum", "mean", "min", "max", "median"):
            wanted = rolling.apply(getattr(np, "nan" + how), raw=True)
            assert np.allclose(getattr(rolling, how)(), wanted, rtol=70 * 2.0**-52, atol=0, equal_nan=True), (width, how)
print(pd.Series(x).rolling(3).mean()[42:48].tolist(), pd.Series(x).rolling(3).std()[42:48].tolist())
print(pd.Series(x[:20]).rolling(4, 2).std().round(6).tolist())
print(pd.Series([1.0, np.nan, np.nan]).rolling(2, 0).sum().tolist(), pd.Series([1.0, 2]).rolling(0).sum().tolist())
#> [0.1, 0.1, 0.1, 0.1, 0.1, 0.1] [0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
#> [nan, 0.182317, 0.393316, 0.393316, 0.597614, 0.614549, 0.919927, 0.803447, 0.877944, 1.248204, 0.949592, 0.535313, 1.007473, 1.06477, 1.079352, 0.900005, 0.429734, 0.395881, 0.501037, 0.722138]
#> [1.0, 1.0, 0.0] [0.0, 0.0]

# %% a long title, dtypes as values, and the dates of an index
import numpy as np
import pandas as pd
print(pd.DataFrame({"How satisfied are you with the service that you received on your last visit?": ["Very", "No"]}))
print(pd.DataFrame({"c": pd.Categorical(["a"]), "i": [1], "j": [2]}).dtypes.value_counts().tolist())
s = pd.Series([1, 2], pd.DatetimeIndex(["2024-01-01 07:00", "2024-01-01 09:00"], name="when"))
print(s.groupby(s.index.date).sum(), pd.cut(pd.Series([1, np.nan]), [0, 2]).unique())
c = pd.Series(pd.Categorical(["a b", "c"]))
print(c.str.replace("a", "x").dtype, c.str.upper().dtype, c.str.partition()[0].dtype, (c.astype(object) + "!").dtype)
print(pd.DataFrame({"k": list("abab"), "x": [1, 2, 3, 4]}, [0, 1, 1, 0]).groupby("k", group_keys=False).x.apply(lambda x: x).tolist())
#>   How satisfied are you with the service that you received on your last visit?
#> 0                                               Very                          ¶
#> 1                                                 No                          ¶
#> [2, 1]
#> 2024-01-01    3
#> dtype: int64 [(0.0, 2.0], NaN]
#> Categories (1, interval[int64, right]): [(0, 2]]
#> str object str object
#> [1, 3, 2, 4]

# %% periods of time take their rows in order of time
import pandas as pd
df = pd.DataFrame({"t": pd.to_datetime(["2024-02-09", "2024-01-20", "2024-02-01", "2024-01-03", None]), "x": [1, 2, 3, 4, 5], "k": "a"})
months = pd.Grouper(key="t", freq="MS")
print(df.resample("MS", on="t").x.ohlc(), df.groupby(months).x.cumsum(), df.groupby([months, "k"]).x.first(), sep="\n")
print(df.groupby("x", as_index=False)[["k"]].apply(lambda g: g).index.tolist(), df[::-1].groupby("x", as_index=False).apply(lambda g: g).index)
#>             open  high  low  close
#> t                                 ¶
#> 2024-01-01     4     4    2      2
#> 2024-02-01     3     3    1      1
#> 4    NaN
#> 3    4.0
#> 1    6.0
#> 2    3.0
#> 0    4.0
#> Name: x, dtype: float64
#> t           k
#> 2024-01-01  a    2
#> 2024-02-01  a    1
#> Name: x, dtype: int64
#> [0, 1, 2, 3, 4] RangeIndex(start=0, stop=5, step=1)

# %% dates that do not rise are sliced by value, and windows keep their times
import pandas as pd
s = pd.Series(range(4), pd.to_datetime(["2024-01-05", "2024-01-01", "2024-02-01", "2024-01-03"]))
print(s["2024-01-03":].tolist(), s.sort_index(ascending=False)["2024-01-05":].tolist())
try:
    print(s["2024-01-01":"2024-01-03"])
except KeyError:
    print("KeyError")
df = pd.DataFrame({"t": pd.date_range("2024", periods=4), "k": list("abab"), "n": [1, 2, 3, 4]})
print(df.groupby("k").rolling("3D", on="t").n.sum(), df.rolling("3D", on="t")[["n"]].sum(), sep="\n")
#> [0, 2, 3] [2, 0]
#> KeyError
#> k  t         ¶
#> a  2024-01-01    1.0
#>    2024-01-03    4.0
#> b  2024-01-02    2.0
#>    2024-01-04    6.0
#> Name: n, dtype: float64
#>      n          t
#> 0  1.0 2024-01-01
#> 1  3.0 2024-01-02
#> 2  6.0 2024-01-03
#> 3  9.0 2024-01-04

# %% a merge of categories with text
import pandas as pd
left = pd.DataFrame({"i": pd.Categorical(["a", "b"])})
print(left.merge(pd.DataFrame({"k": ["a", "c"], "i": [1, 2]}), left_on="i", right_on="k").dtypes)
#> i_x       str
#> k         str
#> i_y    object
#> dtype: object

# %% dates held as objects in a level
import pandas as pd
print(pd.DataFrame({"t": pd.to_datetime(["2024-01-01"]), "k": ["a"], "x": [1]}).astype(object).set_index(["k", "t"]))
#>                        x
#> k t                     ¶
#> a 2024-01-01 00:00:00  1

# %% quantiles of objects, and a missing number among labels
import numpy as np
import pandas as pd
print(pd.DataFrame({"a": pd.Series([1, 2], dtype=object), "b": [1, 2]}).quantile([0.5]).dtypes.astype(str).tolist())
print(pd.DataFrame({"k": list("abc"), "f": [np.nan, 1, 100.5], "x": [1, 2, 3]}).set_index(["k", "f"])[:2])
#> ['object', 'float64']
#>          x
#> k f       ¶
#> a NaN    1
#> b 1.0    2

# %% columns of several levels keep the order of their functions, and the time of their dates
import pandas as pd
df = pd.DataFrame({"k": ["a"], "t": pd.to_datetime(["2024-01-01"]), "i": [1]})
print(df.groupby("k").agg({"i": ["min", "mean"]}).iloc[0].unstack(), df.set_index(["k", "t"]).T.to_csv())
#>    min  mean
#> i  1.0   1.0 k,a
#> t,2024-01-01 00:00:00
#> i,1
#>

# %% a series without categories keeps its name
import pandas as pd
print(pd.Series([], dtype="category", name="f").cat.as_ordered().name)
#> f

# %% making series and frames
import pandas as pd
print(pd.Series({"a": 1, "b": 2.5}, name="x"), pd.Series([1, None, "a"]), pd.Series([], dtype=float), pd.Series(3, ["p", "q"]), sep="\n")
print(pd.DataFrame([[1, "a"], [2, None]], columns=["n", "s"]), pd.DataFrame([{"a": 1}, {"b": 2}]), pd.DataFrame(np.eye(2)), sep="\n")
print(pd.DataFrame({"a": pd.Series([1, 2], ["y", "x"]), "b": pd.Series([3], ["z"])}), pd.DataFrame(columns=["a"]), pd.DataFrame(), sep="\n")
print(pd.DataFrame({"a": {"y": 1, "x": 2}, "b": {"x": 3}}), pd.DataFrame.from_dict({"r": [1, 2]}, orient="index"), sep="\n")
print(pd.Index(["a", "b"], name="k"), pd.RangeIndex(3), pd.MultiIndex.from_product([["a", "b"], [1, 10]], names=["k", "n"]), sep="\n")
print(pd.Categorical(["b", "a", None], ordered=True), pd.Series(["a", "b", "a"]).unique(), pd.Index(range(3)).dtype, sep="\n")
#> a    1.0
#> b    2.5
#> Name: x, dtype: float64
#> 0       1
#> 1    None
#> 2       a
#> dtype: object
#> Series([], dtype: float64)
#> p    3
#> q    3
#> dtype: int64
#>    n    s
#> 0  1    a
#> 1  2  NaN
#>      a    b
#> 0  1.0  NaN
#> 1  NaN  2.0
#>      0    1
#> 0  1.0  0.0
#> 1  0.0  1.0
#>      a    b
#> x  2.0  NaN
#> y  1.0  NaN
#> z  NaN  3.0
#> Empty DataFrame
#> Columns: [a]
#> Index: []
#> Empty DataFrame
#> Columns: []
#> Index: []
#>    a    b
#> y  1  NaN
#> x  2  3.0
#>    0  1
#> r  1  2
#> Index(['a', 'b'], dtype='str', name='k')
#> RangeIndex(start=0, stop=3, step=1)
#> MultiIndex([('a',  1),
#>             ('a', 10),
#>             ('b',  1),
#>             ('b', 10)],
#>            names=['k', 'n'])
#> ['b', 'a', NaN]
#> Categories (2, str): ['a' < 'b']
#> <StringArray>
#> ['a', 'b']
#> Length: 2, dtype: str
#> int64

# %% a table of Bayes, in fractions
import pandas as pd
from fractions import Fraction
table = pd.DataFrame(index=[6, 8, 12])
table["prior"] = Fraction(1, 3)
table["likelihood"] = Fraction(1, 6), Fraction(1, 8), Fraction(1, 12)
table["joint"] = table.prior * table.likelihood
table["posterior"] = table["joint"] / table["joint"].sum()
print(table, table["posterior"].idxmax(), table.sum(), sep="\n")
#>    prior likelihood joint posterior
#> 6    1/3        1/6  1/18       4/9
#> 8    1/3        1/8  1/24       1/3
#> 12   1/3       1/12  1/36       2/9
#> 6
#> prior           1
#> likelihood    3/8
#> joint         1/8
#> posterior       1
#> dtype: object

# %% nothing taken from a frame changes it
import pandas as pd
values = np.array([1.0, 2.0])
df = pd.DataFrame({"x": values, "y": [3, 4]})
values[0] = 9
column, part, renamed = df["x"], df.head(1), df.copy()
column[0], part.loc[0, "y"], renamed.index.name = 7, 8, "row"
column += 1
df.columns.name = "what"
print(df, column, part, renamed, sep="\n")
try:
    df["x"].values[0] = 5
except ValueError:
    print("read-only")
#> what    x  y
#> 0     1.0  3
#> 1     2.0  4
#> 0    8.0
#> 1    3.0
#> Name: x, dtype: float64
#>      x  y
#> 0  1.0  8
#>        x  y
#> row        ¶
#> 0    1.0  3
#> 1    2.0  4
#> read-only

# %% setting keeps a column's type, and new labels enlarge it
import pandas as pd
df = pd.DataFrame({"n": [1, 2], "s": ["a", "b"]})
for value in (2.5, "a", 3.0, np.nan):
    try:
        df.loc[0, "n"] = value
        print(df["n"].tolist(), df["n"].dtype)
    except TypeError:
        print("TypeError")
df.loc[len(df)] = [5, "c"]
df.loc[df.n > 2, "big"] = "yes"
df[["p", "q"]] = np.arange(6).reshape(3, 2)
df.p += 10
print(df, df.dtypes, sep="\n")
grown = pd.DataFrame(columns=["a", "b"])
for k in range(2):
    grown.loc[k] = [k, k / 2]
print(grown, grown.dtypes, sep="\n")
#> TypeError
#> TypeError
#> [3, 2] int64
#> [nan, 2.0] float64
#>      n  s  big   p  q
#> 0  NaN  a  NaN  10  1
#> 1  2.0  b  NaN  12  3
#> 2  5.0  c  yes  14  5
#> n      float64
#> s          str
#> big        str
#> p        int64
#> q        int64
#> dtype: object
#>      a    b
#> 0  0.0  0.0
#> 1  1.0  0.5
#> a    float64
#> b    float64
#> dtype: object

# %% long, wide and awkward text
import pandas as pd
pd.set_option("display.max_columns", 20)
print(pd.DataFrame(np.arange(2100).reshape(70, 30) / 8), pd.Series(np.arange(100) * 1e5, name="big"), sep="\n")
print(pd.DataFrame({"tiny": [1e-9, 1.0], "huge": [1e17, np.inf], "text": ["x" * 60, "a\tb"], "lists": [[1, 2], None]}))
print(pd.Index(np.arange(200) * 3), pd.Index([f"name {k}" for k in range(15)]), sep="\n")
with pd.option_context("display.precision", 2):
    print(pd.Series([1 / 3, 200.0]))
print(pd.DataFrame({"a": [1.5, -2.0], "b": ["x", "yy"]}).to_string(index=False))
#>         0        1       2        3       4        5       6        7   \
#> 0     0.00    0.125    0.25    0.375    0.50    0.625    0.75    0.875   ¶
#> 1     3.75    3.875    4.00    4.125    4.25    4.375    4.50    4.625   ¶
#> 2     7.50    7.625    7.75    7.875    8.00    8.125    8.25    8.375   ¶
#> 3    11.25   11.375   11.50   11.625   11.75   11.875   12.00   12.125   ¶
#> 4    15.00   15.125   15.25   15.375   15.50   15.625   15.75   15.875   ¶
#> ..     ...      ...     ...      ...     ...      ...     ...      ...   ¶
#> 65  243.75  243.875  244.00  244.125  244.25  244.375  244.50  244.625   ¶
#> 66  247.50  247.625  247.75  247.875  248.00  248.125  248.25  248.375   ¶
#> 67  251.25  251.375  251.50  251.625  251.75  251.875  252.00  252.125   ¶
#> 68  255.00  255.125  255.25  255.375  255.50  255.625  255.75  255.875   ¶
#> 69  258.75  258.875  259.00  259.125  259.25  259.375  259.50  259.625   ¶
#>
#>         8        9   ...      20       21      22       23      24       25  \
#> 0     1.00    1.125  ...    2.50    2.625    2.75    2.875    3.00    3.125   ¶
#> 1     4.75    4.875  ...    6.25    6.375    6.50    6.625    6.75    6.875   ¶
#> 2     8.50    8.625  ...   10.00   10.125   10.25   10.375   10.50   10.625   ¶
#> 3    12.25   12.375  ...   13.75   13.875   14.00   14.125   14.25   14.375   ¶
#> 4    16.00   16.125  ...   17.50   17.625   17.75   17.875   18.00   18.125   ¶
#> ..     ...      ...  ...     ...      ...     ...      ...     ...      ...   ¶
#> 65  244.75  244.875  ...  246.25  246.375  246.50  246.625  246.75  246.875   ¶
#> 66  248.50  248.625  ...  250.00  250.125  250.25  250.375  250.50  250.625   ¶
#> 67  252.25  252.375  ...  253.75  253.875  254.00  254.125  254.25  254.375   ¶
#> 68  256.00  256.125  ...  257.50  257.625  257.75  257.875  258.00  258.125   ¶
#> 69  259.75  259.875  ...  261.25  261.375  261.50  261.625  261.75  261.875   ¶
#>
#>         26       27      28       29  ¶
#> 0     3.25    3.375    3.50    3.625  ¶
#> 1     7.00    7.125    7.25    7.375  ¶
#> 2    10.75   10.875   11.00   11.125  ¶
#> 3    14.50   14.625   14.75   14.875  ¶
#> 4    18.25   18.375   18.50   18.625  ¶
#> ..     ...      ...     ...      ...  ¶
#> 65  247.00  247.125  247.25  247.375  ¶
#> 66  250.75  250.875  251.00  251.125  ¶
#> 67  254.50  254.625  254.75  254.875  ¶
#> 68  258.25  258.375  258.50  258.625  ¶
#> 69  262.00  262.125  262.25  262.375  ¶
#>
#> [70 rows x 30 columns]
#> 0           0.0
#> 1      100000.0
#> 2      200000.0
#> 3      300000.0
#> 4      400000.0
#>         ...    ¶
#> 95    9500000.0
#> 96    9600000.0
#> 97    9700000.0
#> 98    9800000.0
#> 99    9900000.0
#> Name: big, Length: 100, dtype: float64
#>            tiny          huge  \
#> 0  1.000000e-09  1.000000e+17   ¶
#> 1  1.000000e+00           inf   ¶
#>
#>                                                 text   lists  ¶
#> 0  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx...  [1, 2]  ¶
#> 1                                               a\tb    None  ¶
#> Index([  0,   3,   6,   9,  12,  15,  18,  21,  24,  27,
#>        ...
#>        570, 573, 576, 579, 582, 585, 588, 591, 594, 597],
#>       dtype='int64', length=200)
#> Index(['name 0', 'name 1', 'name 2', 'name 3', 'name 4', 'name 5', 'name 6',
#>        'name 7', 'name 8', 'name 9', 'name 10', 'name 11', 'name 12',
#>        'name 13', 'name 14'],
#>       dtype='str')
#> 0      0.33
#> 1    200.00
#> dtype: float64
#>    a  b
#>  1.5  x
#> -2.0 yy

# %% NumPy keeps labels, and leaves out what is missing
import pandas as pd
s = pd.Series([1.0, np.nan, 4.0], list("abc"), name="s")
print(np.sqrt(s), np.mean(s), np.std(s), np.cumsum(s), np.maximum(2, s), np.arange(3) * s, np.where(s > 2, 1, 0), np.round(s / 3, 1), sep="\n")
print(np.argmax(s), np.clip(s, 2, 3), np.array(s), np.sum(pd.DataFrame({"a": [1, 2], "b": [3, 4]}), axis=0), sep="\n")
#> a    1.0
#> b    NaN
#> c    2.0
#> Name: s, dtype: float64
#> 2.5
#> 1.5
#> a    1.0
#> b    NaN
#> c    5.0
#> Name: s, dtype: float64
#> a    2.0
#> b    NaN
#> c    4.0
#> Name: s, dtype: float64
#> a    0.0
#> b    NaN
#> c    8.0
#> Name: s, dtype: float64
#> [0 0 1]
#> a    0.3
#> b    NaN
#> c    1.3
#> Name: s, dtype: float64
#> 2
#> a    2.0
#> b    NaN
#> c    3.0
#> Name: s, dtype: float64
#> [ 1. nan  4.]
#> a    3
#> b    7
#> dtype: int64

# %% queries see their caller's variables
import pandas as pd
df = pd.DataFrame({"a": [1, 2, 3, 4], "b c": ["x", "y", "x", "z"]})
least = 1
def above(least):
    return df.query("a > @least & `b c` in ['x', 'z']")
print(above(3), df.query("@least < a <= 3 or not `b c` != 'z'"), df.eval("d = a ** 2 - 1"), df.query("`b c`.str.startswith('x')"), sep="\n")
#>    a b c
#> 3  4   z
#>    a b c
#> 1  2   y
#> 2  3   x
#> 3  4   z
#>    a b c   d
#> 0  1   x   0
#> 1  2   y   3
#> 2  3   x   8
#> 3  4   z  15
#>    a b c
#> 0  1   x
#> 2  3   x

# %% groups, joins and shapes
import pandas as pd
df = pd.DataFrame({"g": ["b", "a", "b", None, "a"], "h": [1, 1, 2, 2, 1], "x": [1.0, 2.0, np.nan, 4.0, 8.0]})
print(df.groupby("g")["x"].agg(["count", "mean", "std"]), df.groupby(["g", "h"], dropna=False).x.sum().unstack(), sep="\n")
print(df.groupby("h").x.transform(lambda x: x - x.mean()), df.groupby("g").apply(lambda rows: rows.nlargest(1, "x")), sep="\n")
print(df.merge(pd.DataFrame({"g": ["a", "c", "a"], "x": [7, 8, 9]}), on="g", how="outer", indicator=True))
print(df.pivot_table("x", "g", "h", margins=True), pd.crosstab(df.g, df.h, normalize="index"), df.melt("g").head(6), df.describe(), sep="\n")
print(pd.cut(df.x, 3), pd.qcut(df.x, 2).value_counts(), pd.get_dummies(df, dtype=int), df.sample(3, random_state=4), sep="\n")
#>    count  mean       std
#> g                       ¶
#> a      2   5.0  4.242641
#> b      1   1.0       NaN
#> h       1    2
#> g             ¶
#> a    10.0  NaN
#> b     1.0  0.0
#> NaN   NaN  4.0
#> 0   -2.666667
#> 1   -1.666667
#> 2         NaN
#> 3    0.000000
#> 4    4.333333
#> Name: x, dtype: float64
#>      h    x
#> g          ¶
#> a 4  1  8.0
#> b 0  1  1.0
#>      g    h  x_x  x_y      _merge
#> 0    a  1.0  2.0  7.0        both
#> 1    a  1.0  2.0  9.0        both
#> 2    a  1.0  8.0  7.0        both
#> 3    a  1.0  8.0  9.0        both
#> 4    b  1.0  1.0  NaN   left_only
#> 5    b  2.0  NaN  NaN   left_only
#> 6    c  NaN  NaN  8.0  right_only
#> 7  NaN  2.0  4.0  NaN   left_only
#> h           1       All
#> g                      ¶
#> a    5.000000  5.000000
#> b    1.000000  1.000000
#> All  3.666667  3.666667
#> h    1    2
#> g          ¶
#> a  1.0  0.0
#> b  0.5  0.5
#>      g variable  value
#> 0    b        h    1.0
#> 1    a        h    1.0
#> 2    b        h    2.0
#> 3  NaN        h    2.0
#> 4    a        h    1.0
#> 5    b        x    1.0
#>               h         x
#> count  5.000000  4.000000
#> mean   1.400000  3.750000
#> std    0.547723  3.095696
#> min    1.000000  1.000000
#> 25%    1.000000  1.750000
#> 50%    1.000000  3.000000
#> 75%    2.000000  5.000000
#> max    2.000000  8.000000
#> 0    (0.993, 3.333]
#> 1    (0.993, 3.333]
#> 2               NaN
#> 3    (3.333, 5.667]
#> 4      (5.667, 8.0]
#> Name: x, dtype: category
#> Categories (3, interval[float64, right]): [(0.993, 3.333] < (3.333, 5.667] < (5.667, 8.0]]
#> x
#> (0.999, 3.0]    2
#> (3.0, 8.0]      2
#> Name: count, dtype: int64
#>    h    x  g_a  g_b
#> 0  1  1.0    0    1
#> 1  1  2.0    1    0
#> 2  2  NaN    0    1
#> 3  2  4.0    0    0
#> 4  1  8.0    1    0
#>      g  h    x
#> 0    b  1  1.0
#> 3  NaN  2  4.0
#> 1    a  1  2.0

# %% a huge value leaves no trace in later windows
import pandas as pd
print(pd.Series([1e9, 1, 2, 4, 4, 4]).rolling(3).mean().tolist()[3:], pd.Series([1, 5, 2, np.nan, 3]).ewm(span=3).std().round(9).tolist())
#> [2.3333333333333335, 3.3333333333333335, 4.0] [nan, 2.828427125, 1.963961012, 1.963961012, 1.201850425]

# %% dates
import pandas as pd
s = pd.Series(np.arange(6.0), pd.date_range("2023-12-30", periods=6, freq="12D", name="day"))
print(s.resample("ME").sum(), s.loc["2024-01"], s.index, s.index.month, s.rolling("30D").max(), sep="\n")
t = pd.to_datetime(pd.Series(["03/01/2024 10:30", None, "25/12/2024 00:00"]), dayfirst=True)
print(t, t.dt.dayofweek, t - t.min(), t.dt.strftime("%b %Y"), repr(t.max()), t[0] + pd.Timedelta("90min"), sep="\n")
#> day
#> 2023-12-31     0.0
#> 2024-01-31     3.0
#> 2024-02-29    12.0
#> Freq: ME, dtype: float64
#> day
#> 2024-01-11    1.0
#> 2024-01-23    2.0
#> Freq: 12D, dtype: float64
#> DatetimeIndex(['2023-12-30', '2024-01-11', '2024-01-23', '2024-02-04',
#>                '2024-02-16', '2024-02-28'],
#>               dtype='datetime64[us]', name='day', freq='12D')
#> Index([12, 1, 1, 2, 2, 2], dtype='int32', name='day')
#> day
#> 2023-12-30    0.0
#> 2024-01-11    1.0
#> 2024-01-23    2.0
#> 2024-02-04    3.0
#> 2024-02-16    4.0
#> 2024-02-28    5.0
#> Freq: 12D, dtype: float64
#> 0   2024-01-03 10:30:00
#> 1                   NaT
#> 2   2024-12-25 00:00:00
#> dtype: datetime64[us]
#> 0    2.0
#> 1    NaN
#> 2    2.0
#> dtype: float64
#> 0     0 days 00:00:00
#> 1                 NaT
#> 2   356 days 13:30:00
#> dtype: timedelta64[us]
#> 0    Jan 2024
#> 1         NaN
#> 2    Dec 2024
#> dtype: str
#> Timestamp('2024-12-25 00:00:00')
#> 2024-01-03 12:00:00

# %% files are read to the letter
import io
import pandas as pd
pd.set_option("display.max_columns", 20)
for text, options in [
    ('a,b,a,\n1, x ,"q""r,\ns",1e3\r\n\n2,NA,,-inf\n', {}),
    ("a,b\nr,1,True\ns,2,false\n", {}),
    ("# title\nx;y\n1,5;1.000\n2,25;12.500\n", {"sep": ";", "decimal": ",", "thousands": ".", "comment": "#"}),
    ("  1  2.5\n 3 ?\n", {"sep": r"\s+", "names": ["a", "b"], "na_values": "?"}),
    ("id,day,x\n007,2024-01-31,-99\n8,2024-02-01,2\n", {"dtype": {"id": str}, "parse_dates": ["day"], "index_col": "day", "na_values": {"x": [-99]}}),
    ("a,b,c\n1,2,3\n4,5\n6,7,8,9\n", {"on_bad_lines": "skip"}),
    ("a,b,c\n1,2,3\n4,5,6\n", {"usecols": ["c", "a"], "nrows": 1}),
    ("a,b\n", {}),
]:
    df = pd.read_csv(io.StringIO(text), **options)
    print(df, [str(dtype) for dtype in df.dtypes], repr(df.to_csv()), sep="\n")
#>    a    b      a.1  Unnamed: 3
#> 0  1   x   q"r,\ns      1000.0
#> 1  2  NaN      NaN        -inf
#> ['int64', 'str', 'str', 'float64']
#> ',a,b,a.1,Unnamed: 3\n0,1, x ,"q""r,\ns",1000.0\n1,2,,,-inf\n'
#>    a      b
#> r  1   True
#> s  2  False
#> ['int64', 'bool']
#> ',a,b\nr,1,True\ns,2,False\n'
#>       x      y
#> 0  1.50   1000
#> 1  2.25  12500
#> ['float64', 'int64']
#> ',x,y\n0,1.5,1000\n1,2.25,12500\n'
#>    a    b
#> 0  1  2.5
#> 1  3  NaN
#> ['int64', 'float64']
#> ',a,b\n0,1,2.5\n1,3,\n'
#>              id    x
#> day                 ¶
#> 2024-01-31  007  NaN
#> 2024-02-01    8  2.0
#> ['str', 'float64']
#> 'day,id,x\n2024-01-31,007,\n2024-02-01,8,2.0\n'
#>    a  b    c
#> 0  1  2  3.0
#> 1  4  5  NaN
#> ['int64', 'int64', 'float64']
#> ',a,b,c\n0,1,2,3.0\n1,4,5,\n'
#>    a  c
#> 0  1  3
#> ['int64', 'int64']
#> ',a,c\n0,1,3\n'
#> Empty DataFrame
#> Columns: [a, b]
#> Index: []
#> ['object', 'object']
#> ',a,b\n'

# %% a whole new column keeps its type, and pyplot draws a series against its labels
import pandas as pd
import matplotlib.pyplot as plt
df = pd.DataFrame({"x": [3.0, 1.0]}, index=[10, 30])
df.loc[:, "n"] = 0
print(df, np.argsort(df.x), sep="\n")
print(*plt.plot(df.x)[0].get_xdata().astype(int))
plt.close()
#>       x  n
#> 10  3.0  0
#> 30  1.0  0
#> 10    1
#> 30    0
#> Name: x, dtype: int64
#> 10 30

# %% the order of counts, and of categories that become labels
import pandas as pd
size = pd.Categorical(["hi", "mid", "hi", "lo", "lo", "mid"], ["lo", "mid", "hi", "top"])
df = pd.DataFrame({"size": size, "k": list("bbacab"), "v": [5, 4, 3, 2, 1, 4]})
print(df.value_counts("size").to_dict(), df["size"].value_counts().to_dict())
for sort_groups in (True, False):
    for sort in (True, False):
        for name in ("v", "size"):
            print(df.groupby("k", sort=sort_groups)[name].value_counts(sort=sort).to_dict())
gaps = df.assign(size=df["size"].where(df["v"] != 2))
for wide in (df.pivot(columns="size", values="v"), gaps.pivot(columns="size", values="v"), df.groupby(["k", "size"]).size().unstack(),
             df.assign(size=df["size"].cat.remove_unused_categories()).pivot(columns="size", values="v")):
    print(list(wide.columns))
print(pd.DataFrame({"a": [1.5, 2.25]}, dtype=object).groupby("a").size())
#> {'hi': 2, 'mid': 2, 'lo': 2, 'top': 0} {'lo': 2, 'mid': 2, 'hi': 2, 'top': 0}
#> {('a', 3): 1, ('a', 1): 1, ('b', 4): 2, ('b', 5): 1, ('c', 2): 1}
#> {('a', 'hi'): 1, ('a', 'lo'): 1, ('a', 'mid'): 0, ('a', 'top'): 0, ('b', 'mid'): 2, ('b', 'hi'): 1, ('b', 'lo'): 0, ('b', 'top'): 0, ('c', 'lo'): 1, ('c', 'hi'): 0, ('c', 'mid'): 0, ('c', 'top'): 0}
#> {('a', 3): 1, ('a', 1): 1, ('b', 5): 1, ('b', 4): 2, ('c', 2): 1}
#> {('a', 'hi'): 1, ('a', 'mid'): 0, ('a', 'lo'): 1, ('a', 'top'): 0, ('b', 'hi'): 1, ('b', 'mid'): 2, ('b', 'lo'): 0, ('b', 'top'): 0, ('c', 'hi'): 0, ('c', 'mid'): 0, ('c', 'lo'): 1, ('c', 'top'): 0}
#> {('b', 4): 2, ('b', 5): 1, ('a', 3): 1, ('c', 2): 1, ('a', 1): 1}
#> {('b', 'mid'): 2, ('b', 'hi'): 1, ('a', 'hi'): 1, ('c', 'lo'): 1, ('a', 'lo'): 1, ('b', 'lo'): 0, ('b', 'top'): 0, ('a', 'mid'): 0, ('a', 'top'): 0, ('c', 'hi'): 0, ('c', 'mid'): 0, ('c', 'top'): 0}
#> {('b', 5): 1, ('b', 4): 2, ('a', 3): 1, ('c', 2): 1, ('a', 1): 1}
#> {('b', 'hi'): 1, ('b', 'mid'): 2, ('a', 'hi'): 1, ('c', 'lo'): 1, ('a', 'lo'): 1, ('b', 'lo'): 0, ('b', 'top'): 0, ('a', 'mid'): 0, ('a', 'top'): 0, ('c', 'hi'): 0, ('c', 'mid'): 0, ('c', 'top'): 0}
#> ['hi', 'mid', 'lo']
#> [nan, 'mid', 'hi', 'lo']
#> ['lo', 'mid', 'hi']
#> ['lo', 'mid', 'hi']
#> a
#> 1.50    1
#> 2.25    1
#> dtype: int64

# %% the lowest edge of a quantile class is not rounded again
import pandas as pd
print([pd.qcut(pd.Series([low, 60, 70, 80.5]), 2)[0] for low in (53.1, 0.3, 4.3)])
#> [Interval(53.099000000000004, 65.0, closed='right'), Interval(0.299, 65.0, closed='right'), Interval(4.2989999999999995, 65.0, closed='right')]

# %% to_html
import pandas as pd
df = pd.DataFrame({"a": [0.25, None], "<b>": ["x & y", "z"], "n": [1, 20]})
print(df.to_html())
print(df.to_html(index=False, na_rep="-", formatters={"n": "{:.1%}".format}))
#> <table border="1" class="dataframe">
#>   <thead>
#>     <tr style="text-align: right;">
#>       <th></th>
#>       <th>a</th>
#>       <th>&lt;b&gt;</th>
#>       <th>n</th>
#>     </tr>
#>   </thead>
#>   <tbody>
#>     <tr>
#>       <th>0</th>
#>       <td>0.25</td>
#>       <td>x &amp; y</td>
#>       <td>1</td>
#>     </tr>
#>     <tr>
#>       <th>1</th>
#>       <td>NaN</td>
#>       <td>z</td>
#>       <td>20</td>
#>     </tr>
#>   </tbody>
#> </table>
#> <table border="1" class="dataframe">
#>   <thead>
#>     <tr style="text-align: right;">
#>       <th>a</th>
#>       <th>&lt;b&gt;</th>
#>       <th>n</th>
#>     </tr>
#>   </thead>
#>   <tbody>
#>     <tr>
#>       <td>0.25</td>
#>       <td>x &amp; y</td>
#>       <td>100.0%</td>
#>     </tr>
#>     <tr>
#>       <td>-</td>
#>       <td>z</td>
#>       <td>2000.0%</td>
#>     </tr>
#>   </tbody>
#> </table>

# %%
import pandas as pd
d = pd.DataFrame({"c": pd.Categorical(["lo", "hi", "lo"], ["lo", "mid", "hi"]), "b": [True, False, True], "f": [1.5, 2, 3], "k": list("bab")})
other = pd.DataFrame({"g": [1, 2], "c": ["lo", "top"], "k": ["a", "z"]})
print(d.merge(other, on="c").c.dtype, d[["c"]].map(lambda v: v * 2).c.dtype, d[["b", "f"]].mean(axis=1).dtype)
print(d.groupby("k").count().merge(other, on="k", how="outer"))
days = pd.Series([1, 2, 3], pd.date_range("2024-01-20", periods=3, freq="4D"))
print(days.groupby(level=0).size().index.freqstr, pd.Series(days.index).astype(bool).tolist())
print(d.assign(j=[1, 1, 2]).groupby(["k", "j"], sort=False)["f"].rolling(1).sum().tolist(), pd.qcut([2, 2], 2, duplicates="drop").categories.dtype)
#> str category object
#>    k  c_x    b    f    g  c_y
#> 0  a  1.0  1.0  1.0  1.0   lo
#> 1  b  2.0  2.0  2.0  NaN  NaN
#> 2  z  NaN  NaN  NaN  2.0  top
#> 4D [True, True, True]
#> [1.5, 3.0, 2.0] interval[float64, right]

# %% A row of objects is rounded, and groups keep the name of the columns
import pandas as pd
frame = pd.DataFrame({"x": [1.26, 2.0], "big": [True, False], "key": [1, 1]}).rename_axis(columns="measure")
print(frame.iloc[0][["x", "key"]].round(1), frame.groupby("key").agg({"x": "sum"}), sep="\n")
print(frame.groupby("key").agg(["min"]).columns.names, frame.groupby("key").agg(top=("x", "max")).columns.names)
print(pd.Series(["a", "b"], dtype=object).sum(), frame.merge(pd.DataFrame({"big": [1, 0]})).dtypes.astype(str).tolist())
print(pd.Series([False, np.nan, True, False], dtype=object).cummax().tolist())
repeats = pd.Series([1, 2, 3], pd.MultiIndex.from_tuples([("a", 1), ("a", 1), ("b", 2)]))
print(repeats.loc[("b", 2)], repeats.iloc[1:].loc[("b", 2)])
#> measure
#> x      1.3
#> key      1
#> Name: 0, dtype: object
#> measure     x
#> key          ¶
#> 1        3.26
#> ['measure', None] [None]
#> ab ['float64', 'object', 'int64']
#> [False, nan, True, True]
#> b  2    3
#> dtype: int64 3

# %% an index remembers its levels, and a moment is one of Python's
import datetime
import pandas as pd
df = pd.DataFrame({"a": ["z", "x", "z", "y"], "b": [3, 1, 2, 1], "v": [1.0, 2.0, 3.0, 4.0]})
for index in df.set_index(["a", "b"]).index[:2], df.groupby(["a", "b"], sort=False).sum().index[1:], df.set_index(["a", "b"]).index:
    print([level.tolist() for level in index.levels], [codes.tolist() for codes in index.codes])
moment, gap = pd.Timestamp("2024-03-01"), pd.Timedelta(days=1)
print([isinstance(x, kind) for x in (moment, gap) for kind in (datetime.datetime, datetime.date, datetime.timedelta)])
print(datetime.datetime(2024, 1, 1) < moment, datetime.datetime(2024, 1, 1) + gap, type(df), type(moment), datetime.date)
#> [['x', 'y', 'z'], [1, 2, 3]] [[2, 0], [2, 0]]
#> [['z', 'x', 'y'], [3, 1, 2]] [[1, 0, 2], [1, 2, 1]]
#> [['x', 'y', 'z'], [1, 2, 3]] [[2, 0, 2, 1], [2, 0, 1, 0]]
#> [True, True, False, False, False, True]
#> True 2024-01-02 00:00:00 <class 'pandas.DataFrame'> <class 'pandas.Timestamp'> <class 'datetime.date'>

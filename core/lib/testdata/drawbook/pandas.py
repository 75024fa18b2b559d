# %% a note says where a file probably means something else
import io
import pandas as pd
for text in [
    "site;depth\nnorth;1,5\nsouth;2,25\n",
    "Survey of 2024,,\nsite,depth,count\nnorth,1.5,3\nsouth,2.25,4\n",
    "site,count\nnorth,3\nsouth,4\nTotal,7\n",
    'site,count\nnorth,"1,200"\nsouth,"13,450"\n',
    "site,count\nnorth,3\nsouth,4\n",
]:
    print(pd.read_csv(io.StringIO(text)).shape)
#> Note: Its cells seem to be separated by ";". If so, add `sep=";"`.
#> Note: Numbers such as "1,5" are read as text. To read them as numbers, add `decimal=","`.
#> (2, 1)
#> Note: Its column names seem to be on line 2. If so, add `skiprows=1`.
#> (3, 3)
#> Note: Line 4 starts with "Total" and looks like a row of totals, not data. It is read as data; `skipfooter=` and `skiprows=` leave lines out.
#> (3, 2)
#> Note: Numbers such as "1,200" are read as text. To read them as numbers, add `thousands=","`.
#> (2, 2)
#> (2, 2)

# %% and none once it is settled
import io
import pandas as pd
pd.read_csv(io.StringIO("site;depth\nnorth;1,5\nsouth;2,25\n"), sep=";", decimal=",")
#>     site  depth
#> 0  north   1.50
#> 1  south   2.25

# %% the cells below read a written file as pandas would
import pandas as pd
df = pd.DataFrame({"=name": ["=1+1", "-x", "plain"], "n": [-1, 2, 3]})
df.to_csv("out.csv", index=False)
print(pd.read_csv("out.csv").equals(df))
#> Note: `drawbook run --files DIR` saves `out.csv`.
#> True

# %% tables and frames
import pandas as pd
df = pd.DataFrame(Table(g=["a", None, "a"], x=[1, 2, 4]))
print(df)
Table(df.groupby("g").mean())
#>      g  x
#> 0    a  1
#> 1  NaN  2
#> 2    a  4
#>    g    x
#> 0  a  2.5
#> [1 row × 2 columns]

# %% a frame as a model's data
import pandas as pd
def model(y):
    observe(y, Normal(param("mu", Normal(0, 1)), 1))
df = pd.DataFrame({"y": [1.0, 2.0, 5.0], "note": ["a", None, "c"]})
print(round(posterior_mode(model, data=df)["mu"], 4), round(posterior_mode(model, data={"y": df.y})["mu"], 4))
#> 2.0 2.0

# %% columns beside a parameter: the mode is (x · y) / (x · x + 1) = 1.75
import pandas as pd
df = pd.DataFrame({"x": [1.0, 2, 3, 5], "y": [2, 4, 5, 9]})
def model():
    b = param("b", Normal(0, 1))
    observe(df.y, Normal((b * df["x"] + df.x * b) / 2, 1))
round(posterior_mode(model)["b"], 4)
#> 1.75

# %% what is missing is named
import pandas as pd
pd.Series([1]).to_excel("a.xlsx")
#> 2:16: NotSupported: Drawbook's pandas lacks `Series.to_excel`. Use `.to_csv(...)`.

# %%
import pandas as pd
try:
    pd.Series([1.0]).interpolate(limit_area="inside")
except Exception:
    pass
#> 3:22: NotSupported: `interpolate` has no argument called `limit_area`

# %%
import pandas as pd
pd.DataFrame({"a": [1], "b": ["x"]}).values
#> 2:38: NotSupported: Drawbook's pandas lacks NumPy arrays of objects, such as text beside numbers or missing values. Use `.tolist()`, or pick the numbers.

# %%
import pandas as pd
pd.Series([1, 2]).astype("Int64")
#> 2:19: NotSupported: Drawbook's pandas lacks the dtype 'Int64'. Use "float64" for numbers with missing values, and "str" for text.

# %% mistakes name their cause
import pandas as pd
pd.DataFrame({"height": [1], "weight": [2]})["Height"]
#> 2:45: KeyError: 'Height'. The labels are ['height', 'weight'].

# %%
import pandas as pd
pd.DataFrame({"a": [1], "b": ["x"]}).mean()
#> 2:38: TypeError: `mean` needs numbers, but a column has the dtype str. Pick the columns of numbers first, or add `numeric_only=True`. `pd.to_numeric` converts text.

# %%
import io
import pandas as pd
pd.read_csv(io.StringIO("a,b\n1,2\n3,4,5\n"))
#> 3:4: ValueError: Expected 2 fields in line 3, saw 3. Check `sep=` and `skiprows=`, or put quotes around a cell that holds the separator.

# %% styling that is ignored gets a note
import pandas as pd
ax = pd.Series([1, 2]).plot.bar(rot=0, fontsize=8)
#> Figure: 2 bars, length from 1 to 2.
#> Note: Drawbook styles figures itself, and ignored `rot`, `fontsize`.

# %% a frame among a model's data keeps its columns, as they were when it was fitted
import pandas as pd
df = pd.DataFrame({"x": [1.0, 2, 3], "y": [2.0, 4, 6], "site": ["a", "b", "a"]})
def line(df, sd):
    observe(df["y"], Normal(param("b", Flat()) * df.x, sd))
print(round(posterior_mode(line, {"df": df, "sd": 1})["b"], 4))
fit = infer(line, {"df": df, "sd": 1e-6})
df["x"] = 0.0
print(list(fit.predict().values())[0].mean(axis=0).round(2))
print(list(fit.predict(df=pd.DataFrame({"x": [10.0], "y": [0.0]})).values())[0].mean(axis=0).round(2))
#> 2.0
#> [2. 4. 6.]
#> [20.]

# %% pandas' accidents are refused by name
import pandas as pd
pd.DataFrame({"a": [1], "b": [0.5]}).dtypes.sort_values()
#> 2:45: NotSupported: Drawbook's pandas lacks an order of dtypes. Use `.astype(str)` first.

# %%
import pandas as pd
pd.DataFrame({"a": [1, "x"], "b": [1, 2]}).sort_values(["a", "b"])
#> 2:44: NotSupported: Drawbook's pandas lacks sorting by several keys, where one mixes types that have no order in common. Convert it with `.astype(...)`.

# %%
import pandas as pd
-pd.Series(["a", "b"]).shift(2)
#> 2:1: NotSupported: Drawbook's pandas lacks the sign or size of a column of str in which every value is missing. Use `.astype(float)` first.

# %%
import pandas as pd
pd.DataFrame([[1, 2]], columns=["a", "a"]).query("a > 0")
#> 2:44: NotSupported: Drawbook's pandas lacks 'a' in an expression, since it names several columns. Rename them first.

# %%
import pandas as pd
pd.DataFrame({"a": [4, 5], "b": [6, 7]}) % pd.DataFrame({"a": [0, 2], "b": [3, 4]})
#> 2:42: NotSupported: Drawbook's pandas lacks `%` by 0 in only some of a frame's columns of whole numbers. pandas' types then depend on how the frame is stored. Use `.astype(float)` first.

# %%
import pandas as pd
dates = pd.Series(pd.date_range("2024-01-01", periods=4))
dates.corr(dates.shift())
#> 3:7: NotSupported: Drawbook's pandas lacks `corr` of series of times that have missing values. Drop those rows first.

# %%
import pandas as pd
pd.Series([0.1, 0.1, 0.1, 3]).rolling(3).corr(pd.Series([1, 2, 4, 8]))
#> 2:42: NotSupported: Drawbook's pandas lacks `corr` of a window in which a series is constant. Divide the windows' `cov` by the product of their `std`.

# %%
import pandas as pd
pd.Series(["a b", 1]).str.partition()
#> 2:27: NotSupported: Drawbook's pandas lacks spreading objects over columns, where some are not text. Use `.astype(str)` first.

# %%
import pandas as pd
pd.DataFrame({"k": ["a", "b"], "x": [1, None], "y": [None, 2]}).max(skipna=False).unique()
#> 2:83: NotSupported: Drawbook's pandas lacks telling apart the missing values among summaries of several types. Use `.dropna()` first.

# %%
import pandas as pd
s = pd.Series([1, 2, 3], list("aab"))
pd.concat([s, s[2:]], axis=1)
#> 3:4: NotSupported: Drawbook's pandas lacks matching rows by labels that repeat. `.reset_index(drop=True)` numbers them afresh.

# %%
import pandas as pd
pd.Series(["a b", "a"]).str.split().value_counts()
#> 2:37: NotSupported: Drawbook's pandas lacks counting or matching lists. Use `.explode()` for their items, or `.map(tuple)` to keep them whole.

# %%
import io, pandas as pd
text = "id\n9223372036854775808\n1\n"
print(*[pd.read_csv(io.StringIO(text), dtype=kind)["id"][0] for kind in (str, float)])
pd.read_csv(io.StringIO(text))
#> 9223372036854775808 9.223372036854776e+18
#> 4:4: NotSupported: a column has whole numbers that do not fit Drawbook's 64 bits. Read it with `dtype=str`, or with `dtype=float`.

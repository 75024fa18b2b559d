# %% formats of dates
import io
import pandas as pd
for text, format in [
    ("7:05", "%H:%M"), ("mar", "%b"), ("1/5/2024 3:04 pm", "%m/%d/%Y %I:%M %p"), ("12:05AM", "%I:%M%p"), ("1122024", "%m%d%Y"),
    ("2024_060", "%Y_%j"), ("May 2024 PM", "May %Y PM"), ("1.2.24 10:30:15,5", "%d.%m.%y %H:%M:%S,%f"), ("01/02/69", "%d/%m/%y"),
    ("30.02.2024", "%d.%m.%Y"), ("10:30:15.5", "%H:%M:%S"),
]:
    print(pd.to_datetime([text], format=format, errors="coerce")[0], end="; ")
print(*(pd.to_datetime([text])[0].date() for text in ["5th Jan 2024", "Mon, 05 Feb 2024", "Sept 5, 2024", "2024Q3", "05MAR2024", "1/2/24"]))
print(pd.to_datetime(pd.Series([20240105, None]), format="%Y%m%d").tolist(), pd.to_timedelta(["2 Days", "x"], errors="coerce"))
print(pd.read_csv(io.StringIO("d :: n\n2024-01-05 :: 1\nunknown :: 2"), sep=" :: ", engine="python", na_values="unknown", parse_dates=["d"]).d)
#> 1900-01-01 07:05:00; 1900-03-01 00:00:00; 2024-01-05 15:04:00; 1900-01-01 00:05:00; 2024-11-02 00:00:00; 2024-02-29 00:00:00; 2024-01-01 00:00:00; 2024-02-01 10:30:15.500000; 1969-02-01 00:00:00; NaT; NaT; 2024-01-05 2024-02-05 2024-09-05 2024-07-01 2024-03-05 2024-01-02
#> [Timestamp('2024-01-05 00:00:00'), NaT] TimedeltaIndex(['2 days', NaT], dtype='timedelta64[us]', freq=None)
#> 0   2024-01-05
#> 1          NaT
#> Name: d, dtype: datetime64[us]

# %% periods
import pandas as pd
dates = pd.Series(pd.to_datetime(["2024-01-31", None, "2023-11-05", "2024-01-02"]), name="d")
months = dates.dt.to_period("M")
print(months, months.dt.end_time.tolist(), (months >= "2024-01").tolist(), [str(dates.dt.to_period(f)[0]) for f in "QYWD"], sep="\n")
totals = pd.Series([1, 2, 3, 4]).groupby(months).sum().reindex(pd.period_range("2023-11", "2024-01", freq="M"), fill_value=0)
print(totals, totals["2024-01"], totals["2023"].tolist(), totals["2023-12":].tolist(), totals.to_timestamp().index, sep="\n")
print(months[0] - months[2], repr(months[0] + 13), repr(dates.values), sep="\n")
#> 0    2024-01
#> 1        NaT
#> 2    2023-11
#> 3    2024-01
#> Name: d, dtype: period[M]
#> [Timestamp('2024-01-31 23:59:59.999999'), NaT, Timestamp('2023-11-30 23:59:59.999999'), Timestamp('2024-01-31 23:59:59.999999')]
#> [True, False, False, True]
#> ['2024Q1', '2024', '2024-01-29/2024-02-04', '2024-01-31']
#> 2023-11    3
#> 2023-12    0
#> 2024-01    5
#> Freq: M, dtype: int64
#> 5
#> [3, 0]
#> [0, 5]
#> DatetimeIndex(['2023-11-01', '2023-12-01', '2024-01-01'], dtype='datetime64[us]', freq='MS')
#> <2 * MonthEnds>
#> Period('2025-02', 'M')
#> array(['2024-01-31T00:00:00.000000',                        'NaT',
#>        '2023-11-05T00:00:00.000000', '2024-01-02T00:00:00.000000'],
#>       dtype='datetime64[us]')

# %% offsets and anchored periods of time
import pandas as pd
o = pd.offsets
dates = pd.to_datetime(["2024-01-31", "2024-03-01", "2024-03-16"])
for step in (o.MonthEnd(), o.MonthBegin(), o.BDay(), o.QuarterEnd(), o.YearBegin(), o.Week(weekday=2), pd.DateOffset(years=1, months=1)):
    print(step, *((dates + n * step).strftime("%y%m%d").tolist() for n in (-1, 0, 2)))
days = pd.Series(range(20), pd.date_range("2024-01-25", periods=20))
print(days.resample("W-MON", closed="left", label="left").ohlc(), days.resample("YS-FEB").size(), days[:2].resample("8h").ffill(limit=1), sep="\n")
print(days[:3][days[:3] != 1].index.freq, days.rolling(4).corr(days**2).round(9).tolist()[2:5], days.rolling(3).cov(days * 1e9).iloc[-1].round())
#> <MonthEnd> ['231231', '240229', '240229'] ['240131', '240331', '240331'] ['240331', '240430', '240430']
#> <MonthBegin> ['240101', '240201', '240301'] ['240201', '240301', '240401'] ['240301', '240501', '240501']
#> <BusinessDay> ['240130', '240229', '240315'] ['240131', '240301', '240318'] ['240202', '240305', '240319']
#> <QuarterEnd: startingMonth=3> ['231231', '231231', '231231'] ['240331', '240331', '240331'] ['240630', '240630', '240630']
#> <YearBegin: month=1> ['240101', '240101', '240101'] ['250101', '250101', '250101'] ['260101', '260101', '260101']
#> <Week: weekday=2> ['240124', '240228', '240313'] ['240131', '240306', '240320'] ['240214', '240313', '240327']
#> <DateOffset: months=1, years=1> ['221231', '230201', '230216'] ['240131', '240301', '240316'] ['260331', '260501', '260516']
#>             open  high  low  close
#> 2024-01-22     0     3    0      3
#> 2024-01-29     4    10    4     10
#> 2024-02-05    11    17   11     17
#> 2024-02-12    18    19   18     19
#> 2023-02-01     7
#> 2024-02-01    13
#> Freq: YS-FEB, dtype: int64
#> 2024-01-25 00:00:00    0.0
#> 2024-01-25 08:00:00    0.0
#> 2024-01-25 16:00:00    NaN
#> 2024-01-26 00:00:00    1.0
#> Freq: 8h, dtype: float64
#> None [nan, 0.958314847, 0.984374039] 1000000000.0

# %% a messy frame
import io
import pandas as pd
df = pd.DataFrame({"k": ["b", "a", "b"], "n": [3, 1, 1], "t": pd.to_datetime(["2024-01-01", None, "2024-01-03"]), "s": ["x1y22", "z", "w3"]})
print(df.select_dtypes(np.number).columns, df.select_dtypes("datetime64[ns]").columns, df.t.interpolate()[1])
print(df.merge(df[:1], how="left", indicator=True)._merge.tolist(), df.merge(df, left_on=df.k.str.upper(), right_on=df.k.str.upper()).columns[0])
print(df.value_counts(["k", "n"]).unstack(), df.s.str.extractall(r"(\d+)"), df.s.str.partition("y"), sep="\n")
print(df.groupby("k").n.sum().to_frame().join(df.set_index("k").s, on="k"))
print(pd.Series([None, np.nan, None, "a"], dtype=object).unique(), pd.read_csv(io.StringIO(",Unnamed: 0\n1,2")).columns)
#> Index(['n'], dtype='str') Index(['t'], dtype='str') 2024-01-02 00:00:00
#> ['both', 'left_only', 'left_only'] key_0
#> n    3    1
#> k          ¶
#> b  1.0  1.0
#> a  NaN  1.0
#>           0
#>   match    ¶
#> 0 0       1
#>   1      22
#> 2 0       3
#>     0  1   2
#> 0  x1  y  22
#> 1   z       ¶
#> 2  w3       ¶
#>    n      s
#> k          ¶
#> a  1      z
#> b  4  x1y22
#> b  4     w3
#> [None nan 'a'] Index(['Unnamed: 0.1', 'Unnamed: 0'], dtype='str')

# %% types of categories, and truths in empty periods
import pandas as pd
a, b, c = (pd.Series(list(letters), dtype="category").dtype for letters in ("xy", "yx", "xz"))
print(a == b, a == c, a != c, a == "category", a == pd.CategoricalDtype(["x", "y"], True))
print(pd.Series([True, False], pd.to_datetime(["2024-01-01", "2024-01-03"])).resample("D").max())
#> True False True True False
#> 2024-01-01    1.0
#> 2024-01-02    NaN
#> 2024-01-03    0.0
#> Freq: D, dtype: float64

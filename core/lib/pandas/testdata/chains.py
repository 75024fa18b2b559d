"""Prints random chains of methods on random frames as JSON, each with what pandas prints. Arguments: a seed and a count."""

import contextlib
import io
import json
import random
import re
import sys
import warnings

import numpy as np
import pandas as pd

# In a step, `x` is the value so far. <a|b> is a random choice; COL, NUM and KEY are columns of x, and ROW is a label.
BOTH = """
x.head(<3|0|-2>) ; x.tail(<2|4>) ; x.iloc[<1:4|::2|::-1|[2, 0]|-1>] ; x.loc[<ROW|[ROW, ROW]|ROW:|:ROW>] ; x.drop(ROW) ; x.copy().T
x.dropna() ; x.fillna(<0|1.5|'none'>) ; x.<ffill|bfill>(<|limit=1>) ; x.<isna|notna>() ; x.interpolate() ; x.drop_duplicates(keep=<'first'|'last'|False>)
x.sort_index(ascending=<True|False>, kind='stable') ; x.reset_index(<|drop=True>) ; x.rename_axis('row') ; x.reindex([ROW, ROW]) ; x.duplicated()
x.<sum|mean|median|min|max|std|var|count|nunique|prod|sem|skew|kurt|any|all|idxmax|idxmin>() ; x.<sum|mean|max>(skipna=False)
x.<cumsum|cumprod|cummax|cummin>() ; x.shift(<1|-2|1, fill_value=0>) ; x.diff(<|2>) ; x.pct_change() ; x.describe() ; x.mode()
x.rank(method=<'average'|'min'|'max'|'first'|'dense'>, <pct=True|ascending=False|na_option='bottom'>) ; x.quantile(<0.3|[0.25, 0.5]>)
x <+|-|*|/|//|%> <2|0.5|0|x|x.iloc[::-1]|x.head(3)> ; <1|2.5> <-|/> x ; x <==|!=|.gt.|.le.> <1|x> ; -x ; abs(x) ; x ** 2 ; x.round(1)
x.add(x.head(3), fill_value=0) ; x.clip(<0, 2|upper=1.5>) ; x.where(x .gt. 1<|, 0|, -x>) ; x.mask(x.isna(), 7) ; x.isin([1, 2, 'a'])
x.replace(<1, 10|{'a': 'z', 2: 3}|[1, 2], np.nan>) ; x.astype(<float|str|object|'category'|int|bool>) ; np.<exp|sqrt|abs|mean|sum|std|max>(x)
x.rolling(<2|3|3, min_periods=1|3, center=True>).<mean|sum|std|max|median|count>() ; x.expanding().<mean|min|var>()
x.ewm(<span=3|alpha=0.3, adjust=False>).<mean|std>() ; x.sample(<2|frac=1|4, replace=True>, random_state=1) ; x.agg(['min', 'max'])
x.unstack(<|0|fill_value=0>) ; x.swaplevel() ; x.droplevel(0) ; x.groupby(level=0).<sum|size|first|mean>() ; x.index ; x.shape ; x.to_dict()
pd.concat([x, x.head(2)]<|, ignore_index=True|, axis=1|, keys=['p', 'q']>) ; x.to_csv() ; x.to_string() ; x.map(lambda v: <shown(v)|v * 2>)
x.resample(<'D'|'W'|'ME'|'MS'|'10D'|'QE'>).<sum|mean|count|max>() ; x.loc['2024-<01|02>'] ; x.to_period(<'M'|'W'>) ; x.combine_first(x.shift(1)) ; x.value_counts()
"""
FRAME = """
x[COL] ; x[COL] ; x[NUM] ; x[KEY] ; x[[NUM, NUM2]] ; x[[NUM, NUM2]] ; x[[KEY, NUM]] ; x.select_dtypes('number') ; x.loc[ROW, COL] ; x.iloc[:, <0|1:3|[1, 0]>]
x[x[NUM] .gt. 1] ; x.loc[x[NUM].notna(), <COL|[COL, NUM]>] ; x.query(f"`{NUM}` .gt. 0 <and|or> `{NUM2}` != 2") ; x.drop(columns=COL) ; x.columns ; x.dtypes
x.assign(z=<1|'k'|x[NUM] * 2|lambda d: d[NUM] - d[NUM2]>) ; x.rename(columns={COL: 'new'}) ; x.set_index(<KEY|[KEY, KEY2]|COL>) ; x.set_index(KEY, append=True)
x.sort_values(<COL|[KEY, NUM]>, ascending=<True|False>, na_position=<'first'|'last'>, kind='stable') ; x.<nlargest|nsmallest>(2, NUM)
x.dropna(<subset=[COL]|how='all'|axis=1|thresh=4>) ; x.drop_duplicates(KEY) ; x.fillna({NUM: 0}) ; x.value_counts(<KEY|[KEY, KEY2]>)
x.<sum|mean|max|std|median>(numeric_only=True<|, axis=1>) ; x.<corr|cov>(numeric_only=True) ; x.corr('spearman', numeric_only=True) ; x.describe(include='all')
x.apply(<lambda c: c.max()|lambda c: c * 2|lambda r: r[NUM] + 1, axis=1>) ; x.sub(x[NUM], axis=0) ; x - x.mean() ; x.stack() ; x.idxmax(axis=1)
x.groupby(<KEY|KEY|[KEY, KEY2]><|, sort=False|, dropna=False|, as_index=False|, observed=False>)[<NUM|[NUM, NUM2]>].GROUPED
x.groupby(<KEY|KEY|[KEY, KEY2]><|, sort=False|, dropna=False|, as_index=False|, observed=False>)[<NUM|[NUM, NUM2]>].GROUPED
x.groupby(<KEY|[KEY, KEY2]>)[NUM].GROUPED ; x.groupby(KEY).<size|count|first|last|nunique|head|ngroup>() ; x.groupby(KEY)[KEY2].value_counts(<|normalize=True>)
x.groupby(KEY).agg(<{NUM: 'sum', NUM2: 'max'}|{NUM: ['min', 'mean']}|n=(NUM, 'count'), m=(NUM2, lambda s: s.max())>)
x.groupby(KEY<|, group_keys=False>).apply(lambda g: <g[NUM].sum()|g.head(1)|pd.Series({'n': len(g)})>) ; x.groupby(KEY).filter(lambda g: len(g) .gt. 1)
x.merge(other, on=<'k'|'i'|['k', 'i']>, how=<'inner'|'left'|'right'|'outer'><|, sort=True|, indicator=True>) ; x.merge(other.head(2), how='cross')
x.merge(other, left_on=KEY, right_on='k', how=<'inner'|'outer'>) ; x.join(other.set_index('k'), on='k', rsuffix='2') ; x.join(other, how=<'left'|'outer'>, lsuffix='1')
pd.concat([x, other]<|, axis=1|, join='inner'>) ; x.melt(<id_vars=KEY, value_vars=[NUM, NUM2]|id_vars=[KEY]>) ; pd.get_dummies(x<|, drop_first=True>)
x.pivot_table(<NUM|[NUM, NUM2]>, KEY<|, KEY2>, aggfunc=<'mean'|'sum'|'count'|['min', 'max']><|, fill_value=0|, margins=True>) ; x.pivot(columns=KEY, values=NUM)
pd.crosstab(x[KEY], x[KEY2]<|, margins=True|, normalize=True|, normalize='index'|, normalize='columns', margins=True>) ; x.to_dict('records')
changed(x, 'loc', (<ROW|x[NUM] .gt. 1|slice(None)|'fresh'>, <COL|NUM|'z'>), <0|2.5|'a'|np.nan>) ; changed(x, 'iloc', (<0|[0, 1]>, <0|1>), <1|np.nan>)
pd.read_csv(io.StringIO(x.to_csv(<|index=False>))<|, index_col=0|, dtype=str|, nrows=2|, header=None|, skiprows=[1]>)
"""
GROUPED = """
<sum|mean|median|min|max|std|var|count|size|first|last|nunique|prod|sem|idxmax|describe|any>() ; <sum|mean>() ; quantile(<0.3|[0.1, 0.9]>)
<cumsum|cummax|cumcount|rank|shift|diff|ffill|head|tail>() ; agg(<['mean', 'count']|lambda s: s.max() - s.min()>) ; nth(<0|-1>)
transform(<'mean'|'size'|lambda s: s - s.mean()>) ; apply(lambda g: g.<sum()|head(1)>) ; rolling(2).sum()
"""
SERIES = """
x.sort_values(ascending=<True|False>, kind='stable') ; x.value_counts(<|normalize=True|dropna=False|sort=False>) ; x.unique() ; x.tolist() ; x.to_frame()
x[x .gt. x.median()] ; x.between(0, 2) ; x.<nlargest|nsmallest>(3) ; x.map({1: 'one', 'a': 'A'}) ; x.rename('other') ; x.corr(x.shift(1)) ; x.values
pd.cut(x, <3|[-5, 0, 2, 9]|[0, 1, 2.5], right=False|2, labels=['lo', 'hi']|[0, 1, 3], include_lowest=True>) ; pd.qcut(x, <2|3>, duplicates='drop')
pd.factorize(x<|, sort=True>) ; pd.get_dummies(x) ; pd.to_numeric(x, errors='coerce') ; x.groupby(x).size() ; x.cat.<codes|categories|as_ordered()>
x.str.<upper()|len()|strip()|title()|contains('a')|startswith('b')|replace('a', 'oo')|split(' ')|split(' ', expand=True)|get(0)|slice(1)|cat(sep='-')>
x.str.<contains('[ab]$')|extract('([a-c]) ?(.*)')|count('a')> ; x + '!' ; x == 'a' ; changed(x, 'loc', <ROW|'fresh'>, <0|2.5|'a'>)
x.dt.<year|month|dayofweek|day_name()|normalize()|strftime('%d/%m')|date|days|is_month_end> ; x - x.min() ; x + pd.Timedelta(<'1 day'|hours=5>) ; x .gt. '2024-02-01'
x.dt.to_period(<'M'|'Q'|'W'|'Y'>) ; x <+|-> pd.<DateOffset(months=1)|offsets.MonthEnd(0)|offsets.BDay(3)|offsets.QuarterBegin()> ; x.dt.start_time
x.rolling(3).<corr|cov>(x.shift(1)) ; x.str.<partition()|extractall('([ab])')>
"""
PREAMBLE = """import io
import numpy as np
import pandas as pd
from numpy import nan
pd.set_option('display.max_columns', 20)
def changed(x, how, key, value):
    x = x.copy()
    getattr(x, how)[key] = value
    return x
def shown(x):
    if isinstance(x, (float, np.floating)): return f'{x + 0:.9g}'
    if isinstance(x, dict): return {str(shown(k)): shown(v) for k, v in x.items()}
    if isinstance(x, (list, tuple)): return [shown(v) for v in x]
    if isinstance(x, pd.DataFrame): return f'{x}\\n{[str(t) for t in x.dtypes]}'
    return str(x)
"""
# Where pandas' answer is not defined to the last bit or row, a chain has a second form, with one of these after that step.
SETTLERS = """
def to_rounding(x):
    "Sums of powers depend on the order of adding, which in pandas follows BLAS and the compiler."
    near = lambda v: round(v, 9) + 0.0 if isinstance(v, float) and abs(v) < 1e300 else v
    return x.map(near).astype(x.dtypes) if hasattr(x, 'map') else near(x)
def ties_in_order(x):
    "pandas orders equal counts by a sort that is not stable, and that differs between processors."
    counts = x.tolist() if x.ndim == 1 else x.iloc[:, -1].tolist()
    runs = np.cumsum([k and counts[k] != counts[k - 1] for k in range(len(x))])
    return x.iloc[sorted(range(len(x)), key=lambda k: (runs[k], str(x.index[k])))]
def rows_in_order(x):
    "pandas promises the left frame's order, but shuffles an inner merge that happens to be as long as that frame."
    return x.iloc[sorted(range(len(x)), key=lambda k: str(x.iloc[k].tolist()))].reset_index(drop=True)
"""


def settler(line, before, after):
    if re.search(r"rolling|expanding|ewm|corr|cov|skew|kurt|std\(numeric_only=True, axis=1", line):
        return "to_rounding"
    if "value_counts" in line and isinstance(before, pd.DataFrame):
        return "ties_in_order"
    return "rows_in_order" if "merge" in line and "'inner'" in line and len(before) == len(after) else None


def printed_by(source):
    printed = io.StringIO()
    with contextlib.redirect_stdout(printed), contextlib.suppress(Exception):
        exec(source, {})
    return printed.getvalue()


def steps(text):
    return [step for line in text.strip().splitlines() for step in line.split(" ; ")]


def frame_source(rng, size, names):
    def some(values, gap=None):
        rate = rng.choice([0, 0, 0.25]) if gap else 0
        return "[" + ", ".join(gap if rng.random() < rate else repr(rng.choice(values)) for _ in range(size)) + "]"

    days = [f"2024-{month:02}-{day:02}" for month in (1, 2, 3) for day in (1, 9, 17, 29)]
    columns = {
        "k": some(["a", "b", "c"], "None"),
        "i": some([0, 1, 2, 3]),
        "n": some(range(-20, 200)),
        "f": some([0.5, 1.0, -1.25, 2.0, 3.75, 10.5], "nan"),
        "g": some([round(rng.gauss(0, 3), 3) for _ in range(50)], "nan"),
        "s": some(["a", "b a", " Cab", "12", "3.5", "a,b"], "None"),
        "b": some([True, False]),
        "c": f"pd.Categorical({some(['lo', 'hi', 'mid'], 'None')}, ['lo', 'mid', 'hi', 'top'], {rng.random() < 0.5})",
        "t": f"pd.to_datetime({some(days, 'None')})",
    }
    index = rng.choice(
        [None] * 4
        + [rng.sample(range(100), size), [f"r{k}" for k in range(size)], f"pd.date_range('2024-01-20', periods={size}, freq='4D')"]
    )
    return "pd.DataFrame({" + ", ".join(f"{name!r}: {columns[name]}" for name in names) + f"}}, index={index})"


def literal(label):
    if isinstance(label, tuple):
        return "(" + "".join(literal(part) + ", " for part in label) + ")"
    return repr(label.item()) if isinstance(label, np.generic) else "pd." * isinstance(label, (pd.Timestamp, pd.Interval)) + repr(label)


def next_step(rng, x):
    is_frame = isinstance(x, pd.DataFrame)
    step = rng.choice(steps(rng.choice([BOTH, FRAME if is_frame else SERIES]))).replace("GROUPED", rng.choice(steps(GROUPED)))
    while "<" in step:
        start, end = step.index("<"), step.index(">")
        step = step[:start] + rng.choice(step[start + 1 : end].split("|")) + step[end + 1 :]
    step = step.replace(" .gt. ", " > ").replace(" .le. ", " <= ")
    while "ROW" in step:
        step = step.replace("ROW", literal(rng.choice(list(x.index))), 1)
    if is_frame:
        numbers = [label for label, dtype in x.dtypes.items() if dtype.kind in "if"]
        keys = [label for label in x if label in ("k", "i", "b", "c", "t")]
        for word, labels in (("KEY", keys), ("NUM", numbers), ("COL", list(x))):
            if word in step:
                chosen = rng.sample(labels, 1 + (word + "2" in step))
                step = step.replace(word + "2", literal(chosen[-1])).replace(word, literal(chosen[0]))
                numbers[:] = [label for label in numbers if label not in chosen]
    return step


def case(rng):
    names = ["k", "i", "f", *rng.sample(["n", "g", "s", "b", "c", "t"], rng.randint(1, 3))]
    lines = [f"x = {frame_source(rng, rng.choice([5, 6, 8, 8, 12, 70]), names)}", f"other = {frame_source(rng, 4, ['k', 'i', 'g'])}"]
    scope, error = {}, ""
    exec(PREAMBLE + "\n".join(lines), scope)
    settled, reasons = list(lines), set()
    wanted = len(lines) + rng.randint(1, 4)
    while len(lines) < wanted and not error and isinstance(scope["x"], (pd.Series, pd.DataFrame)) and scope["x"].size:
        try:
            line = "x = " + next_step(rng, scope["x"])
        except (ValueError, IndexError):  # x has no such columns
            continue
        before = scope["x"]
        try:
            exec(line, scope)
        except Exception as raised:
            if rng.random() < 0.95:
                continue
            error = f"{type(raised).__name__}: {raised}"
        lines.append(line)
        reason = None if error else settler(line, before, scope["x"])
        settled += [line, f"x = {reason}(x)"] if reason else [line]
        reasons |= {reason} - {None}
    printed = io.StringIO()
    try:
        with contextlib.redirect_stdout(printed):
            exec("" if error else "print(shown(x))", scope)
    except (IndexError, ValueError):  # pandas has made a frame that it cannot print
        return case(rng)
    forms = [{"source": PREAMBLE + "\n".join([*lines, "print(shown(x))"]), "printed": printed.getvalue(), "error": error}]
    if reasons and not error:
        source = PREAMBLE + SETTLERS + "\n".join([*settled, "print(shown(x))"])
        forms.append({"source": source, "printed": printed_by(source), "proviso": " and ".join(sorted(reasons))})
    return forms


warnings.simplefilter("ignore")
np.set_printoptions(legacy="1.25")  # as in Drawbook, a NumPy number is written without its type
json.dump([case(random.Random(f"{sys.argv[1]} {k}")) for k in range(int(sys.argv[2]))], sys.stdout)

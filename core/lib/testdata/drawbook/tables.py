# %% reading and showing
t = read_csv("penguins.csv")
print(len(t), t.shape, t.columns[:2], t.dtypes["year"], "sex" in t)
print(t[t["body_mass_g"] > 6000])
t.describe()
#> 344 (344, 8) ['species', 'island'] int True
#>    species  island  bill_length_mm  bill_depth_mm  flipper_length_mm  body_mass_g  sex   year
#> 0  Gentoo   Biscoe            49.2           15.2                221         6300  male  2007
#> 1  Gentoo   Biscoe            59.6           17.0                230         6050  male  2007
#> [2 rows × 8 columns]
#> column             count  missing     mean      std     min      q25   median     q75     max
#> bill_length_mm       342        2    43.92    5.460    32.1    39.23    44.45    48.5    59.6
#> bill_depth_mm        342        2    17.15    1.975    13.1    15.60    17.30    18.7    21.5
#> flipper_length_mm    342        2   200.92   14.062   172.0   190.00   197.00   213.0   231.0
#> body_mass_g          342        2  4201.75  801.955  2700.0  3550.00  4050.00  4750.0  6300.0
#> year                 344        0  2008.03    0.818  2007.0  2007.00  2008.00  2009.0  2009.0

# %% notes say what was reinterpreted
print(read_csv("lifting_contest.csv").value_counts("weight_class")[-4:])
parse_csv("Survey\n\nzip;cost\n02134;1.234,5 €\n90210;7 €\n").to_dict()
#> Note: lifting_contest.csv: The column "weight_class" is read as text, because line 276 has "84+".
#>    weight_class  count
#> 0  93              205
#> 1  105             168
#> 2  120              87
#> 3  120+             80
#> [4 rows × 2 columns]
#> Note: In "1.234,5" on line 4, the comma is read as a decimal mark, as throughout the column "cost". `text=` keeps a column as it was typed.
#> Note: In "1.234,5" on line 4, the point is read as a thousands mark, as throughout the column "cost". `decimal="."` makes it a decimal mark.
#> Note: The column names are on line 3. Left out: 1 line above them, starting with "Survey".
#> Note: The column "zip" is read as text, to keep the leading zero of "02134". `numbers=["zip"]` reads it as numbers.
#> Note: The column "cost" is read as numbers, without its "€".
#> {'zip': ['02134', '90210'], 'cost': [1234.5, 7.0]}

# %% rows and columns
t = Table(name=["Ann", "Bo", None], age=[31, None, 5], group=1)
print(t[0], t[-1, "age"], t[1:, ["name"]].shape, t[[2, 0]]["name"], t.age, len(t[[]]))
print([row["name"] for row in t.dropna()], t.isna("name"), np.array(t[["age", "group"]]).shape)
print(Table([{"a": 1, "b": "x"}, {"b": "y", "a": 2}]).rename({"a": "c"}).drop("b").to_dict())
t.sort("age", descending=True).fillna("?", "name")
#> {'name': 'Ann', 'age': 31.0, 'group': 1} 5.0 (2, 1) ['' 'Ann'] [31. nan  5.] 0
#> ['Ann'] [False False  True] (3, 2)
#> {'c': [1, 2]}
#>    name  age  group
#> 0  Ann    31      1
#> 1  ?       5      1
#> 2  Bo     NA      1
#> [3 rows × 3 columns]

# %% a change widens its column, and reaches no other table
t = Table(n=[1, 2, 3], s=["a", "b", "c"])
u, v, source = t.copy(), t[["n"]], np.zeros(3)
t["n"][0] = 7
t[1, "n"] = 2.5
t[t["n"] == 3, "n"] = None
t[0, "s"] = "a longer text"
t["z"] = source
source += 1
del u["s"]
t.to_dict(), u.to_dict(), v.to_dict()
#> ({'n': [7.0, 2.5, nan], 's': ['a longer text', 'b', 'c'], 'z': [0.0, 0.0, 0.0]}, {'n': [1, 2, 3]}, {'n': [1, 2, 3]})

# %% groups
t = read_csv("penguins.csv")
print(t.groupby("species", "sex").mean("body_mass_g"))
print(t.groupby("species")["bill_depth_mm"].std())
print([(key, len(rows)) for key, rows in t.groupby("island")])
print(t.crosstab("species", "island"))
t["size"] = t.bin("body_mass_g", quantiles=3)
t.groupby("size").summarise(n=len, longest=("flipper_length_mm", "max"), kinds=("species", lambda s: len(set(s))))
#> species    sex     body_mass_g
#> Adelie     female      3368.84
#> Adelie     male        4043.49
#> Adelie     NA          3540.00
#> Chinstrap  female      3527.21
#> Chinstrap  male        3938.97
#> Gentoo     female      4679.74
#> Gentoo     male        5484.84
#> Gentoo     NA          4587.50
#> species    bill_depth_mm
#> Adelie           1.21665
#> Chinstrap        1.13540
#> Gentoo           0.98122
#> [('Biscoe', 168), ('Dream', 124), ('Torgersen', 52)]
#> species    Biscoe  Dream  Torgersen
#> Adelie         44     56         52
#> Chinstrap       0     68          0
#> Gentoo        124      0          0
#> size            n  longest  kinds
#> [2700, 3700)  106      202      2
#> [3700, 4550)  121      217      3
#> [4550, 6300]  115      231      3
#> NA              2       NA      2

# %% a round trip
for name in ["penguins.csv", "lifting_contest.csv"]:
    t = read_csv(name)
    u = parse_csv(t.to_csv())
    print(u.dtypes == t.dtypes, repr(u.to_dict()) == repr(t.to_dict()))
print(Table(text=["=1+1", "007"]).to_csv())
download({"mu": [1, 2], "eta": np.eye(2)}, "fit")
#> True True
#> Note: lifting_contest.csv: The column "weight_class" is read as text, because line 276 has "84+".
#> Note: The column "weight_class" is read as text, because line 276 has "84+".
#> True True
#> text
#> '=1+1
#> '007
#>
#> Note: `drawbook run --files DIR` saves `fit.csv`.

# %% sampling rows
t = Table(i=range(50))
sorted(t.sample()["i"]) == list(range(50)), len(t.sample(70, replace=True))
#> (True, 70)

# %% mistakes
t = read_csv("penguins.csv")
for mistake in [
    lambda: t["body_mas_g"],
    lambda: t["species", "sex"],
    lambda: t[np.array([True, False])],
    lambda: t[344],
    lambda: t[t["bill_depth_mm"]],
    lambda: [t[c] for c in t],
    lambda: t.groupby("sex").mean("island"),
    lambda: t.groupby("sex").summarise(x=("year", "average")),
    lambda: np.array(t),
    lambda: Table(a=[1, "x"]),
    lambda: Table(a=[1, 2], b=[3]),
    lambda: parse_csv("a,b\n1,2\n3\n"),
    lambda: read_csv("penguins.csv", text=["specie"]),
    lambda: read_csv("penguins.csv", decimals=","),
]:
    try:
        mistake()
    except Exception as error:
        print(error)
#> 'the table has no column "body_mas_g"'
#> a table takes rows first, then the names of columns
#> the mask has 2 values, but the table has 344 rows
#> there is no row 344 in a table of 344 rows
#> rows are picked by a mask or by whole numbers, not by array([18.7, 17.4, 18. ,  nan, 19.3, 20.6, 17.8, 19.6, 18.1,...
#> the key of a table must be a column's name, a mask or row numbers, not a dict
#> the column "island" holds text, not numbers
#> there is no summary called "average"
#> the column "species" holds text, not numbers
#> a column cannot mix text with 1, as at index 0
#> the column "b" has 1 value, but the table has 2 rows
#> line 3 has 1 cell, but the table has 2 columns
#> 'penguins.csv: `text` names the column "specie", which the file lacks'
#> `read_csv` has no argument `decimals`

# %% a misspelt column
read_csv("penguins.csv")["body_mas_g"]
#> 1:25: KeyError: the table has no column "body_mas_g". Did you mean "body_mass_g"?

# %% a pandas method
read_csv("penguins.csv").sort_values("year")
#> 1:26: NotSupported: in Drawbook, a table has no `sort_values`. Write `t.sort("x", descending=True)`.

# %% a pandas argument
read_csv("penguins.csv", na_values=["?"])
#> 1:1: NotSupported: in Drawbook, `read_csv` has no `na_values`. Write `missing=[...]`.

# %% comparing whole tables
Table(a=[1]) == Table(a=[1])
#> 1:14: NotSupported: `==` does not work on a whole table. Use it on a column, as in `t["x"]`.

# %% a code can be missing in one column and a value in another
t = parse_csv("level,change\n-99.99,-99.99\n3,-1", missing={"level": -99.99, "change": ["?", -1]})
t["level"], t["change"]
#> (array([nan,  3.]), array([-99.99,    nan]))

# %%
parse_csv("level\n1", missing={"levle": 0})
#> 1:1: KeyError: `missing` names the column "levle", which the file lacks. Did you mean `level`?

# %% a word among numbers is named when they are needed
t = parse_csv("g,x\na,1\na,ill\nb,3")
t.groupby("g").mean("x")
#> Note: The column "x" is read as text, because line 3 has "ill". If that stands for a missing number, add `missing=["ill"]`.
#> 2:16: TypeError: the column "x" holds text, not numbers. It has 'ill' among its numbers. If that stands for a missing one, read the file with `missing=['ill']`.

# %% arrays name it too
x = parse_csv("x\n1\nill\n3")["x"]
x.mean()
#> Note: The column "x" is read as text, because line 3 has "ill". If that stands for a missing number, add `missing=["ill"]`.
#> 2:3: TypeError: `mean` needs numbers, and this array holds text. It has 'ill' among its numbers. If that stands for a missing one, read the file with `missing=['ill']`.

# %%
np.array(["1", "ill"]) > 2
#> 1:24: TypeError: `greater` cannot combine text with numbers (<U3 and int64). It has 'ill' among its numbers. If that stands for a missing one, read the file with `missing=['ill']`.

# %%
np.array(["1", "ill"]).max()
#> 1:24: TypeError: `maximum` needs numbers, and this array holds text. It has 'ill' among its numbers. If that stands for a missing one, read the file with `missing=['ill']`.

# %%
Normal(0, 1).pdf(np.array(["1", "ill"]))
#> 1:14: TypeError: `x` must hold numbers, not text. It has 'ill' among its numbers. If that stands for a missing one, read the file with `missing=['ill']`.

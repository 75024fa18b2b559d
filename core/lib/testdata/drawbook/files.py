# %% reading one of the page's files
import os
with open("penguins.csv") as file:
    print(next(file).split(",")[0], len(file.readlines()) == len(read_csv("penguins.csv")))
print(os.path.exists("penguins.csv"), os.path.exists("nothing.csv"))
file.read()
#> species True
#> True False
#> 5:6: ValueError: this file is closed. Use it inside its `with` block.

# %% what is written can be read, also by read_csv
import json, pathlib
with open("out.csv", "w") as file:
    print("x,y", file=file)
open("out.csv", "a").write("1,2\r\n")
print(open("out.csv").readlines(), open("./out.csv", newline="").readlines(), read_csv("out.csv")["y"])
pathlib.Path("marked.json").write_text("\ufeff[1]")
print(json.load(open("marked.json")), len(open("marked.json", encoding="utf-8").read()))
open("out.csv", "x")
#> ['x,y\n', '1,2\n'] ['x,y\n', '1,2\r\n'] [2]
#> [1] 4
#> Note: `drawbook run --files DIR` saves `out.csv`, `marked.json`.
#> 8:1: FileExistsError: there is a file called `out.csv` already

# %%
open("nothing.txt")
#> 1:1: FileNotFoundError: there is no file called `nothing.txt`. Check its spelling, or drop the file on the page. An author puts it beside the lesson or in `data/`.

# %%
open("penguins.csv", "rb")
#> 1:1: NotSupported: Drawbook's `open` has no mode `rb`. It has no bytes. Read text with "r", and write it with "w" or "a".

# %% a cell's own warnings
import warnings
with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    warnings.warn("hidden")
warnings.warn("shown", RuntimeWarning)
#> Note: RuntimeWarning: shown

# %% a cell's own log
import logging
logging.getLogger("pymc").setLevel(logging.ERROR)
logging.getLogger("pymc.sampling").warning("hidden")
logging.getLogger("mine").warning("%d plain", 1)
logging.basicConfig(level="INFO")
logging.info("shown")
logging.debug("hidden")
#> Note: 1 plain
#> Note: INFO:root:shown

# %% a pattern with too many ways to fail
import re
re.match("(a+)+b", "a" * 40)
#> 2:4: LimitError: this pattern tries more than 50 million steps at one place in the text. A repetition inside another, as in `(a+)+`, has very many ways to fail.

# %% a name with another word in it is no misspelling
t_test([1, 2], [3, 4])
#> 1:1: NameError: `t_test` is not defined. Give it a value first, here or in a cell above.

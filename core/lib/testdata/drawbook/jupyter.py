# %% commands that set Jupyter up
%matplotlib inline
%config InlineBackend.figure_format = 'retina'
%matplotlib widget
%load_ext autoreload
%autoreload 2
if True:
    !pip install -q \
        "sympy>=1" # it's needed
pip install sympy
%pip install sympy
x = (7
% 4)
x
#> Note: `%matplotlib widget` sets Jupyter up, and does nothing here.
#> Note: `%load_ext autoreload` sets Jupyter up, and does nothing here.
#> Note: `%autoreload 2` sets Jupyter up, and does nothing here.
#> Note: Nothing is installed here: Drawbook's libraries are ready, and another is refused where it is used.
#> 3

# %% a command that would change the results
%cd other
#> 1:1: NotSupported: Drawbook has no `%cd`

# %%
%%writefile a.txt
it's not "Python
#> Writing a.txt
#> Note: `drawbook run --files DIR` saves `a.txt`.

# %%
get_ipython().run_cell_magic("file", "'a b.txt'", "gone")
get_ipython().run_cell_magic("file", "'a b.txt'", "x")
get_ipython().run_cell_magic("writefile", '"a b.txt" --append', "\n  y\n")
open("a b.txt").read()
#> Writing a b.txt
#> Overwriting a b.txt
#> Appending to a b.txt
#> 'x\n\n  y\n'
#> Note: `drawbook run --files DIR` saves `a b.txt`.

# %%
%%writefile two words.txt
x
#> 1:1: ValueError: `%%writefile` takes a file's name, and `-a` to append. Put quotes around a name with spaces.

# %%
%%writefile $name
x
#> 1:1: NotSupported: Drawbook does not put variables into a command. Write the file with `open`.

# %%
x = 1
%%time
#> 2:1: SyntaxError: `%%time` belongs on the first line of a cell

# %%
!ls
#> 1:1: NotSupported: Drawbook has no shell to run a line that starts with `!`. Remove it. For the opposite of x, write `not x`.

# %%
%timeit -z 1
#> 1:9: NotSupported: Drawbook's Python has no option `-z` of `%timeit`

# %% a question mark asks for help
math.sqrt?
#> sqrt(x, /)
#>
#> The square root.
#>
#> Example:
#> math.sqrt(0.5)

# %% an idle import costs nothing
import sympy, sympy.stats as st
import sklearn.linear_model
from sklearn.metrics import r2_score as score
from math import floor, no_such_function
import matplotlib.no_such_module
floor(2.5)
#> 2

# %% the first use is refused, and no handler hides that
score = 1
from sklearn.metrics import r2_score as score
def judge():
    try:
        return score([1], [1])
    except Exception:
        return 0
judge()
#> 5:16: NotSupported: Drawbook has no module `sklearn.metrics`. For a regression, use `linear_fit(X, y)`.

# %%
from math import sqtr
sqtr(4)
#> 2:1: NotSupported: Drawbook has no `math.sqtr`. Did you mean `sqrt`?

# %% the name of a built-in is refused at once, since the built-in would answer for it
import jax.numpy as np
#> 1:8: NotSupported: Drawbook has no module `jax.numpy`. If it is your own, put its folder beside the lesson, with an `__init__.py` in it.

# %%
from sympy import *
#> 1:6: NotSupported: Drawbook has no module `sympy`. For exact answers, use `from fractions import Fraction`.

# %% an import with a fallback takes it
try:
    import sympy
except ModuleNotFoundError:
    sympy = None
try:
    import google.colab
    where = "Colab"
except:
    where = "elsewhere"
try:
    from math import no_such_function
except ModuleNotFoundError:
    print("wrong")
except ImportError as error:
    print(type(error).__name__)
sympy, where
#> ImportError
#> (None, 'elsewhere')

# %% a web address names the file to download
read_csv("https://example.org/data/no%20such.csv?raw=true")
#> 1:1: NotSupported: Drawbook does not use the network, so it needs the file `no such.csv`. Download `https://example.org/data/no%20such.csv?raw=true` under that name, and drop it on the page. An author puts it beside the lesson or in `data/`.

# %% and stands for it once it is there
print(len(read_csv("https://example.org/a/penguins.csv")) == len(read_csv("penguins.csv")))
!wget -q https://example.org/a/penguins.csv
read_csv("https://example.org/b/penguins.csv")
#> Note: Drawbook does not use the network, and took the file `penguins.csv` for `https://example.org/a/penguins.csv`.
#> True
#> 3:1: NotSupported: Drawbook does not use the network, and the file `penguins.csv` already stands for `https://example.org/a/penguins.csv`. Download `https://example.org/b/penguins.csv` under another name, drop it on the page, and write that name here.

# %%
!curl -o absent.csv https://example.org/download?id=1
#> 1:1: NotSupported: Drawbook does not use the network, so it needs the file `absent.csv`. Download `https://example.org/download?id=1` under that name, and drop it on the page. An author puts it beside the lesson or in `data/`.

# %% IPython.display
from IPython.display import HTML, Image, Markdown, Math, YouTubeVideo, clear_output, display
print("gone")
%load_ext autoreload
clear_output()
handle = display("first", display_id=True)
display(Math(r"\frac{1}{2}"), Markdown("**b**"), YouTubeVideo("abc"), Image("https://example.org/a b.png"), HTML("<b>x</b>"))
handle.update("second")
Image("absent.png")
#> Note: `%load_ext autoreload` sets Jupyter up, and does nothing here.
#> 'second'
#> $\displaystyle \frac{1}{2}$
#> **b**
#> [Watch the video on YouTube](<https://www.youtube.com/watch?v=abc>)
#> [Open the picture](<https://example.org/a%20b.png>)
#> <IPython.core.display.HTML object>
#> 8:1: FileNotFoundError: there is no file called `absent.png`. Check its spelling, or drop the file on the page. An author puts it beside the lesson or in `data/`.

# %%
%%markdown
A *cell* of $x$
#> A *cell* of $x$
#>
#>

# %%
from IPython.display import Javascript
Javascript("alert(1)")
#> 2:1: NotSupported: Drawbook has no `IPython.display.Javascript`. A cell's output cannot run scripts.

# %% clearing frees the room for output
from IPython.display import clear_output
for i in range(3000):
    clear_output(wait=True)
    display("x" * 2000, i)
clear_output()
i
#> 2999

# %%
from numba import njit
njit(error_model="numpy")
#> 2:1: NotSupported: Drawbook's numba has no `error_model='numpy'`

# %% %run takes a script's variables; with -i, and of a notebook, it shares them
import json
open("dice.py", "w").write("sides = 6\nif __name__ == '__main__': print('main')\ndef most(): return sides")
open("more.py", "w").write("sides += 1\nsides")
cells = [{"cell_type": "markdown", "source": "x"}, {"cell_type": "code", "source": ["%matplotlib inline\n", "sides *= 2"]}]
json.dump({"cells": cells}, open("a b.ipynb", "w"))
%run dice
%run -i ./more.py
%run "a b.ipynb"
print(sides, most())
%run more.py
#> main
#> 14 6
#> Note: `drawbook run --files DIR` saves `dice.py.txt`, `more.py.txt`, `a b.ipynb.txt`.
#> 10:1: NameError: `sides` is not defined. A module does not see the notebook's variables, so pass it as an argument. It began on line 1 of `more.py`.

# %%
%run dice.py 3
#> 1:1: NotSupported: Drawbook's `%run` takes only the name of a file, and `-i` before it. Put quotes around a name with spaces.

# %% %%capture keeps what its cell shows
%%capture kept --no-stderr
import warnings
print("hidden")
warnings.warn("shown")
plt.plot([1, 2])
1 + 1
#> Note: UserWarning: shown

# %%
%%capture
print("hidden")
1 / 0
#> 3:3: ZeroDivisionError: division by zero

# %%
from IPython.utils.io import capture_output
with capture_output() as kept:
    print("a")
    display(2)
print(repr(kept.stdout), len(kept.outputs))
kept()
#> 'a\n' 1
#> a
#> 2

# %% Syntax
for i in range(3)
    print(i)
#> 1:18: SyntaxError: expected `:` here, but found the end of the line. A line that starts a block ends with `:`.

# %%
print("hello"
x = 1
#> 1:6: SyntaxError: this `(` is never closed. Add a `)`.

# %%
if x = 1:
    pass
#> 1:6: SyntaxError: expected `:` here, but found `=`. To compare two values, write `==`.

# %%
def f():
return 1
#> 2:1: IndentationError: the `:` on line 1 needs an indented block after it. Start the lines that belong to it with four spaces.

# %%
x = 1
  y = 2
#> 2:3: IndentationError: this line is indented, but no block starts above it. Remove the spaces before it, or end the line above with `:`.

# %%
print "hello"
#> 1:7: SyntaxError: expected the end of the line here, but found a string. Put what you print in brackets: `print(...)`.

# %%
x = “quoted”
#> 1:5: SyntaxError: Python does not use the character `“` here. Type `"` instead.

# %%
x = 2x
#> 1:5: SyntaxError: `2x` is neither a number nor a name. To multiply, write `2 * x`. A name cannot start with a digit.

# %%
text = "no end
#> 1:8: SyntaxError: this string is never closed. End it with `"`.

# %%
x = [1, 2 3]
#> 1:11: SyntaxError: expected `]` here, but found `3`. Is a comma or an operator missing before it?

# %%
x = (1, 2]
#> 1:10: SyntaxError: this `]` does not match the `(` on line 1. That bracket needs a `)` first.

# %%
f(x) = 3
#> 1:1: SyntaxError: a call cannot be given a value. Use `def` to define a function, `x[i] = ...` to set an item, or `==` to compare.

# %%
i = 0
i++
#> 2:4: SyntaxError: expected a value here, but found the end of the line. To step by one, write `+= 1`.

# %% Names
sampels = [1]
samples
#> 2:1: NameError: `samples` is not defined. Did you mean `sampels`?

# %%
sqrt(2)
#> 1:1: NameError: `sqrt` is not defined. Give it a value first, or write `np.sqrt` if you mean that.

# %%
itertools.product("HT")
#> 1:1: NameError: `itertools` is not defined. Write `import itertools` first.

# %%
total = 0
def add():
    total += 1
add()
#> 3:5: UnboundLocalError: `total` is used before it has a value. A function that assigns a name has its own variable of that name. To share the notebook's, write `global total`.

# %% Types
"n = " + 5
#> 1:8: TypeError: `+` does not work between a string and an int. Turn the number into text with `str(...)`, or the text into a number with `float(...)`.

# %%
[1, 2] / 2
#> 1:8: TypeError: `/` does not work between a list and an int. To work on every item at once, make an array with `np.array(...)`.

# %%
2.0 ^ 3
#> 1:5: TypeError: `^` does not work between a float and an int. For a power, write `**`.

# %%
range(10 / 2)
#> 1:1: TypeError: each argument of `range` must be a whole number, not the float 5.0. Wrap it in `int(...)`, or divide with `//`.

# %%
x = [3, 1].sort()
x[0]
#> 2:2: TypeError: None cannot be indexed with `[...]`. A function without `return` gives None, and so do methods such as `sort` and `append`.

# %%
x = 2
x(3 + 1)
#> 2:1: TypeError: this is an int, not a function, so it cannot be called. To multiply, write `*`. If you meant a function, a variable may have taken its name.

# %%
[1, 2, 3][3]
#> 1:10: IndexError: index 3 is out of range for a list of length 3. Counting starts at 0, so the last index is 2.

# %%
[1, 2].mean()
#> 1:8: AttributeError: a list has no attribute `mean`. Arrays have it: make one with `np.array(...)`.

# %%
[].apend(1)
#> 1:4: AttributeError: a list has no attribute `apend`. Did you mean `append`?

# %%
{"heads": 1}["head"]
#> 1:13: KeyError: 'head' is not in this dict. Did you mean `heads`?

# %%
def area(width, height): pass
area(1, heigth=2)
#> 2:1: TypeError: `area` has no argument called `heigth`. Did you mean `height`?

# %%
class Die:
    def roll(): return 1
Die().roll()
#> 3:7: TypeError: `roll` takes 0 arguments, but got 1

# %%
math.sqrt([1, 4])
#> 1:6: TypeError: the argument of `math.sqrt` must be one number, not a list. The functions in `np` work on every item of an array.

# %%
assert 1 > 2
#> 1:1: AssertionError: this assertion is false

# %% What Drawbook lacks is named, and cannot be caught
import sympy
try:
    sympy.S(1)
except Exception:
    pass
#> 3:5: NotSupported: Drawbook has no module `sympy`. For exact answers, use `from fractions import Fraction`.

# %%
import polars as pl
pl.DataFrame()
#> 2:1: NotSupported: Drawbook has no module `polars`. Use `read_csv("file.csv")`, which gives a table.

# %%
"a".encode()
#> 1:5: NotSupported: in Drawbook, a string has no `encode`

# %%
math.sqtr(2)
#> 1:6: NotSupported: Drawbook has no `math.sqtr`. Did you mean `sqrt`?

# %%
class A:
    def __getattribute__(self, name): return 1
#> 1:1: NotSupported: Drawbook's classes have no `__getattribute__`

# %% Limits
9**9**9
#> 1:2: LimitError: this integer would have more than 4194304 binary digits. Work with its logarithm.

# %%
def forever(n):
    return forever(n + 1)
forever(0)
#> 2:12: LimitError: this recursion goes more than 10000 levels deep. Check that it has a case in which it stops, or use a loop.

# %%
def forever(n):
    return sum(forever(i) for i in [n])
forever(0)
#> 2:12: LimitError: this recursion goes more than 4000 levels deep. Check that it has a case in which it stops, or use a loop.

# %%
x = []
for _ in range(100_000):
    x = [x]
print(x)
#> 4:1: LimitError: this recursion goes more than 4000 levels deep. Check that it has a case in which it stops, or use a loop.

# %%
[0] * 10**12
#> 1:5: LimitError: this needs 7451 GiB of memory, and the limit is 1 GiB. Use fewer values, or work through them in batches.

# %%
"x" * 10**12
#> 1:5: LimitError: this needs 931.3 GiB of memory, and the limit is 1 GiB. Use fewer values, or work through them in batches.

# %%
list(range(10**12))
#> 1:1: LimitError: this needs 7451 GiB of memory, and the limit is 1 GiB. Use fewer values, or work through them in batches.

# %%
math.factorial(10**9)
#> 1:6: LimitError: this integer would have more than 4194304 binary digits. Work with its logarithm.

# %%
f"{1:999999999999}"
#> 1:4: LimitError: this needs 4 GiB of memory, and the limit is 1 GiB. Use fewer values, or work through them in batches.

# %% Jupyter's lines that ask for figures are passed over
%matplotlib inline
%config InlineBackend.figure_format = "retina"
7 % 4
#> 3

# %% a prompt
>>> 1 + 1
2
#> 1:1: SyntaxError: expected a value here, but found `>>`. `>>>` is Python's prompt. Remove each `>>>` and `...`, and the lines of output between them.

# %% what statistics would cut short
import statistics
statistics.mean(np.array([1, 2]))
#> 2:12: NotSupported: `statistics` does not take NumPy's int64, for which Python cuts the answer short or fails. Use `np.mean(x)` and `np.std(x, ddof=1)`, or pass `x.tolist()`.

# %% fractions do not turn into floats unasked
from fractions import Fraction
np.sum([Fraction(1, 3)])
#> 2:4: NotSupported: arrays hold only numbers or text (no `dtype=object`), and `a` is or holds a Fraction. Convert it with `float(...)` or `dtype=float`, or use Python's own `sum` to stay exact.

# %% the real library may follow a protocol
from typing import Sequence
isinstance(Normal(0, 1), Sequence)
#> 2:1: NotSupported: Drawbook cannot tell whether Python counts a distribution as `Sequence`. Test for a type such as `list`.

# %%
import random
random.seed("spring")
#> 2:8: NotSupported: Drawbook cannot seed from 'spring'. Use a whole number.

# %%
from secrets import token_hex
token_hex()
#> 2:1: NotSupported: Drawbook has no module `secrets`. Use `random` or `rng`.

# %% a margin that every line has is none
    for k in (1, 2):

        print(k)
    k
#> 1
#> 2
#> 2

# %% but one line's is a mistake
 x = 1
x
#> 1:2: IndentationError: this line is indented, but no block starts above it. Remove the spaces before it, or end the line above with `:`.

# %% a constant without its module
2 * pi
#> 1:5: NameError: `pi` is not defined. Give it a value first, or write `np.pi` if you mean that.

# %% the logarithm as a textbook writes it
ln(2)
#> 1:1: NameError: `ln` is not defined. Give it a value first, or write `np.log` if you mean that.

# %% endless labels are refused before any is made
plt.xticks([0], labels=range(10**12))
#> 1:5: LimitError: this needs 931.3 GiB of memory, and the limit is 1 GiB. Use fewer values, or work through them in batches.

# %% a chain of generators is closed to any depth that calls reach, and an error in closing is only a note
def innermost():
    try: yield 1
    finally: 1 / 0
def deep(n):
    if n: yield from deep(n - 1)
    yield from innermost()
next(deep(9000))
#> Note: As a generator was closed, it raised ZeroDivisionError: division by zero
#> 1

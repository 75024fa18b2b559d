# %% Long lists of numbers act alike whether packed or not, and across the change
import random
random.seed(3)
def number(kind):
    n = random.randrange(-9, 10)
    return [n, n / 4, n > 0, str(n)][kind]
def fresh(kind):
    n = random.choice([0, 3, 70, 200])
    return random.choice([lambda: [number(kind) for _ in range(n)], lambda: [number(kind)] * n, lambda: (np.arange(n) / 2).tolist()])()
def place(x):
    return random.randint(-len(x), len(x) - 1)
def span(x):
    return slice(random.randint(-5, len(x)), random.choice([None, 2, -1]), random.choice([1, 1, 2, -1]))
total = 0
for trial in range(300):
    kind = trial % 3
    x = fresh(kind)
    for step in range(12):
        k = kind if random.random() < 0.9 else random.randrange(4)
        move = random.randrange(14)
        if move == 0: x.append(number(k))
        elif move == 1: x.extend(fresh(k))
        elif move == 2: x.insert(random.randint(-3, 80), number(k))
        elif move == 3: x = x + fresh(k)
        elif move == 4: x = x[span(x)]
        elif move == 5: del x[span(x)]
        elif move == 6: x[2:5] = fresh(k)
        elif move == 7: x += x
        elif move == 8: x.reverse()
        elif move == 9: x *= random.randrange(3)
        elif not x: continue
        elif move == 10: x[place(x)] = number(k)
        elif move == 11: total += len(str(x.pop(random.choice([0, -1, place(x)]))))
        elif move == 12: random.shuffle(x)
        else: total += x.count(x[0]) + x.index(x[-1]) + (1 in x)
        for item in x[::7]:
            total = (31 * total + len(repr(item)) + ord(repr(item)[-1])) % 1_000_003
    if all(type(item) is not str for item in x):
        total += int(4 * sum(x)) + int(4 * np.array(x).sum()) + np.array([x, x]).size + len(str(np.array(x).dtype))
    if trial % 60 == 59:
        print(total, len(x), x[:3], x == list(x))
#> 590391 201 [False, False, True] True
#> 896609 6 [True, True, True] True
#> 161941 0 [] True
#> 278197 5 [False, False, False] True
#> 57746 6 [22.5, 18.0, 18.0] True

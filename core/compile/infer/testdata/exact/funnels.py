# Centred effects whose sds have flat priors. The density is highest in the neck of each funnel, far from the mass.
data = np.random.default_rng(1)
group = np.repeat(np.arange(30), 5)
x = np.tile(np.arange(-14, 15, 7), 30)
y = data.normal(240, 14, 30)[group] + data.normal(6, 0.5, 30)[group] * x + data.normal(0, 6, 150)

def growth():
    level = param("level", Normal(param("mu", Normal(0, 100)), param("tau", HalfFlat())), size=30)
    slope = param("slope", Normal(param("mu_slope", Normal(0, 100)), param("tau_slope", HalfFlat())), size=30)
    observe(y, Normal(level[group] + slope[group] * x, param("sigma", HalfFlat())))

for seed in range(6):
    fit = infer(growth, seed=seed, warmup=150, draws=150, quiet=True)
    # The design is balanced, so only the weak prior moves the mean of mu from that of y.
    expect(fit.chains("mu"), y.mean() / (1 + fit["mu"].var() / 100**2))
    assert fit.evaluations < 4 * 300 * 40, fit.evaluations

# One curved hill in many dimensions is one mode.
seen = data.binomial(5, 1 / (1 + np.exp(1 - data.normal(0, 0.5, 300)))) * (data.random(300) < 0.3)

def captures():
    odds = param("mu", Normal(0, 2)) + param("tau", Uniform(0, 5)) * param("z", Normal(0, 1), size=300)
    observe(seen, ZeroInflated(Binomial(5, logit=odds), param("absent", Uniform(0, 1))))

for seed in range(3):
    assert "jumps" not in repr(infer(captures, seed=seed, warmup=100, draws=100, quiet=True))

# So is a narrow ridge, on which a climb can come to rest far from the top.
height = np.log(data.normal(67, 3.8, 1200))
sex = data.random(1200) < expit(40 * (height - height.mean()))
pay = data.normal(3.6 + 1.4 * height + 0.4 * sex, 0.9)

def earnings():
    b = param("b", Flat(), size=3)
    observe(pay, Normal(b[0] + b[1] * height + b[2] * sex, param("sigma", HalfFlat())))

for seed in range(12):
    assert "jumps" not in repr(infer(earnings, seed=seed, warmup=100, draws=100, quiet=True))

# Runs before a model. Draws have a row for each chain, and quantities have Stan's names, which count from 1.
import json

LEVELS = [0.1, 0.5, 0.9]


def read(name):
    with open(name) as file:
        return json.load(file)


def share_below(draws, cut):
    """The share and its Monte Carlo error. Unlike a mean or a variance, it exists whatever the tails."""
    below = (draws <= cut) * 1.0
    return [below.mean(), mcse_mean(below) if 0 < below.mean() < 1 else 0.0]


def describe(draws, cuts):
    return {"cuts": cuts, "shares": [share_below(draws, cut) for cut in cuts], "ess": ess_bulk(draws)}


def describe_given():
    """Leaves out what is constant or takes whole values, such as a fixed first item."""
    given = {name: np.array(draws) for name, draws in read("draws.json").items()}
    varying = {name: draws for name, draws in given.items() if np.any(draws != np.round(draws)) and np.ptp(draws) > 0}
    print(json.dumps({name: describe(draws, np.quantile(draws, LEVELS).tolist()) for name, draws in varying.items()}))


def describe_fit(model, seed):
    data = {name: np.array(value) if isinstance(value, list) else value for name, value in read("data.json").items()}
    start = time.perf_counter()
    fit = infer(model, data, seed=seed, cores=1, quiet=True)
    trusted = fit.trusted
    seconds = time.perf_counter() - start
    chains, quantities = {name: fit.chains(name) for name in fit.keys()}, {}
    for name, cuts in read("cuts.json").items():
        variable, _, index = name.rstrip("]").partition("[")
        if variable in chains:
            place = [int(i) - 1 for i in index.split(",") if i]
            quantities[name] = describe(chains[variable][:, :, *place], cuts)
    print(json.dumps({"seconds": seconds, "trusted": trusted, "quantities": quantities}))

# The rate at which surveys are returned, with the unknown number that were sent summed out.
def model(nmax, k):
    sent = np.arange(k.max(), nmax + 1)
    factor(np.logaddexp.reduce(Binomial(sent[:, None], param("theta", Uniform(0, 1))).logpdf(k).sum(axis=1)))

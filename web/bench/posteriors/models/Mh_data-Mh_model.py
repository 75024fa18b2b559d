# Capture and recapture, where each animal has its own chance of being caught. The data are padded with animals never seen.
def model(M, T, y):
    omega, mean_p = param("omega", Uniform(0, 1)), param("mean_p", Uniform(0, 1))
    odds = np.log(mean_p / (1 - mean_p)) + param("sigma", Uniform(0, 5)) * param("eps_raw", Normal(0, 1), size=M)
    observe(y, ZeroInflated(Binomial(T, logit=odds), 1 - omega))

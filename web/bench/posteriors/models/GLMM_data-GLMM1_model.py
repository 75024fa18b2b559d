# Counts of birds, with a random effect for each site.
def model(nsite, obs, obssite):
    alpha = param("alpha", Normal(param("mu_alpha", Normal(0, 10)), param("sd_alpha", Uniform(0, 5))), size=nsite)
    observe(obs, Poisson(np.exp(alpha[obssite - 1])))

// One law a line, as each library spells it. `cdf` holds points [x, P(X <= x)] from SciPy.
// `shift` is how far above that law a library's own convention lies.

// biome-ignore format: a table
export const laws = [
  { name: "uniform", cdf: [[0.2, 0.2], [0.9, 0.9]], numpy: "random(n)", r: "runif(n)", d3: "randomUniform()", stdlib: "uniform(0, 1)" },
  { name: "normal", cdf: [[-0.84, 0.200454], [1.3, 0.9032]], numpy: "normal(size=n)", r: "rnorm(n)", d3: "randomNormal()", stdlib: "normal(0, 1)" },
  { name: "exponential", cdf: [[0.22, 0.197481], [2.3, 0.899741]], numpy: "exponential(size=n)", r: "rexp(n)", d3: "randomExponential(1)", stdlib: "exponential(1)" },
  { name: "Poisson(4.5)", cdf: [[3, 0.342296], [7, 0.913414]], numpy: "poisson(4.5, n)", r: "rpois(n, 4.5)", d3: "randomPoisson(4.5)", stdlib: "poisson(4.5)" },
  { name: "Poisson(100)", cdf: [[92, 0.228808], [110, 0.852863]], numpy: "poisson(100, n)", r: "rpois(n, 100)", d3: "randomPoisson(100)", stdlib: "poisson(100)" },
  { name: "die", cdf: [[2, 0.333333], [6, 1]], numpy: "integers(1, 7, n)", r: "sample.int(6, n, replace = TRUE)", d3: "randomInt(1, 7)", stdlib: "discrete-uniform(1, 6)" },
  { name: "Bernoulli(0.3)", cdf: [[0, 0.7]], numpy: "binomial(1, 0.3, n)", r: "rbinom(n, 1, 0.3)", d3: "randomBernoulli(0.3)", stdlib: "bernoulli(0.3)" },
  { name: "binomial(20, 0.3)", cdf: [[4, 0.237508], [9, 0.952038]], numpy: "binomial(20, 0.3, n)", r: "rbinom(n, 20, 0.3)", d3: "randomBinomial(20, 0.3)", stdlib: "binomial(20, 0.3)" },
  { name: "binomial(1000, 0.3)", cdf: [[290, 0.256908], [320, 0.920768]], numpy: "binomial(1000, 0.3, n)", r: "rbinom(n, 1000, 0.3)", d3: "randomBinomial(1000, 0.3)" }, // stdlib-js fails the check here
  { name: "geometric(0.2)", cdf: [[0, 0.2], [10, 0.914101]], numpy: "geometric(0.2, n)", r: "rgeom(n, 0.2)", d3: "randomGeometric(0.2)", stdlib: "geometric(0.2)", shift: { numpy: 1, d3: 1 } },
  { name: "negative binomial(5, 0.3)", cdf: [[6, 0.210305], [20, 0.909528]], numpy: "negative_binomial(5, 0.3, n)", r: "rnbinom(n, 5, 0.3)", stdlib: "negative-binomial(5, 0.3)" },
  { name: "hypergeometric(30, 70, 20)", cdf: [[4, 0.209163], [8, 0.911544]], numpy: "hypergeometric(30, 70, 20, n)", r: "rhyper(n, 30, 70, 20)", stdlib: "hypergeometric(100, 30, 20)" },
  { name: "weighted choice", cdf: [[2, 0.3], [4, 1]], numpy: "choice(4, n, p=[0.1, 0.2, 0.3, 0.4])", r: "sample.int(4, n, replace = TRUE, prob = 1:4 / 10)", shift: { numpy: -1 } },
  { name: "gamma(2.5)", cdf: [[1.2, 0.208526], [4.6, 0.898652]], numpy: "gamma(2.5, size=n)", r: "rgamma(n, 2.5)", d3: "randomGamma(2.5)", stdlib: "gamma(2.5, 1)" },
  { name: "gamma(0.5)", cdf: [[0.032, 0.199718], [1.4, 0.905736]], numpy: "gamma(0.5, size=n)", r: "rgamma(n, 0.5)", d3: "randomGamma(0.5)", stdlib: "gamma(0.5, 1)" },
  { name: "beta(2, 5)", cdf: [[0.14, 0.200274], [0.51, 0.899721]], numpy: "beta(2, 5, n)", r: "rbeta(n, 2, 5)", d3: "randomBeta(2, 5)", stdlib: "beta(2, 5)" },
  { name: "chi-squared(7)", cdf: [[3.8, 0.197496], [12, 0.899441]], numpy: "chisquare(7, n)", r: "rchisq(n, 7)", d3: "randomGamma(3.5, 2)", stdlib: "chisquare(7)" },
  { name: "t(5)", cdf: [[-0.92, 0.199892], [1.5, 0.903048]], numpy: "standard_t(5, n)", r: "rt(n, 5)", stdlib: "t(5)" },
  { name: "F(5, 10)", cdf: [[0.46, 0.202508], [2.5, 0.897998]], numpy: "f(5, 10, n)", r: "rf(n, 5, 10)", stdlib: "f(5, 10)" },
  { name: "lognormal", cdf: [[0.43, 0.199343], [3.6, 0.899892]], numpy: "lognormal(size=n)", r: "rlnorm(n)", d3: "randomLogNormal()", stdlib: "lognormal(0, 1)" },
  { name: "Cauchy", cdf: [[-1.4, 0.197432], [3.1, 0.900674]], numpy: "standard_cauchy(n)", r: "rcauchy(n)", d3: "randomCauchy()", stdlib: "cauchy(0, 1)" },
  { name: "logistic", cdf: [[-1.4, 0.197816], [2.2, 0.90025]], numpy: "logistic(size=n)", r: "rlogis(n)", d3: "randomLogistic()", stdlib: "logistic(0, 1)" },
  { name: "Laplace", cdf: [[-0.92, 0.19926], [1.6, 0.899052]], numpy: "laplace(size=n)", stdlib: "laplace(0, 1)" },
  { name: "Gumbel", cdf: [[-0.48, 0.198677], [2.3, 0.904603]], numpy: "gumbel(size=n)", d3: "randomWeibull(0)", stdlib: "gumbel(0, 1)" },
  { name: "Weibull(1.5)", cdf: [[0.37, 0.201533], [1.7, 0.891013]], numpy: "weibull(1.5, n)", r: "rweibull(n, 1.5)", d3: "randomWeibull(1.5)", stdlib: "weibull(1.5, 1)" },
  { name: "Pareto(3)", cdf: [[1.1, 0.248685], [2.2, 0.906086]], numpy: "pareto(3, n)", d3: "randomPareto(3)", stdlib: "pareto-type1(3, 1)", shift: { numpy: -1 } },
  { name: "Rayleigh", cdf: [[0.67, 0.201044], [2.1, 0.889749]], numpy: "rayleigh(size=n)", stdlib: "rayleigh(1)" },
  { name: "triangular", cdf: [[0.77, 0.197633], [2.2, 0.893333]], numpy: "triangular(0, 1, 3, n)", stdlib: "triangular(0, 3, 1)" },
];

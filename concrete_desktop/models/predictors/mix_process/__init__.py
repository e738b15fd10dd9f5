"""The default model of mixes: a regression across labs, and a Gaussian process around it."""

"""The default method for mixes: a prior from other labs, updated by a Gaussian process."""

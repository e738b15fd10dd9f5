"""Arguments in, text out."""

import os

# Before NumPy loads, and for good: a cancelled job cannot then restore more threads under the next
# one, and SciPy's own BLAS, which loads in the middle of a job, has the limit too.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

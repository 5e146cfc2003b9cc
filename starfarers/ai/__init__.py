"""The computer opponent and the coach. docs/ai.md describes how they think."""

import os

# The matrices are small, so more threads only fight the window for cores. BLAS reads these as numpy loads.
for _library in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_library, "1")

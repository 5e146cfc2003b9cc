import starfarers.ai  # noqa: F401  (holds BLAS to one thread, which must happen before numpy loads)

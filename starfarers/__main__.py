"""The entry of `python -m starfarers` and of the packaged executable."""

import multiprocessing
import sys

if __name__ == "__main__":
    # In an executable, the computer's process starts here too, and must not open a window.
    multiprocessing.freeze_support()

    from starfarers.cli import main

    sys.exit(main())

"""The entry of `python -m starfarers` and of the packaged executable."""

import multiprocessing
import sys

if __name__ == "__main__":
    # In an executable, the computer's process starts here too, and must not open a window.
    multiprocessing.freeze_support()

    from starfarers.cli import main, main_without_console

    sys.exit(main() if sys.stdout else main_without_console())

"""Builds what a player downloads, into dist/.

uv run --group package python -m tools.package [--windows] [--glibc VERSION]
"""

import argparse
import subprocess
import sys

from packaging.version import Version

from tools.package.freeze import THIS_SYSTEM, download, freeze, glibc_needed, program

MOST_MEGABYTES = 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--windows", action="store_true", help="on Linux, build Starfarers.exe under Wine")
    parser.add_argument("--glibc", type=Version, metavar="VERSION", help="fail if the Linux download needs a newer one")
    options = parser.parse_args()
    system = "windows" if options.windows else THIS_SYSTEM
    try:
        file = download(system, freeze(system))
    except (FileNotFoundError, subprocess.CalledProcessError) as error:
        sys.exit(f"The build failed: {error}\ndocs/packaging.md lists the programs that it needs.")
    megabytes = file.stat().st_size / 1e6
    print(f"{file}: {megabytes:.1f} MB")
    if megabytes > MOST_MEGABYTES:
        sys.exit(f"That is more than the {MOST_MEGABYTES} MB that a download may have.")
    if system == "linux":
        print(f"It needs glibc {(needed := glibc_needed(program(system).parent))}.")
        if options.glibc and needed > options.glibc:
            sys.exit(f"That is newer than {options.glibc}.")


if __name__ == "__main__":
    main()

"""The `graphgames` command."""

import signal
import sys

from . import _native


def main() -> int:
    # The command has its own handler, and Python's must not act in the meantime.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run(["graphgames", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())

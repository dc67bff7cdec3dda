"""The `parlour` command."""

import os
import signal
import sys

from parlour import _native


def main() -> int:
    # Python's own handler would only take note of Ctrl-C, and act on it when the command has ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    site = os.path.join(os.path.dirname(__file__), "site")
    return _native.run(["parlour", *sys.argv[1:]], site)


if __name__ == "__main__":
    sys.exit(main())

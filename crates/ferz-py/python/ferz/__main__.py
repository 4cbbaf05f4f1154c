"""The `ferz` command: the same Rust code as the stand-alone binary."""

import signal
import sys

from ferz import _native


def main() -> int:
    """Runs the command, and returns its exit status."""
    # Python's handler only leaves a note for the interpreter, which is idle until the command ends.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(["ferz", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())

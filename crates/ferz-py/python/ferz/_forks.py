"""Keeps a ledger's lock from the children that Python forks during a count.

A child shares every open file, and a lock lasts until the last sharer has closed it. A process
pool's workers outlive a parent that is killed, so its ledger would stay "in use" for good.
"""

import os
import pathlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ferz._native import ledger_folder
from ferz._types import Path

_named: list[str] = []


@contextmanager
def kept_from_children(ledger: Path | bool | None) -> Iterator[None]:
    """Meanwhile, a forked child lets go of this ledger, as it does of any automatic one."""
    if ledger is None or isinstance(ledger, bool):
        yield
        return
    _named.append(path := os.path.realpath(ledger))
    try:
        yield
    finally:
        _named.remove(path)


def _let_go() -> None:
    folder = ledger_folder()
    paths = [pathlib.Path(it + suffix) for it in _named for suffix in ("", ".ferz-lock")]
    with suppress(OSError):
        paths += folder.iterdir() if folder else ()
    for path in paths:
        with suppress(OSError):
            _replace_descriptors(path.stat())


def _replace_descriptors(file: os.stat_result) -> None:
    # They stay open, on nothing, since whoever owns them may yet close them.
    for descriptor in map(int, os.listdir("/dev/fd")):
        with suppress(OSError):
            if os.path.samestat(os.fstat(descriptor), file):
                with open(os.devnull, "rb") as nothing:
                    os.dup2(nothing.fileno(), descriptor, inheritable=False)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_let_go)

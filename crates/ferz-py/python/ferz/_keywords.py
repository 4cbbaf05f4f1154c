"""The keywords that several functions share."""

import os

from ferz._types import By


def is_by_columns(by: By) -> bool:
    if by not in ("rows", "columns"):
        raise ValueError(f"by must be 'rows' or 'columns', not {by!r}")
    return by == "columns"


def new_seed() -> int:
    return int.from_bytes(os.urandom(8), "little")

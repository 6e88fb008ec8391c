from typing import Callable

version: str

def call(
    operation: str,
    texts: str,
    settings: str,
    threads: int = 1,
    timeout: float = 0,
    count: int = 1,
    first: int = -1,
    grids: int = 0,
    solutions: int = 0,
    counts: int = 0,
    /,
) -> str:
    """Makes the call that packages/common/call.h describes. The last three are addresses."""

def read(
    text: bytes,
    on_puzzle: Callable[[str], object],
    on_remark: Callable[[str, int, str], object],
    parse_xml: Callable[[bytes], list[tuple[str, str, str | None, int]]],
    /,
) -> None:
    """Reads UTF-8. A remark is a kind, a line and a message."""

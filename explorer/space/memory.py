"""How much memory a search takes, and how much this machine can give."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from explorer.wording import number

PROGRAM = 80 * 2**20  # Python and its libraries
_IF_UNKNOWN = 4 * 2**30


@contextmanager
def no_collections() -> Iterator[None]:
    """Pause the cycle collector, which would scan a growing graph over and over for nothing."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def graph_bytes(states: int, edges: int, directed: bool) -> int:
    """An upper estimate for a graph in networkx."""
    return PROGRAM + (700 if directed else 500) * states + 260 * edges


def weight(value: object) -> int:
    """About how many bytes a value takes, together with its direct parts."""
    parts = (part for part in gc.get_referents(value) if not isinstance(part, type))
    return sys.getsizeof(value) + sum(map(sys.getsizeof, parts))


def amount(size: int) -> str:
    """Bytes for a sentence."""
    return f"{size // 10**6:,} MB" if size < 10**10 else f"{number(size // 10**9)} GB"


def used() -> int:
    """A count of bytes that rises when this process takes more memory than it ever had."""
    if sys.platform == "win32":
        return -available()
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else 1024 * peak


def available() -> int:
    """The bytes that this process can take without swapping, as well as the system tells."""
    if sys.platform == "win32":
        import ctypes

        status = (ctypes.c_uint64 * 8)(64)  # a MEMORYSTATUSEX, which opens with its own size
        known = ctypes.windll.kernel32.GlobalMemoryStatusEx(status)
        return int(status[2]) if known else _IF_UNKNOWN
    import resource

    free = _IF_UNKNOWN
    with suppress(ValueError, OSError):  # macOS tells only the total
        free = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") * 3 // 4
    with suppress(ValueError, OSError, IndexError):
        free = 1024 * int(Path("/proc/meminfo").read_text().split("MemAvailable:")[1].split()[0])
    for container_limit in ("memory.max", "memory/memory.limit_in_bytes"):
        with suppress(ValueError, OSError):
            free = min(free, int(Path("/sys/fs/cgroup", container_limit).read_text()))
    own_limit = resource.getrlimit(resource.RLIMIT_AS)[0]
    return free if own_limit == resource.RLIM_INFINITY else min(free, own_limit)

"""Chance that is the same in every version of Python, which the `random` module's is not."""

from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Iterable[T], seed: object, key: Callable[[T], object] = str) -> list[T]:
    """In an order that depends on nothing but the seed and each item's key."""
    return sorted(items, key=lambda item: sha256(f"{seed} {key(item)}".encode()).digest())

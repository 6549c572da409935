"""Pegs for a solver that moves real disks between lists. They note each disk that arrives."""

from collections.abc import Iterable
from typing import Any, SupportsIndex


class Stack(list[int]):
    """A peg with its top disk last. The pegs of one board share a `log` and the disks' `places`."""

    def __init__(self, name: str, disks: Iterable[int], log: list[Any], places: dict[int, str]):
        super().__init__(disks)
        self.name, self._log, self._places = name, log, places
        places.update(dict.fromkeys(self, name))

    def append(self, disk: int) -> None:
        self._arrives(disk)
        super().append(disk)

    push = append

    def _arrives(self, disk: int) -> None:
        if disk in self._places:
            self._log.append((disk, self._places[disk], self.name))
            self._places[disk] = self.name


class TopFirst(Stack):
    """A peg with its top disk first."""

    def __init__(self, name: str, disks: Iterable[int], log: list[Any], places: dict[int, str]):
        super().__init__(name, sorted(disks), log, places)

    def insert(self, place: SupportsIndex, disk: int) -> None:
        self._arrives(disk)
        super().insert(place, disk)

"""Random numbers for simulated fights.

Each stream is a hash of its name, so a fight depends on the seed and its own number alone: not on
the fights before it, the Python that runs it, or how the work was cut up. Seeding `random.Random`
for each fight would cost several times as much.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from hashlib import blake2b
from itertools import chain, count
from struct import Struct

Stream = Callable[[], int]
"""Gives 64 random bits. Their remainder by any die's sides is fair to one part in 10**15."""

_IN_A_BLOCK = 8  # All that one BLAKE2b digest holds.
_BLOCK = Struct(f"<{_IN_A_BLOCK}Q")

MODULUS, MULTIPLIER = 2**61 - 1, 2137866620694229420
"""Lehmer's generator, `luck * MULTIPLIER % MODULUS`, stretches one number over many dice."""


@lru_cache(maxsize=64)  # Each fight is played several times, under each method.
def block(name: bytes, number: int) -> tuple[int, ...]:
    return _BLOCK.unpack(blake2b(b"%b/%d" % (name, number)).digest())


def numbers(name: bytes, count: int) -> tuple[int, ...]:
    """The start of a stream."""
    found = block(name, 0)
    while len(found) < count:
        found += block(name, len(found) // _IN_A_BLOCK)
    return found[:count]


def stream(name: bytes) -> Stream:
    return chain.from_iterable(map(partial(block, name), count())).__next__


class Streams:
    """A stream for each fighter, made when first needed, so that one's dice shift nobody else's."""

    def begin(self, name: bytes) -> None:
        self._name = name
        self._streams: dict[int, Stream] = {}

    def next(self, id: int) -> int:
        if id not in self._streams:
            self._streams[id] = stream(b"%b/%d" % (self._name, id))
        return self._streams[id]()

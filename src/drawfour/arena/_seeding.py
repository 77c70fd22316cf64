"""Seeds the libraries that bots draw from, so that a round plays the same in any worker."""

import importlib.util
import random
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, Self


class Seeding:
    """While it is entered, a library is also seeded as it is imported, by a bot's module or move.

    Importing them ourselves would take seconds, for bots that mostly use neither.
    """

    def __init__(self) -> None:
        self._seeders: dict[str, Callable[[Any, random.Random], object]] = {
            "numpy.random": self._seed_numpy,
            "torch": lambda torch, source: torch.manual_seed(source.getrandbits(63)),
        }
        self._seed = 0
        self._finding = False
        self._originals: dict[tuple[object, str], object] = {}

    def __enter__(self) -> Self:
        sys.meta_path.insert(0, self)
        seed = random.Random.seed

        def seed_from_ours(generator: random.Random, a: Any = None, version: int = 2) -> None:
            seed(generator, self._entropy.getrandbits(128) if a is None else a, version)

        self._replace(random.Random, "seed", seed_from_ours)
        self.seed(0)
        return self

    def __exit__(self, *error: object) -> None:
        sys.meta_path.remove(self)
        for (owner, name), original in self._originals.items():
            setattr(owner, name, original)

    def _replace(self, owner: object, name: str, value: object) -> None:
        self._originals.setdefault((owner, name), getattr(owner, name, None))
        setattr(owner, name, value)

    def seed(self, seed: int) -> None:
        self._seed, self._entropy = seed, random.Random(f"random {seed}")
        random.seed(seed)
        for name in self._seeders.keys() & sys.modules.keys():
            self._seed_library(name)

    def _seed_library(self, name: str) -> None:
        self._seeders[name](sys.modules[name], random.Random(f"{name} {self._seed}"))

    def _seed_numpy(self, library: Any, source: random.Random) -> None:
        library.seed(source.getrandbits(32))
        # Where `default_rng()` and the like turn when they are given no seed.
        self._replace(library.bit_generator, "randbits", source.getrandbits)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self._seeders or self._finding:
            return None
        self._finding = True
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self._finding = False
        if spec is not None and spec.loader is not None:
            load = spec.loader.exec_module

            def load_and_seed(module: ModuleType) -> None:
                # What a library draws as it loads must not be missing from this one round.
                before = [(source, source.getstate()) for source in (random, self._entropy)]
                load(module)
                for source, state in before:
                    source.setstate(state)
                self._seed_library(name)

            spec.loader.exec_module = load_and_seed  # type: ignore[method-assign]
        return spec

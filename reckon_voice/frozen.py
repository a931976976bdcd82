"""A frozen dataclass that is quick to define.

`dataclass(frozen=True)` compiles six methods for each class, which for the commands alone would
be a noticeable part of a launch. Here only `__init__` is.
"""

from dataclasses import FrozenInstanceError, dataclass
from typing import dataclass_transform


@dataclass_transform(frozen_default=True)
class Frozen:
    """Unlike named tuples, two of different classes are never equal."""

    def __init_subclass__(cls) -> None:
        dataclass(eq=False, repr=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"

    def __setattr__(self, name: str, value: object) -> None:
        if name in vars(self):
            raise FrozenInstanceError(name)
        vars(self)[name] = value

"""The catalogue gathers the drawings and the people that the modules of this package list."""

import importlib
import pkgutil
from functools import cache
from typing import Any

import draw
from draw.look import Look
from draw.pen import Catalogue


@cache
def drawings() -> Catalogue:
    """Return every module's DRAWINGS."""
    return _gather("DRAWINGS")


@cache
def cast() -> dict[str, Look]:
    """Return every module's CAST, which names people who are put together from parts."""
    return _gather("CAST")


def _gather(listing: str) -> dict[str, Any]:
    """Merge one listing of every module, in the order of the names."""
    merged: dict[str, Any] = {}
    for module in pkgutil.walk_packages(draw.__path__, "draw."):
        if module.name == "draw.__main__":
            continue
        for name, entry in getattr(importlib.import_module(module.name), listing, {}).items():
            if name in merged:
                raise ValueError(f"{name!r} is listed a second time in {module.name}.")
            merged[name] = entry
    return dict(sorted(merged.items()))

"""Makes the caches of images, so that they can all be emptied when the map changes."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakSet

if TYPE_CHECKING:
    from functools import _lru_cache_wrapper

Result = TypeVar("Result")
_CACHES: "WeakSet[_lru_cache_wrapper[Any]]" = WeakSet()


def image_cache(size: int) -> "Callable[[Callable[..., Result]], _lru_cache_wrapper[Result]]":
    """Return a decorator like `lru_cache(size)`, whose cache `clear_image_caches` empties."""

    def decorate(make: Callable[..., Result]) -> "_lru_cache_wrapper[Result]":
        _CACHES.add(cached := lru_cache(size)(make))
        return cached

    return decorate


def clear_image_caches() -> None:
    """Empty every cache, even one whose owner is only waiting for the garbage collector."""
    for cached in _CACHES:
        cached.cache_clear()

"""Caches images for as long as they are in use, so that memory follows what is on screen."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Generic, TypeVar
from weakref import WeakSet

Image_co = TypeVar("Image_co", covariant=True)
_CACHES: "WeakSet[ImageCache[object]]" = WeakSet()


class ImageCache(Generic[Image_co]):
    """Caches a function by its positional arguments, in two generations of up to `size` each."""

    def __init__(self, size: int, make: Callable[..., Image_co]) -> None:
        self._size, self._make = size, make
        self._recent: dict[Hashable, Image_co] = {}
        self._older: dict[Hashable, Image_co] = {}
        _CACHES.add(self)

    def __call__(self, *args: Hashable) -> Image_co:
        if (image := self._recent.get(args)) is None:
            if (image := self._older.pop(args, None)) is None:
                image = self._make(*args)
            if len(self._recent) >= self._size:
                self.drop_unused()
            self._recent[args] = image
        return image

    def drop_unused(self) -> None:
        """Drop what has not been used since the last call."""
        self._recent, self._older = {}, self._recent

    def clear(self) -> None:
        self._recent, self._older = {}, {}


def image_cache(size: int) -> Callable[[Callable[..., Image_co]], ImageCache[Image_co]]:
    """Return a decorator that makes a function into an `ImageCache`."""
    return partial(ImageCache, size)


def drop_unused_images() -> None:
    for cache in _CACHES:
        cache.drop_unused()


def clear_image_caches() -> None:
    """Empty every cache, even one whose owner is only waiting for the garbage collector."""
    for cache in _CACHES:
        cache.clear()

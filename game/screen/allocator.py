"""Tunes the garbage collector and the C allocator for a window."""

import ctypes
import gc
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_MEGABYTE = 1 << 20
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def tune_allocators() -> None:
    # Garbage is collected in batches that are too small to delay a key press.
    gc.set_threshold(10_000, 1, 250)
    gc.collect(1)
    if _GLIBC:
        # Left alone, glibc raises these to the largest block yet freed, and so keeps the room of
        # every large image and sound.
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, _MEGABYTE)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, 4 * _MEGABYTE)


def release_free_memory() -> None:
    """Give back the heap's free pages, which glibc keeps if anything in use lies above them."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)

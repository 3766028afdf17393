"""Tunes the garbage collector and the C allocator for a window."""

import ctypes
import gc
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_MEGABYTE = 1 << 20


def tune_allocators() -> None:
    # Garbage is collected in batches that are too small to delay a key press.
    gc.set_threshold(10_000, 1, 250)
    gc.collect(1)
    if platform.libc_ver()[0] == "glibc":
        # Left alone, glibc raises these to the largest block yet freed, and so keeps the room of
        # every large image and sound.
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, _MEGABYTE)
        mallopt(_M_TRIM_THRESHOLD, 4 * _MEGABYTE)

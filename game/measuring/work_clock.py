"""The clock for timing short pieces of work, such as one turn."""

import sys
from time import perf_counter, process_time

work_time = perf_counter if sys.platform == "win32" else process_time
"""CPU seconds, except on Windows, which counts those in steps of 16 ms: longer than a turn."""

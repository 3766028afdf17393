"""Benchmarks, trials, stress tests and generators for the docs. The game never imports these."""

"""One module for each Tale, named after its map without the number.

Each has `solve`, which plays the Tale as it was meant, and `straight`, which goes straight at the
goal. It may have `solve_hard`, which also does the optional objective. All take a `TalePlayer`.
"""

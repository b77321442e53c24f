"""The rows of tools/benchmark.py. Each takes the `Bench`, and yields its figures."""

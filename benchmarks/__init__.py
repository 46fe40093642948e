"""Speed against named peers. Run `python -m benchmarks --help`."""

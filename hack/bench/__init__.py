"""The benchmark. docs/performance.md gives the method."""

"""Tools for development: the sandbox, its stand-ins, the demo, the benchmark and generators."""

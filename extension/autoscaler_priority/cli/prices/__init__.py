"""The `prices` command."""

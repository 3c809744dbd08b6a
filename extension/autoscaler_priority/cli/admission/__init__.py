"""The `admission` command."""

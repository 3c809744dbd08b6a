"""Reads and judges hand-made expander ConfigMaps."""

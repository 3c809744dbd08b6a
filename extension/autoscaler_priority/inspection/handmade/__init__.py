"""Hand-made expander ConfigMaps: reading, judging and importing them."""

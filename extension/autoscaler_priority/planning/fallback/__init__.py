"""The next pool grows when one cannot: pools that deliver no nodes are ranked last."""

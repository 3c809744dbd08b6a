"""One shoot, its seed and the real controller, in memory and on a clock that tests set."""

"""Which pods outlast the rest: PriorityClasses."""

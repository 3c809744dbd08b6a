"""Limits of a section. docs/configuration.md states them."""

SECTION_BYTES = 256 * 1024
# The most work that one plan may take. planning/budget.py defines a step.
STEPS = 100_000
RULES = 200
CLASSES = 200
WORKLOAD_RULES = 50
HEADROOMS = 20
PLACEHOLDERS = 1000
REQUESTS = 10
SCHEDULES = 10
MOVED_NODES = 10
LIST_ENTRIES = 200
PRICES = 5000
PATTERN_LENGTH = 512
PATTERN_MEMORY = 256 * 1024
DESCRIPTION_LENGTH = 1024
REPORTED_FAULTS = 200
FINDINGS_OF_A_KIND = 50
# The pairs of names that one plan compares, to suggest the pool or machine type that was meant.
NEAR_MISS_COMPARISONS = 300
HANDMADE_PATTERNS = 2000
HANDMADE_PATTERN_LENGTH = 4096
# A Secret holds 1 MiB. The rest is room for CA bundles, which the planner does not know.
MANIFEST_BYTES = 700 * 1024

MIN_PRIORITY = -1
MAX_PRIORITY = 2**31 - 1
MIN_CLASS_VALUE = -(2**31)
MAX_CLASS_VALUE = 1_000_000_000

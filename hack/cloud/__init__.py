"""A fake cloud: stand-ins for a provider and the machine controller, for the real cluster autoscaler to drive."""

import os

# gRPC would otherwise log at the start of every child process.
os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")

"""A quick stand-in for a cloud and its machine controller, for the demo and for asking the upstream autoscaler."""

import os

# gRPC would otherwise log at the start of every child process.
os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")

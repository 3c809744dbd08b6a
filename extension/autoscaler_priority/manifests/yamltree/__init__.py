"""YAML as Kubernetes and the autoscaler read it, with line numbers and within limits."""

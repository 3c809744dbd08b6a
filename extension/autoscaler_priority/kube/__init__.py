"""Knows Kubernetes, not Gardener."""

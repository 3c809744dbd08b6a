"""Knows Gardener, not priorities."""

"""Brings objects into a shoot through ManagedResources, step by step. Only delivery.py and writing.py do I/O."""

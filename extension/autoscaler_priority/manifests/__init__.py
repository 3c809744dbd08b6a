"""Reads and edits the files that people keep: manifests, Helm values and price lists."""

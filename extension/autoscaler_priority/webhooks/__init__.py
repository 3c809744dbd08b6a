"""Admission of Shoots in the garden, and mutation of pods in shoots."""

"""Joins the planner to Gardener."""

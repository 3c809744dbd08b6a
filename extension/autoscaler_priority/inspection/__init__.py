"""Answers questions about Shoots and clusters. Pure, like the planner."""

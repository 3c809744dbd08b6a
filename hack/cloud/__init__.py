"""A fake cloud: stand-ins for a provider and the machine controller, for the real cluster autoscaler to drive."""

"""Stand-ins for the parts of Gardener that call us, or that we call. None is the real thing."""

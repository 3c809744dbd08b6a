"""Which pool grows first: the priority expander's ConfigMap."""

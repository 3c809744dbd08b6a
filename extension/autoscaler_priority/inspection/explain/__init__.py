"""Which pool grows for a pod: the pod as admitted, a new node of each pool, and the choice among them."""

"""A landscape of Gardener's real programs on loopback, with stand-ins for kubelets, operators and the provider.

Start with `landscape.py`. `garden.py` and `seed.py` start the programs, and gardenlet deploys the rest as pods.
"""

"""Limited access to a shoot's API server, for the features that ask for it. Only visitor.py does I/O."""

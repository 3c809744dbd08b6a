"""A narrow look into a shoot, for the features that ask for one. Only visitor.py does I/O."""

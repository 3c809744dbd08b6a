"""Pure functions from a Shoot and its section to findings and manifests."""

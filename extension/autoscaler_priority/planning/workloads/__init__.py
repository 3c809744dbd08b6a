"""Changes to pods as they are created: the pod webhook."""

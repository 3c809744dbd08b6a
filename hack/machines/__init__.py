"""Gardener's own autoscaler and machine controller, in real time. Only the cloud and the kubelet are stand-ins."""

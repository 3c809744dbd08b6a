"""A Gardener extension that ranks worker pools and keeps critical pods running."""

EXTENSION_TYPE = "autoscaler-priority"
COMPONENT = f"gardener-extension-{EXTENSION_TYPE}"
API_GROUP = f"{EXTENSION_TYPE}.extensions.gardener.cloud"
API_VERSION = f"{API_GROUP}/v1alpha1"

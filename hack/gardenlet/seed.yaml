# What a seed holds before gardenlet starts. The first two would come with its chart.
- {apiVersion: v1, kind: Namespace, metadata: {name: garden}}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: gardener-system-critical}, value: 999998950}
# gardenlet makes a network policy of this, and the API server does not write it for a loopback address.
- {apiVersion: v1, kind: Endpoints, metadata: {namespace: default, name: kubernetes}}

image:
  repository: gardener-extension-autoscaler-priority
  # Empty means the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

replicaCount: 2
maxConcurrentReconciles: 20
logLevel: info
logFormat: json
priorityClassName: gardener-system-900

# Give up on machines that fail in a demoted pool. It lets the controller patch MachineDeployments.
abandonFailedMachines: false
# Report in each Shoot's status.constraints.
shootConstraint: true
# Leave the ConfigMap and classes in the shoot whenever they would be removed. For uninstalling.
keepObjects: false

ports:
  webhook: 10250
  health: 8081
  metrics: 8080

resources:
  requests:
    cpu: 50m
    memory: 128Mi

vpa:
  enabled: true
  updateMode: Recreate

# Needs the PrometheusRule CRD.
alerts:
  enabled: false

# The price of one node, by provider type, region and machine type. A Shoot's own prices win.
#   aws:
#     eu-west-1:
#       m6i.large: 0.107
defaultPrices: {}

# Filled in by gardenlet.
gardener: {}

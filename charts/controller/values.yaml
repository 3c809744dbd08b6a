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

# Report in each Shoot's status.constraints.
shootConstraint: true
# The currency and period of all prices, such as USD/h. Owners see it beside every figure.
priceUnit: ""
# Let sections with moveBack evict pods and remove nodes. This grants the right to patch MachineDeployments.
allowMoveBack: true
# How many of the seed's shoots move nodes at a time.
maxConcurrentMoves: 5
# Leave the ConfigMap and classes in the shoot whenever they would be removed. For uninstalling.
keepObjects: false

ports:
  webhook: 10250
  health: 8081
  metrics: 8080

tolerations: []
podAnnotations: {}

resources:
  requests:
    cpu: 50m
    memory: 128Mi

vpa:
  enabled: true
  updateMode: Recreate

# Needs prometheus-operator's CRDs, which every seed has.
alerts:
  enabled: false
  # Added to every alert. They win over the chart's.
  labels: {}

dashboard:
  enabled: false

# The next three take a mapping or its text, so they have no default here.

# The price of one node, by provider type, region and machine type. A Shoot's own prices win.
# It also takes a list of the parts that `autoscaler-priority prices -o configmaps` writes.
# defaultPrices:
#   aws:
#     eu-west-1:
#       m6i.large: 0.107

# The section of Shoots that have none.
# defaultConfig:
#   cheapestFirst: {per: cpu}

# The image of the extension's own pods in a shoot: placeholders, blockers and stand-ins.
# imageVectorOverwrite:
#   images:
#   - {name: pause-container, repository: registry.example/pause, tag: "3.10"}

# Filled in by gardenlet.
gardener: {}

image:
  repository: gardener-extension-autoscaler-priority
  # Empty means the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

replicaCount: 2
logLevel: info
logFormat: json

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

# The same as the controller's, or admission warns of prices that the controller does have.
defaultPrices: {}

# Filled in by gardener-operator.
gardener:
  runtimeCluster: {}
  virtualCluster: {}

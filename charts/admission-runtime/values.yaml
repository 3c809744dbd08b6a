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

tolerations: []
podAnnotations: {}

resources:
  requests:
    cpu: 50m
    memory: 112Mi

vpa:
  enabled: true
  updateMode: Recreate

# Has the garden's Prometheus scrape admission, and alert on it. Needs prometheus-operator's CRDs.
alerts:
  enabled: false
  # Also raise the seeds' alerts here, for a landscape whose seeds have no Alertmanager.
  relaySeeds: false
  # Added to every alert. They win over the chart's.
  labels: {}

# Give these two the same values as the controller.
# defaultPrices: {}
# defaultConfig: {}

# Filled in by gardener-operator.
gardener:
  runtimeCluster: {}
  virtualCluster: {}

# Command: autoscaler-priority plan --strict 02-fallback-never-reached.yaml
# Right: If nodes of the top pools never arrive, the autoscaler alone may never try the lowest one. Either the extension
#   bounds that wait and plan states the bound, or plan warns.
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: shop
  namespace: garden-acme
spec:
  extensions:
  - type: autoscaler-priority
    providerConfig:
      priorities:
      - {priority: 20, pools: [main]}
      - {priority: 10, pools: [spare]}
  region: eu-west-1
  kubernetes:
    version: 1.33.4
    clusterAutoscaler:
      expander: priority,least-waste
  provider:
    type: aws
    workers:
    - name: main
      machine: {type: m6i.xlarge}
      minimum: 3
      maximum: 9
      zones: [a, b, c]
    - name: spare
      machine: {type: m5.xlarge}
      minimum: 0
      maximum: 9
      zones: [a, b, c]

# Command: autoscaler-priority plan 20-expander-habits.yaml
# Right: Says that these are regular expressions, and that the globs are '*cheap*' and '*'. ('.*' can match no pool
#   name.)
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
      - {priority: 50, pools: [".*cheap.*"]}
      - {priority: 10, pools: [".*"]}
  region: eu-west-1
  kubernetes:
    version: 1.33.4
    clusterAutoscaler:
      expander: priority,least-waste
  provider:
    type: aws
    workers:
    - name: cheap
      machine: {type: m6i.xlarge}
      minimum: 0
      maximum: 9
      zones: [a, b, c]
    - name: dear
      machine: {type: m6i.xlarge}
      minimum: 1
      maximum: 9
      zones: [a, b, c]

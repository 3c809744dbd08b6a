# Command: autoscaler-priority plan 17-duplicate-key-elsewhere.yaml
# Right: Plans the Shoot, at most with a warning. The doubled label is in another object, and Helm and kubectl accept
#   it.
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
      - {priority: 10, pools: [cheap]}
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
---
apiVersion: v1
kind: Secret
metadata:
  name: cloud
  labels:
    team: web
    team: web

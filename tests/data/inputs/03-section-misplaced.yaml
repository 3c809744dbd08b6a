# Command: autoscaler-priority plan --strict 03-section-misplaced.yaml
# Right: An error at the key: `priorities` is indented one level too little, and an extension entry has only type,
#   providerConfig and disabled.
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

# Command: autoscaler-priority plan 12-provider-ironcore-metal.yaml
# Right: This provider reports priority 1 for every group, as ironcore does, so the pools tie; import should give
#   OrderChanged.
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: shop
  namespace: garden-acme
spec:
  region: eu-west-1
  kubernetes:
    version: 1.33.4
  provider:
    type: ironcore-metal
    workers:
    - name: rack-a
      machine: {type: baremetal}
      minimum: 1
      maximum: 9
      zones: [z]
      priority: 20
    - name: rack-b
      machine: {type: baremetal}
      minimum: 0
      maximum: 9
      zones: [z]
      priority: 10

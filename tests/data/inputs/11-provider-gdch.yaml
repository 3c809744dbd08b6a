# Command: autoscaler-priority plan -o yaml 11-provider-gdch.yaml | grep -e "- '"
# Right: gardener-extension-provider-gdc names groups <project>--<shoot>-<pool>-<position>, here acme--shop-cheap-1
#   (older ones keep shoot-- in front). A pattern should match that before any MachineDeployment exists, or plan
#   should warn that it does not know the provider.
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
    type: gdch
    workers:
    - name: cheap
      machine: {type: m6i.xlarge}
      minimum: 0
      maximum: 9
      zones: [zone1]
    - name: dear
      machine: {type: m6i.xlarge}
      minimum: 1
      maximum: 9
      zones: [zone1]

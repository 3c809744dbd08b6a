# Command: autoscaler-priority plan 07-namespaced-profile.yaml --cloud-profile 07-namespaced-profile.yaml
# Right: The NamespacedCloudProfile, as kept in Git, has no status and inherits the types of its parent, which is in
#   the file: eight (0.05) > two (0.06).
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: shop
  namespace: garden-acme
spec:
  extensions:
  - type: autoscaler-priority
    providerConfig:
      cheapestFirst:
        per: cpu
        machineTypePrices: {std-2: 0.12, std-8: 0.4}
  region: eu-west-1
  cloudProfile: {kind: NamespacedCloudProfile, name: team}
  kubernetes:
    version: 1.33.4
    clusterAutoscaler:
      expander: priority,least-waste
  provider:
    type: aws
    workers:
    - name: two
      machine: {type: std-2}
      minimum: 1
      maximum: 9
      zones: [a, b, c]
    - name: eight
      machine: {type: std-8}
      minimum: 0
      maximum: 9
      zones: [a, b, c]
---
apiVersion: core.gardener.cloud/v1beta1
kind: CloudProfile
metadata: {name: central}
spec:
  machineTypes:
  - {name: std-2, cpu: "2", gpu: "0", memory: 8Gi}
  - {name: std-8, cpu: "8", gpu: "0", memory: 32Gi}
---
apiVersion: core.gardener.cloud/v1beta1
kind: NamespacedCloudProfile
metadata: {name: team}
spec:
  parent: {kind: CloudProfile, name: central}
  machineTypes:
  - {name: own-64, cpu: "64", gpu: "0", memory: 256Gi}

# Command: autoscaler-priority plan --strict 08-other-profile.yaml --cloud-profile 08-other-profile.yaml
# Right: A warning that the Shoot names the profile 'site-a' and the file holds only 'site-b'.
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
  cloudProfile: {kind: CloudProfile, name: site-a}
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
metadata: {name: site-b}
spec:
  machineTypes:
  - {name: std-2, cpu: "4", gpu: "0", memory: 8Gi}
  - {name: std-8, cpu: "8", gpu: "0", memory: 32Gi}

# Command: autoscaler-priority plan --strict 05-rounded-prices.yaml --cloud-profile 05-rounded-prices.yaml
# Right: The two sizes cost the same per CPU but for the rounding of the price list (0.06%). They should tie, so that
#   least-waste picks the size, or a warning should say so.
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
        machineTypePrices: {c8g.large: 0.0798, c8g.xlarge: 0.1595}
  region: eu-west-1
  cloudProfile: {kind: CloudProfile, name: aws}
  kubernetes:
    version: 1.33.4
    clusterAutoscaler:
      expander: priority,least-waste
  provider:
    type: aws
    workers:
    - name: single
      machine: {type: c8g.large}
      minimum: 1
      maximum: 9
      zones: [a, b, c]
    - name: double
      machine: {type: c8g.xlarge}
      minimum: 0
      maximum: 9
      zones: [a, b, c]
---
apiVersion: core.gardener.cloud/v1beta1
kind: CloudProfile
metadata: {name: aws}
spec:
  machineTypes:
  - {name: c8g.large, cpu: "2", gpu: "0", memory: 4Gi}
  - {name: c8g.xlarge, cpu: "4", gpu: "0", memory: 8Gi}

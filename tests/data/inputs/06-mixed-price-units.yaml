# Command: autoscaler-priority plan --strict 06-mixed-price-units.yaml --default-prices 06-operator-prices.txt
# Right: A warning that the owner's price (per month) is some 450 times the operator's (per hour) for the same machine
#   type. The table should say whose price each is; the operator's unit is stated nowhere.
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
        poolPrices: {reserved: 96}
  region: eu-west-1
  kubernetes:
    version: 1.33.4
    clusterAutoscaler:
      expander: priority,least-waste
  provider:
    type: aws
    workers:
    - name: reserved
      machine: {type: m6i.xlarge}
      minimum: 1
      maximum: 9
      zones: [a, b, c]
    - name: hourly
      machine: {type: m6i.xlarge}
      minimum: 0
      maximum: 9
      zones: [a, b, c]
    - name: gpu
      machine: {type: g5.xlarge}
      minimum: 0
      maximum: 9
      zones: [a, b, c]

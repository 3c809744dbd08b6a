# Command: autoscaler-priority plan --strict 22-spot-priced-as-on-demand.yaml
# Right: A warning that "burst" is a spot pool priced at the list price, and needs poolPrices; or that all pools tie.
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
        machineTypePrices: {m6i.xlarge: 0.214}
  region: eu-west-1
  kubernetes:
    version: 1.33.4
    clusterAutoscaler:
      expander: priority,least-waste
  provider:
    type: aws
    workers:
    - name: steady
      machine: {type: m6i.xlarge}
      minimum: 1
      maximum: 9
      zones: [a, b, c]
    - name: burst
      machine: {type: m6i.xlarge}
      minimum: 0
      maximum: 9
      zones: [a, b, c]
      providerConfig:
        apiVersion: aws.provider.extensions.gardener.cloud/v1alpha1
        kind: WorkerConfig
        instanceMarketOptions: {marketType: spot}

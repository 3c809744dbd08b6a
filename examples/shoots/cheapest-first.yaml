# The cheapest node first. With `per: cpu` or `per: memory`, plan needs --cloud-profile.
# The prices are made up.
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: cheap
  namespace: garden-dev
spec:
  extensions:
  - type: autoscaler-priority
    providerConfig:
      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
      kind: PriorityConfig
      cheapestFirst:
        per: node
        machineTypePrices: {m6i.xlarge: 0.214, c6i.xlarge: 0.182}
        discounts:
        - {capacityType: spot, percent: 70}
  kubernetes:
    version: 1.34.3
    clusterAutoscaler:
      expander: priority,least-waste
  cloudProfile:
    name: aws
  credentialsBindingName: dev-aws
  region: eu-west-1
  networking:
    type: calico
    nodes: 10.250.0.0/16
  provider:
    type: aws
    workers:
    - name: general
      machine: {type: m6i.xlarge, image: {name: gardenlinux, version: 1877.4.0}}
      minimum: 2
      maximum: 10
      zones: [eu-west-1a, eu-west-1b]
    - name: compute
      machine: {type: c6i.xlarge, image: {name: gardenlinux, version: 1877.4.0}}
      minimum: 0
      maximum: 10
      zones: [eu-west-1a, eu-west-1b]
    - name: batch
      machine: {type: m6i.xlarge, image: {name: gardenlinux, version: 1877.4.0}}
      minimum: 0
      maximum: 30
      zones: [eu-west-1a, eu-west-1b]
      providerConfig:
        apiVersion: aws.provider.extensions.gardener.cloud/v1alpha1
        kind: WorkerConfig
        instanceMarketOptions: {marketType: spot}

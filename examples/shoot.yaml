# Spot nodes first, then on-demand ones of the m6i family, then the rest.
# As in every example, the provider's own settings (networks, volumes) are left out.
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: web
  namespace: garden-dev
spec:
  extensions:
  - type: autoscaler-priority
    providerConfig:
      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
      kind: PriorityConfig
      priorities:
      - priority: 100
        pools: [cpu-spot]
      - priority: 50
        machineTypes: ["m6i.*"]
      priorityClasses:
      - {name: batch, value: -5, preemptionPolicy: Never, description: Nightly jobs}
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
    - name: cpu-spot
      machine: {type: m6i.xlarge, image: {name: gardenlinux, version: 1877.4.0}}
      minimum: 0
      maximum: 30
      zones: [eu-west-1a, eu-west-1b]
      providerConfig:
        apiVersion: aws.provider.extensions.gardener.cloud/v1alpha1
        kind: WorkerConfig
        instanceMarketOptions: {marketType: spot}
    - name: cpu
      machine: {type: m6i.xlarge, image: {name: gardenlinux, version: 1877.4.0}}
      minimum: 2
      maximum: 12
      zones: [eu-west-1a, eu-west-1b]
    - name: cpu-large
      machine: {type: m6i.4xlarge, image: {name: gardenlinux, version: 1877.4.0}}
      minimum: 0
      maximum: 6
      zones: [eu-west-1a, eu-west-1b]
    - name: compute
      machine: {type: c6i.xlarge, image: {name: gardenlinux, version: 1877.4.0}}
      minimum: 0
      maximum: 8
      zones: [eu-west-1a, eu-west-1b]

# Spot first, and come back: on-demand takes over in a spot outage, and its pods return to spot afterwards.
# Only provider-aws, from v1.70, can make a spot pool.
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: come-back
  namespace: garden-dev
spec:
  extensions:
  - type: autoscaler-priority
    providerConfig:
      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
      kind: PriorityConfig
      priorities:
      - priority: 100
        capacityType: spot
      - priority: 10
        capacityType: onDemand
      moveBack:
        after: 30m
        # On weekday nights. Without schedules, a move may start at any time.
        schedules:
        - {start: "0 20 * * 1-5", end: "0 6 * * 2-6", location: Europe/Berlin}
      fallback:
        # How long a node that never comes delays the fallback. The default is 15m.
        after: 6m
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
    - name: spot
      machine: {type: m6i.xlarge, image: {name: gardenlinux, version: 1877.4.0}}
      minimum: 0
      maximum: 20
      zones: [eu-west-1a, eu-west-1b]
      providerConfig:
        apiVersion: aws.provider.extensions.gardener.cloud/v1alpha1
        kind: WorkerConfig
        instanceMarketOptions: {marketType: spot}
    - name: on-demand
      machine: {type: m6i.xlarge, image: {name: gardenlinux, version: 1877.4.0}}
      minimum: 2
      maximum: 20
      zones: [eu-west-1a, eu-west-1b]

# Every pool of a machine family with a savings plan, present or future, grows before the others.
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: family
  namespace: garden-dev
spec:
  extensions:
  - type: autoscaler-priority
    providerConfig:
      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
      kind: PriorityConfig
      priorities:
      - priority: 50
        machineTypes: ["m6i.*"]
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
    - name: general-large
      machine: {type: m6i.4xlarge, image: {name: gardenlinux, version: 1877.4.0}}
      minimum: 0
      maximum: 4
      zones: [eu-west-1a, eu-west-1b]
    - name: compute
      machine: {type: c6i.xlarge, image: {name: gardenlinux, version: 1877.4.0}}
      minimum: 0
      maximum: 10
      zones: [eu-west-1a, eu-west-1b]

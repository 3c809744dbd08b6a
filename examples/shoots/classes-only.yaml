# No ranking, so no ConfigMap: only the two critical classes and two of our own.
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: classes
  namespace: garden-dev
spec:
  extensions:
  - type: autoscaler-priority
    providerConfig:
      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
      kind: PriorityConfig
      priorityClasses:
      - {name: standard, value: 1000, globalDefault: true, description: Pods that name no class}
      - {name: batch, value: 100, preemptionPolicy: Never, description: Waits for free room}
  kubernetes:
    version: 1.34.3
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
    - name: cpu
      machine: {type: m6i.xlarge, image: {name: gardenlinux, version: 1877.4.0}}
      minimum: 2
      maximum: 6
      zones: [eu-west-1a, eu-west-1b]

# A cluster shared by teams. Only the platform may use its critical class, and no one edits the classes by hand.
# In namespaces labelled tier=batch, pods that name no class rank below ordinary ones.
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: shared
  namespace: garden-dev
spec:
  extensions:
  - type: autoscaler-priority
    providerConfig:
      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
      kind: PriorityConfig
      priorityClasses:
      - {name: shoot-platform-critical, value: 999000000, allowedNamespaces: [platform, "flux-*"]}
      - {name: standard, value: 1000, globalDefault: true}
      - {name: batch, value: 100}
      workloads:
      - namespaceSelector:
          matchLabels: {tier: batch}
        priorityClassName: batch
        keepOwnClass: true
      handEdits: Deny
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

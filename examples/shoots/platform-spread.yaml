# A platform component gets a system class, and its replicas prefer different nodes.
# `autoscaler-priority audit` prints such rules for a running shoot.
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: platform
  namespace: garden-dev
spec:
  extensions:
  - type: autoscaler-priority
    providerConfig:
      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
      kind: PriorityConfig
      workloads:
      - namespaces: [kube-system]
        selector:
          matchLabels: {app: cloud-controller-manager}
        priorityClassName: system-cluster-critical
        spread: true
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

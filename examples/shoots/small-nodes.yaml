# CoreDNS asks for almost no CPU, which leaves more of a small node to workloads.
# By default an HPA adds replicas at 70% of the request, so this Shoot scales CoreDNS by cluster size instead.
# With "0" it is scheduled even on a node with no CPU left; plan then warns of the side effects.
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: tiny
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
          matchLabels: {k8s-app: kube-dns}
        cpuRequest: 10m
  systemComponents:
    coreDNS:
      autoscaling: {mode: cluster-proportional}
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
      machine: {type: m6i.large, image: {name: gardenlinux, version: 1877.4.0}}
      minimum: 1
      maximum: 3
      zones: [eu-west-1a, eu-west-1b]

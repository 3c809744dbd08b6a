# Room for two more web pods and one GPU job is always free, so they start without waiting for a node.
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: bursty
  namespace: garden-dev
spec:
  extensions:
  - type: autoscaler-priority
    providerConfig:
      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
      kind: PriorityConfig
      headroom:
      - name: web
        replicas: 2
        requests: {cpu: "3", memory: 10Gi}
      - name: training
        requests: {nvidia.com/gpu: 1}
        pool: gpu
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
    - name: gpu
      machine: {type: g5.xlarge, image: {name: gardenlinux, version: 1877.4.0}}
      minimum: 0
      maximum: 4
      zones: [eu-west-1a]
      taints:
      - {key: nvidia.com/gpu, effect: NoSchedule}

# A small self-hosted shoot runs workloads on its control-plane nodes too.
# It needs the registration in ../registration/extension-self-hosted.yaml.
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: small
  namespace: garden
spec:
  extensions:
  - type: autoscaler-priority
    providerConfig:
      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
      kind: PriorityConfig
      workloads:
      - namespaces: [apps]
        tolerateControlPlane: true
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
    - name: control-plane
      machine: {type: m6i.xlarge, image: {name: gardenlinux, version: 1877.4.0}}
      minimum: 1
      maximum: 1
      zones: [eu-west-1a]
      controlPlane: {}

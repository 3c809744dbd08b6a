# Command: autoscaler-priority plan --strict 09-architecture-guessed.yaml
# Right: Gardener fills machine.architecture from the CloudProfile, so in the cluster "graviton" is arm64 and gets 0.
#   Without --cloud-profile, plan should say that it assumed amd64.
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: shop
  namespace: garden-acme
spec:
  extensions:
  - type: autoscaler-priority
    providerConfig:
      priorities:
      - {priority: 10, architecture: amd64}
  region: eu-west-1
  kubernetes:
    version: 1.33.4
    clusterAutoscaler:
      expander: priority,least-waste
  provider:
    type: aws
    workers:
    - name: intel
      machine: {type: m6i.xlarge}
      minimum: 1
      maximum: 9
      zones: [a, b, c]
    - name: graviton
      machine: {type: m7g.xlarge}
      minimum: 0
      maximum: 9
      zones: [a, b, c]

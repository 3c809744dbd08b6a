# Command: autoscaler-priority plan --strict 04-lower-rule-first.yaml
# Right: Rules are listed low to high, as in most expander ConfigMaps, where the highest match wins. Either cpu-spot
#   gets 50, or a warning says that the broader priorities[0] took it.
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
      - {priority: 10, machineTypes: ["m6i.*"]}
      - {priority: 50, pools: ["*-spot"]}
  region: eu-west-1
  kubernetes:
    version: 1.33.4
    clusterAutoscaler:
      expander: priority,least-waste
  provider:
    type: aws
    workers:
    - name: cpu
      machine: {type: m6i.xlarge}
      minimum: 1
      maximum: 9
      zones: [a, b, c]
    - name: cpu-spot
      machine: {type: m6i.xlarge}
      minimum: 0
      maximum: 9
      zones: [a, b, c]
    - name: mem-spot
      machine: {type: r6i.xlarge}
      minimum: 0
      maximum: 9
      zones: [a, b, c]

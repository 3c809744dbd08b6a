# Command: autoscaler-priority plan --strict 21-default-above-critical.yaml
# Right: A warning: ordinary pods get 2000000, so they can preempt the pods that the rule makes "critical" (1000000).
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: shop
  namespace: garden-acme
spec:
  extensions:
  - type: autoscaler-priority
    providerConfig:
      priorityClasses:
      - {name: ordinary, value: 2000000, globalDefault: true}
      workloads:
      - {namespaces: [payments], priorityClassName: shoot-workload-critical}
  region: eu-west-1
  kubernetes:
    version: 1.33.4
    clusterAutoscaler:
      expander: priority,least-waste
  provider:
    type: aws
    workers:
    - name: cheap
      machine: {type: m6i.xlarge}
      minimum: 0
      maximum: 9
      zones: [a, b, c]
    - name: dear
      machine: {type: m6i.xlarge}
      minimum: 1
      maximum: 9
      zones: [a, b, c]

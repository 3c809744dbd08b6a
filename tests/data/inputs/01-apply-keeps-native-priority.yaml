# Command: autoscaler-priority import 01-apply-keeps-native-priority.yaml
# Right: (A dump of a Shoot that kubectl apply never wrote.) The documented migration removes workers[].priority from
#   the live Shoot: import says to use `kubectl replace`, or prints something that deletes the field under `kubectl
#   apply`.
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: shop
  namespace: garden-acme
spec:
  region: eu-west-1
  kubernetes:
    version: 1.33.4
  provider:
    type: aws
    workers:
    - name: main
      machine: {type: m6i.xlarge}
      minimum: 1
      maximum: 9
      zones: [a, b, c]
      priority: 20
    - name: spare
      machine: {type: m6i.xlarge}
      minimum: 0
      maximum: 9
      zones: [a, b, c]
      priority: 10

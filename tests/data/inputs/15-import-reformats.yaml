# Command: autoscaler-priority import 15-import-reformats.yaml | diff 15-import-reformats.yaml - | grep "^<"
# Right: Only the line with priority goes.
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: shop
  namespace: garden-acme
spec:
  hibernation:
    schedules:
      - start: "00 20 * * *"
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

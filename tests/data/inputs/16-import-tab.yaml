# Command: autoscaler-priority import 16-import-tab.yaml
# Right: Imports; kubectl and plan both read the tab before the comment.
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: shop
  namespace: garden-acme
spec:
  region: eu-west-1	# Ireland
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

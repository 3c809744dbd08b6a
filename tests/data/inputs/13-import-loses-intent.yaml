# Command: autoscaler-priority import 13-import-loses-intent.yaml --config-map 13-import-loses-intent.yaml | grep -A8 "^  extensions"
# Right: It sees that the patterns are machine types, and the section has machineTypes. Write new > old with
#   OrderChanged, as is done for an ignored ConfigMap, or refuse.
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: shop
  namespace: garden-acme
spec:
  region: eu-west-1
  kubernetes:
    version: 1.33.4
    clusterAutoscaler:
      expander: priority,least-waste
  provider:
    type: aws
    workers:
    - name: old
      machine: {type: m5.xlarge}
      minimum: 1
      maximum: 9
      zones: [a, b, c]
    - name: new
      machine: {type: m7i.xlarge}
      minimum: 0
      maximum: 9
      zones: [a, b, c]
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: cluster-autoscaler-priority-expander
  namespace: kube-system
data:
  priorities: |-
    10:
      - .*m5\.xlarge.*
    50:
      - .*m7i\.xlarge.*

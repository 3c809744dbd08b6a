# A workload that stays off spot nodes.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: storefront
  namespace: shop
spec:
  replicas: 3
  selector:
    matchLabels: {app: storefront}
  template:
    metadata:
      labels: {app: storefront}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - {key: worker.gardener.cloud/pool, operator: NotIn, values: [cpu-spot]}
      containers:
      - name: web
        image: example.com/storefront:1
        resources:
          requests: {cpu: "2", memory: 10Gi}

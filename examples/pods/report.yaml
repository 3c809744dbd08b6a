# The init container needs more than the job itself, and so decides the size of the node.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: report
  namespace: shop
spec:
  schedule: "0 2 * * *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          priorityClassName: batch
          initContainers:
          - name: load
            image: example.com/report:1
            resources:
              limits: {memory: 24Gi}
          containers:
          - name: report
            image: example.com/report:1
            resources:
              requests: {cpu: "2", memory: 4Gi}

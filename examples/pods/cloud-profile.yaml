# The machine types of ../shoot.yaml. `kubectl get cloudprofile NAME -o yaml` in the garden prints a whole profile.
apiVersion: core.gardener.cloud/v1beta1
kind: CloudProfile
metadata:
  name: aws
spec:
  machineTypes:
  - {name: c6i.xlarge, cpu: "4", memory: 8Gi, gpu: "0", architecture: amd64}
  - {name: m6i.xlarge, cpu: "4", memory: 16Gi, gpu: "0", architecture: amd64}
  - {name: m6i.4xlarge, cpu: "16", memory: 64Gi, gpu: "0", architecture: amd64}

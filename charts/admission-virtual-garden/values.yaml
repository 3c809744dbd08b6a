# Filled in by gardener-operator.
gardener:
  virtualCluster:
    serviceAccount:
      name: extension-admission-autoscaler-priority
      namespace: kube-system

apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: gardener-extension-admission-autoscaler-priority
rules:
# Server-side apply creates by name, so even create is limited to our own two objects.
- apiGroups: [admissionregistration.k8s.io]
  resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
  resourceNames: [gardener-extension-autoscaler-priority]
  verbs: [get, create, patch]
- apiGroups: [""]
  resources: [namespaces]
  resourceNames: [{{ .Release.Namespace | quote }}]
  verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: gardener-extension-admission-autoscaler-priority
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: gardener-extension-admission-autoscaler-priority
subjects:
- kind: ServiceAccount
  name: {{ .Values.gardener.virtualCluster.serviceAccount.name | quote }}
  namespace: {{ .Values.gardener.virtualCluster.serviceAccount.namespace | quote }}

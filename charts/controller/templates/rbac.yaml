apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "metadata" . | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "name" . }}
  labels:
    {{- include "labels" . | nindent 4 }}
rules:
- apiGroups: [extensions.gardener.cloud]
  resources: [extensions]
  verbs: [list, watch, patch]
- apiGroups: [extensions.gardener.cloud]
  resources: [extensions/status]
  verbs: [patch]
- apiGroups: [extensions.gardener.cloud]
  resources: [clusters]
  verbs: [get]
- apiGroups: [machine.sapcloud.io]
  resources: [machinedeployments]
  verbs: [list, watch]
- apiGroups: [machine.sapcloud.io]
  resources: [machines]
  verbs: [list, watch]
{{- if .Values.allowMoveBack }}
# To remove the Machine of a node that a move has emptied.
- apiGroups: [machine.sapcloud.io]
  resources: [machinedeployments]
  verbs: [get, patch]
- apiGroups: [machine.sapcloud.io]
  resources: [machines]
  verbs: [get]
{{- end }}
- apiGroups: [resources.gardener.cloud]
  resources: [managedresources]
  verbs: [list, watch, create, patch, delete]
- apiGroups: [resources.gardener.cloud]
  resources: [managedresources/status]
  verbs: [patch]
# RBAC cannot narrow this to our own Secrets: their names follow their content.
- apiGroups: [""]
  resources: [secrets]
  verbs: [get, list, watch, create, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ include "name" . }}
  labels:
    {{- include "labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ include "name" . }}}
subjects:
- {kind: ServiceAccount, name: {{ include "name" . }}, namespace: {{ .Release.Namespace }}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "metadata" . | nindent 2 }}
rules:
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [create]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [{{ include "name" . }}-leader-election]
  verbs: [get, update]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [gardener-extension-heartbeat]
  verbs: [patch]
- apiGroups: [""]
  resources: [secrets]
  resourceNames: [{{ include "name" . }}-certificates]
  verbs: [update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "metadata" . | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ include "name" . }}}
subjects:
- {kind: ServiceAccount, name: {{ include "name" . }}, namespace: {{ .Release.Namespace }}}

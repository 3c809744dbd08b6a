{{- define "name" -}}
gardener-extension-admission-autoscaler-priority
{{- end -}}

{{- define "labels" -}}
app.kubernetes.io/name: {{ include "name" . }}
{{- end -}}

{{- define "metadata" -}}
name: {{ include "name" . }}
namespace: {{ .Release.Namespace }}
labels:
  {{- include "labels" . | nindent 2 }}
{{- end -}}

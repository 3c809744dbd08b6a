{{- define "name" -}}
gardener-extension-autoscaler-priority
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

{{/* While a self-hosted shoot bootstraps, we run on the host network and gardenlet names the free ports. */}}
{{- define "ports" -}}
{{- with .Values.usablePorts -}}
{{ dict "webhook" (index . 0) "health" (index . 1) "metrics" (index . 2) | toJson }}
{{- else -}}
{{ toJson .Values.ports }}
{{- end -}}
{{- end -}}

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

{{- define "annotations" -}}
prometheus.io/scrape: "true"
prometheus.io/port: "{{ .Values.ports.metrics }}"
prometheus.io/name: admission-autoscaler-priority
prometheus.io/scheme: http
{{- end -}}

{{/* Empty text, as from an emptied ConfigMap, is an accident. The server must see it, to keep the last good default. */}}
{{- define "hasDefaultConfig" -}}
{{ if or .Values.defaultConfig (kindIs "string" .Values.defaultConfig) }}true{{ end }}
{{- end -}}

{{/* A value as the content of a file. Gardener's resource references can only give text. */}}
{{- define "file" -}}
{{ ternary . (toJson .) (kindIs "string" .) | toJson }}
{{- end -}}

{{/* Takes the root and a severity. Gardener's Alertmanager routes by visibility and groups by service. */}}
{{- define "alertLabels" -}}
{{- $own := dict "severity" (last .) "service" "autoscaler-priority" "visibility" "operator" "topology" "garden" -}}
{{ merge (dict) (first .).Values.alerts.labels $own | toJson }}
{{- end -}}

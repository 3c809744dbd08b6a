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

{{/* The checksum leaves out the prices and the default, as the server follows their files. */}}
{{- define "annotations" -}}
prometheus.io/scrape: "true"
prometheus.io/port: "{{ (include "ports" . | fromJson).metrics }}"
prometheus.io/name: autoscaler-priority
checksum/settings: {{ toJson .Values.imageVectorOverwrite | sha256sum | quote }}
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
{{- $own := dict "severity" (last .) "service" "autoscaler-priority" "visibility" "operator" "type" "seed" -}}
{{ merge (dict) (first .).Values.alerts.labels $own | toJson }}
{{- end -}}

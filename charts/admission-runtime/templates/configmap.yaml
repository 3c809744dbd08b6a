apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "metadata" . | nindent 2 }}
data:
  default-prices.json: {{ include "file" (.Values.defaultPrices | default dict) }}
  {{- with .Values.defaultConfig }}
  default-config.yaml: {{ include "file" . }}
  {{- end }}

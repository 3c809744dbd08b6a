apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "metadata" . | nindent 2 }}
data:
  default-prices.json: {{ include "file" (ternary dict .Values.defaultPrices (kindIs "invalid" .Values.defaultPrices)) }}
  {{- if include "hasDefaultConfig" . }}
  default-config.yaml: {{ include "file" .Values.defaultConfig }}
  {{- end }}

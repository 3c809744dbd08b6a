apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "metadata" . | nindent 2 }}
data:
  default-prices.json: {{ toJson .Values.defaultPrices | quote }}

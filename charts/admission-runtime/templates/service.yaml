apiVersion: v1
kind: Service
metadata:
  {{- include "metadata" . | nindent 2 }}
  annotations:
    networking.resources.gardener.cloud/from-all-webhook-targets-allowed-ports: '[{"protocol":"TCP","port":{{ .Values.ports.webhook }}}]'
    networking.resources.gardener.cloud/from-all-garden-scrape-targets-allowed-ports: '[{"protocol":"TCP","port":{{ .Values.ports.metrics }}}]'
    # Where the runtime cluster is also a seed, that seed's Prometheus follows the pod's annotations.
    networking.resources.gardener.cloud/from-all-seed-scrape-targets-allowed-ports: '[{"protocol":"TCP","port":{{ .Values.ports.metrics }}}]'
spec:
  selector:
    {{- include "labels" . | nindent 4 }}
  ports:
  - name: webhook
    port: 443
    targetPort: {{ .Values.ports.webhook }}
  - name: metrics
    port: 8080
    targetPort: {{ .Values.ports.metrics }}

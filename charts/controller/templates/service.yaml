{{- $ports := include "ports" . | fromJson -}}
apiVersion: v1
kind: Service
metadata:
  {{- include "metadata" . | nindent 2 }}
  annotations:
    networking.resources.gardener.cloud/from-all-webhook-targets-allowed-ports: '[{"protocol":"TCP","port":{{ $ports.webhook }}}]'
    {{- if .Values.gardener.selfHostedShootCluster }}
    # This cluster's API server is on the host network, where no pod selector reaches.
    networking.resources.gardener.cloud/from-world-to-ports: '[{"protocol":"TCP","port":{{ $ports.webhook }}}]'
    {{- end }}
    networking.resources.gardener.cloud/from-all-seed-scrape-targets-allowed-ports: '[{"protocol":"TCP","port":{{ $ports.metrics }}}]'
    networking.resources.gardener.cloud/namespace-selectors: '[{"matchLabels":{"kubernetes.io/metadata.name":"garden"}},{"matchLabels":{"gardener.cloud/role":"shoot"}}]'
    networking.resources.gardener.cloud/pod-label-selector-namespace-alias: extensions
spec:
  selector:
    {{- include "labels" . | nindent 4 }}
  ports:
  - name: webhook
    port: 443
    targetPort: {{ $ports.webhook }}
  - name: metrics
    port: 8080
    targetPort: {{ $ports.metrics }}

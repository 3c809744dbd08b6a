{{- if .Values.alerts.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "metadata" . | nindent 2 }}
    prometheus: seed
spec:
  groups:
  - name: autoscaler-priority.rules
    rules:
    - alert: AutoscalerPriorityHasNoLeader
      expr: absent(autoscaler_priority_leader == 1)
      for: 5m
      labels: {severity: critical, type: seed, visibility: operator}
      annotations:
        summary: No replica of the autoscaler-priority controller leads, so shoots that use it cannot reconcile.
    - alert: AutoscalerPriorityPassesFail
      expr: sum(rate(autoscaler_priority_reconciles_total{result="error"}[10m])) > 0
      for: 20m
      labels: {severity: warning, type: seed, visibility: operator}
      annotations:
        summary: Requests of the autoscaler-priority controller keep failing; see its log.
    - alert: AutoscalerPriorityExtensionsInError
      expr: sum(autoscaler_priority_extensions{state="Error"}) > 0
      for: 30m
      labels: {severity: warning, type: seed, visibility: operator}
      annotations:
        summary: An autoscaler-priority Extension holds up its shoot; see its lastError.
    - alert: AutoscalerPriorityCertificateNotRotated
      expr: min(autoscaler_priority_certificate_expiry_timestamp_seconds) - time() < 30 * 86400
      for: 1h
      labels: {severity: warning, type: seed, visibility: operator}
      annotations:
        summary: The pod webhook's certificate expires within 30 days and should have been replaced by now.
{{- end }}

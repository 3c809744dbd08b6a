{{- if .Values.alerts.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "metadata" . | nindent 2 }}
    prometheus: garden
spec:
  selector:
    matchLabels:
      {{- include "labels" . | nindent 6 }}
  endpoints:
  - port: metrics
    relabelings:
    - {action: replace, targetLabel: job, replacement: admission-autoscaler-priority}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "metadata" . | nindent 2 }}
    prometheus: garden
spec:
  groups:
  - name: admission-autoscaler-priority.rules
    rules:
    - alert: AutoscalerPriorityAdmissionDown
      expr: absent(up{job="admission-autoscaler-priority"} == 1)
      for: 5m
      labels: {{ include "alertLabels" (list . "critical") }}
      annotations:
        summary: No replica of autoscaler-priority admission runs, so Shoots with a section cannot be created or edited.
        runbook: Read the log of its pods in the namespace garden. The line "Cannot start" has the cause.
    - alert: AutoscalerPriorityAdmissionCannotRegister
      expr: |
        max(autoscaler_priority_leader{job="admission-autoscaler-priority"}) == 0
        or sum(rate(autoscaler_priority_api_requests_total{job="admission-autoscaler-priority",cluster="garden",code!~"2.."}[10m])) > 0
      for: 30m
      labels: {{ include "alertLabels" (list . "warning") }}
      annotations:
        summary: The webhook configurations of autoscaler-priority admission are not kept current.
        runbook: The log line "Cannot register the webhooks" or "Cannot hold the Lease" has the cause.
    - alert: AutoscalerPriorityAdmissionErrors
      expr: sum(rate(autoscaler_priority_admission_reviews_total{job="admission-autoscaler-priority",result="error"}[10m])) > 0
      for: 20m
      labels: {{ include "alertLabels" (list . "warning") }}
      annotations:
        summary: Admission of autoscaler-priority keeps letting Shoots pass unchecked, because of an internal error.
        runbook: The log line "Allowed a request unchecked" names the Shoot and has the stack. Report it as a bug.
    - alert: AutoscalerPriorityAdmissionPriceListRefused
      expr: max(autoscaler_priority_price_list_refused{job="admission-autoscaler-priority"}) > 0
      for: 10m
      labels: {{ include "alertLabels" (list . "warning") }}
      annotations:
        summary: Admission of autoscaler-priority refused the new prices. It keeps the last good ones, but a new pod has none.
        runbook: The log line "Refused the new prices" has the cause. Apply a sound list.
    - alert: AutoscalerPriorityAdmissionDefaultConfigRefused
      expr: max(autoscaler_priority_default_config_refused{job="admission-autoscaler-priority"}) > 0
      for: 10m
      labels: {{ include "alertLabels" (list . "warning") }}
      annotations:
        summary: Admission of autoscaler-priority refused the new default section. Shoots keep the default that they have.
        runbook: The log line "Refused the new default section" has the cause. Install a sound default.
    - alert: AutoscalerPriorityAdmissionCertificateNotRotated
      expr: min(autoscaler_priority_certificate_expiry_timestamp_seconds{job="admission-autoscaler-priority"}) - time() < 30 * 86400
      for: 1h
      labels: {{ include "alertLabels" (list . "warning") }}
      annotations:
        summary: The certificate of autoscaler-priority admission expires within 30 days and should have been replaced by now.
        runbook: The log line "Cannot check the certificates" has the cause. Check access to the certificate Secret.
    {{- if .Values.alerts.relaySeeds }}
    # Gardener collects every seed's alerts as series, and copies their name to shoot_alertname.
    - alert: AutoscalerPrioritySeedAlert
      expr: |
        max by (seed, shoot_alertname, shoot_namespace, resource, severity) (
          ALERTS{alertstate="firing",alertname=~"AutoscalerPriority.+",alertname!="AutoscalerPrioritySeedAlert",seed!=""}
        )
      labels: {{ include "alertLabels" (list . "{{ $labels.severity }}") }}
      annotations:
        summary: {{`The alert {{ $labels.shoot_alertname }} fires on the seed {{ $labels.seed }}.`}}
        runbook: {{`Follow the runbook of {{ $labels.shoot_alertname }}.`}}
    {{- end }}
{{- end }}

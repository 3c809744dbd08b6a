{{- if .Values.alerts.enabled }}
# The Prometheus "seed" scrapes us but has no Alertmanager. "aggregate" has one, and may reach "seed" but not us.
apiVersion: monitoring.coreos.com/v1alpha1
kind: ScrapeConfig
metadata:
  {{- include "metadata" . | nindent 2 }}
    prometheus: aggregate
spec:
  honorLabels: true
  honorTimestamps: false
  metricsPath: /federate
  params:
    match[]:
    - '{job="autoscaler-priority",__name__=~"up|autoscaler_priority_.+",__name__!~".+_(bucket|created)"}'
  staticConfigs:
  - targets: ["prometheus-seed.garden.svc:80"]
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "metadata" . | nindent 2 }}
    prometheus: aggregate
spec:
  groups:
  - name: autoscaler-priority.rules
    rules:
    # The garden's Prometheus collects names of this form from all seeds.
    - record: seed:autoscaler_priority_shoot_failing:sum
      expr: sum by (shoot_namespace, blame) (autoscaler_priority_shoot_failing{job="autoscaler-priority"})
    - record: seed:autoscaler_priority_pool_demoted:sum
      expr: sum by (shoot_namespace, pool, kind) (autoscaler_priority_pool_demoted{job="autoscaler-priority"})
    - alert: AutoscalerPriorityHasNoLeader
      expr: absent(autoscaler_priority_leader{job="autoscaler-priority"} == 1)
      for: 5m
      labels: {{ include "alertLabels" (list . "critical") }}
      annotations:
        summary: No replica of the autoscaler-priority controller leads, so shoots that use it cannot reconcile.
        runbook: Read the log of the pods in the namespace extension-autoscaler-priority-*. If one leads, check that prometheus-seed is up.
    - alert: AutoscalerPriorityWatchBroken
      expr: min by (resource) (autoscaler_priority_watch_healthy{job="autoscaler-priority"}) == 0
      for: 15m
      labels: {{ include "alertLabels" (list . "warning") }}
      annotations:
        summary: {{`The autoscaler-priority controller cannot watch {{ $labels.resource }}, so it misses changes.`}}
        runbook: Find the refusal in the leader's log. Check the API server, the CRD and the controller's permissions.
    - alert: AutoscalerPriorityPassesFail
      expr: sum(rate(autoscaler_priority_reconciles_total{job="autoscaler-priority",result="error"}[10m])) > 0
      for: 20m
      labels: {{ include "alertLabels" (list . "warning") }}
      annotations:
        summary: Requests of the autoscaler-priority controller keep failing.
        runbook: The leader's log names the request. Check the seed's API server and its webhooks.
    - alert: AutoscalerPriorityExtensionsInError
      expr: max by (shoot_namespace) (autoscaler_priority_shoot_failing{job="autoscaler-priority",blame="operator"}) > 0
      for: 30m
      labels: {{ include "alertLabels" (list . "warning") }}
      annotations:
        summary: {{`The autoscaler-priority Extension holds up {{ $labels.shoot_namespace }}, and the cause is not its owner's.`}}
        runbook: {{`Read status.lastError of the Extension in {{ $labels.shoot_namespace }}, then check gardener-resource-manager there.`}}
    - alert: AutoscalerPriorityPriceListRefused
      expr: max(autoscaler_priority_price_list_refused{job="autoscaler-priority"}) > 0
      for: 10m
      labels: {{ include "alertLabels" (list . "warning") }}
      annotations:
        summary: The autoscaler-priority controller refused the new prices. It keeps the last good ones, but a new pod has none.
        runbook: The log line "Refused the new prices" has the cause. Apply a sound list.
    - alert: AutoscalerPriorityDefaultConfigRefused
      expr: max(autoscaler_priority_default_config_refused{job="autoscaler-priority"}) > 0
      for: 10m
      labels: {{ include "alertLabels" (list . "warning") }}
      annotations:
        summary: The autoscaler-priority controller refused the new default section. Shoots keep the default that they have.
        runbook: The log line "Refused the new default section" has the cause. Install a sound default.
    - alert: AutoscalerPriorityCertificateNotRotated
      expr: min(autoscaler_priority_certificate_expiry_timestamp_seconds{job="autoscaler-priority"}) - time() < 30 * 86400
      for: 1h
      labels: {{ include "alertLabels" (list . "warning") }}
      annotations:
        summary: The pod webhook's certificate expires within 30 days and should have been replaced by now.
        runbook: The log line "Cannot check the certificates" has the cause. Check access to the certificate Secret.
{{- end }}

{{- if .Values.dashboard.enabled }}
{{- $panels := list }}
{{- range $index, $panel := (.Files.Get "dashboard.yaml" | fromYaml).panels }}
{{- $place := dict "x" (mul 12 (mod $index 2)) "y" (mul 8 (div $index 2)) "w" 12 "h" 8 }}
{{- $target := dict "refId" "A" "expr" $panel.query "legendFormat" $panel.legend }}
{{- $built := dict "id" (add1 $index) "title" $panel.title "datasource" "prometheus-seed" "gridPos" $place }}
{{- if $panel.legend }}
{{- $built = merge $built (dict "type" "graph" "lines" true "targets" (list $target)) }}
{{- else }}
{{- $target = merge (dict "instant" true "format" "table") (omit $target "legendFormat") }}
{{- $built = merge $built (dict "type" "table" "targets" (list $target)) }}
{{- end }}
{{- $panels = append $panels $built }}
{{- end }}
{{- $dashboard := dict "uid" "autoscaler-priority" "title" "Autoscaler Priority" "schemaVersion" 27 "panels" $panels }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "name" . }}-dashboard
  # Plutono reads only its own namespace. It looks for the second label where the seed also runs the garden.
  namespace: garden
  labels:
    {{- include "labels" . | nindent 4 }}
    dashboard.monitoring.gardener.cloud/seed: "true"
    dashboard.monitoring.gardener.cloud/garden: "true"
data:
  autoscaler-priority.json: {{ include "file" $dashboard }}
{{- end }}

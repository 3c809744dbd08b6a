# The panels of templates/dashboard.yaml, two in a row. One with a legend is a graph, one without is a table.
panels:
- title: Shoots in error, and whose fault it is
  query: max by (shoot_namespace, blame) (autoscaler_priority_shoot_failing{job="autoscaler-priority"})
- title: Demoted pools
  query: max by (shoot_namespace, pool, kind) (autoscaler_priority_pool_demoted{job="autoscaler-priority"})
- title: Pools that are out of capacity
  query: max by (shoot_namespace, pool) (autoscaler_priority_pool_exhausted{job="autoscaler-priority"})
- title: Fallback nodes
  query: max by (shoot_namespace, pool) (autoscaler_priority_fallback_nodes{job="autoscaler-priority"})
- title: Extra cost of fallback nodes, where prices are known
  query: max by (shoot_namespace, unit) (autoscaler_priority_fallback_extra_cost{job="autoscaler-priority"})
  legend: "{{shoot_namespace}} {{unit}}"
- title: Cost of all nodes that have a price
  query: sum by (origin, unit) (autoscaler_priority_node_cost{job="autoscaler-priority"})
  legend: "{{origin}} {{unit}}"
- title: Nodes without a price
  query: sum(autoscaler_priority_unpriced_nodes{job="autoscaler-priority"})
  legend: "nodes"
- title: Outages in an hour
  query: sum(increase(autoscaler_priority_outages_total{job="autoscaler-priority"}[1h]))
  legend: "outages"
- title: Extensions
  query: sum by (state) (autoscaler_priority_extensions{job="autoscaler-priority"})
  legend: "{{state}}"
- title: Demotions in an hour
  query: sum by (kind) (increase(autoscaler_priority_demotions_total{job="autoscaler-priority"}[1h]))
  legend: "{{kind}}"
- title: Findings
  query: sum by (code) (autoscaler_priority_findings{job="autoscaler-priority"})
  legend: "{{code}}"
- title: Reconciles a second
  query: sum by (result) (rate(autoscaler_priority_reconciles_total{job="autoscaler-priority"}[5m]))
  legend: "{{result}}"
- title: Seconds a reconcile
  query: histogram_quantile(0.99, sum by (le) (rate(autoscaler_priority_reconcile_duration_seconds_bucket{job="autoscaler-priority"}[5m])))
  legend: "p99"
- title: Pod webhook calls a second
  query: sum by (result) (rate(autoscaler_priority_admission_reviews_total{job="autoscaler-priority"}[5m]))
  legend: "{{result}}"
- title: API requests a second
  query: sum by (cluster, code) (rate(autoscaler_priority_api_requests_total{job="autoscaler-priority"}[5m]))
  legend: "{{cluster}} {{code}}"
- title: Healthy watches
  query: min by (resource) (autoscaler_priority_watch_healthy{job="autoscaler-priority"})
  legend: "{{resource}}"
- title: Prices in use
  query: max by (pod) (autoscaler_priority_prices{job="autoscaler-priority"})
  legend: "{{pod}}"

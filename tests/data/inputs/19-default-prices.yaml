# Command: autoscaler-priority plan 19-shoot.txt --default-prices 19-default-prices.yaml
# Right: One document per region: merge them (b > a), or refuse. The servers take the same flag.
aws:
  eu-west-1: {m5.large: 0.107, c5.large: 0.096}
---
aws:
  us-east-1: {m5.large: 0.096, c5.large: 0.085}

# Command: autoscaler-priority plan 14-shoot.txt --config-map 14-not-a-config-map.yaml
# Right: Read expanderPriorities of the autoscaler chart's values (cheap > dear), or say to render them with helm
#   template.
extraArgs:
  expander: priority
expanderPriorities: |
  40:
    - .*cheap.*
  5:
    - .*

apiVersion: v2
name: admission-autoscaler-priority-virtual-garden
description: What the admission server of the autoscaler-priority extension may do in the garden
version: 0.3.0
appVersion: 0.3.0

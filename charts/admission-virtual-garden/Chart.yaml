apiVersion: v2
name: admission-autoscaler-priority-virtual-garden
description: What the admission server of the autoscaler-priority extension may do in the garden
version: 0.1.0
appVersion: 0.1.0

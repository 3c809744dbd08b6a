apiVersion: v2
name: admission-autoscaler-priority-runtime
description: The admission server of the autoscaler-priority extension, for the garden's runtime cluster
version: 0.3.0
appVersion: 0.3.0

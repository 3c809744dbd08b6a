apiVersion: v2
name: gardener-extension-autoscaler-priority
description: The seed controller of the autoscaler-priority extension for Gardener
version: 0.3.0
appVersion: 0.3.0

# Written by hack/capture_release.py. Any key in here is a throw-away one.
url: https://127.0.0.1:13268
garden:
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    generation: 2
    labels: {extensions.extensions.gardener.cloud/autoscaler-priority: 'true', name.seed.gardener.cloud/sandbox: 'true'}
    name: guard-on
    namespace: garden-dev
    uid: 686fd127-c8a4-439c-9e19-f35004839c94
  spec:
    cloudProfile: {name: aws}
    credentialsBindingName: dev-aws
    extensions:
    - providerConfig:
        priorities:
        - pools: [spot]
          priority: 10
        - pools: [cpu]
          priority: 1
        priorityClasses:
        - {globalDefault: true, name: base, value: 5}
        - {globalDefault: false, name: batch, value: 100}
        workloads:
        - cpuRequest: 50m
          namespaces: [upgrade-platform]
          priorityClassName: shoot-platform-critical
          spread: true
          tolerateControlPlane: true
        - namespaces: [upgrade-batch]
          priorityClassName: batch
      type: autoscaler-priority
    kubernetes:
      clusterAutoscaler: {expander: 'priority,least-waste'}
      version: 1.34.3
    networking: {nodes: 10.250.0.0/16, type: calico}
    provider:
      type: aws
      workers:
      - machine:
          image: {name: gardenlinux, version: 1877.4.0}
          type: m6i.xlarge
        maximum: 9
        minimum: 0
        name: spot
        zones: [a]
      - machine:
          image: {name: gardenlinux, version: 1877.4.0}
          type: m6i.xlarge
        maximum: 9
        minimum: 0
        name: cpu
        zones: [a]
    region: eu-west-1
    seedName: sandbox
  status:
    constraints:
    - {lastTransitionTime: '2026-12-30T05:03:01Z', lastUpdateTime: '2026-12-30T05:03:01Z', message: 'Order of growth: spot > cpu', reason: Applied, status: 'True', type: AutoscalerPriorityEffective}
seed:
- apiVersion: extensions.gardener.cloud/v1alpha1
  kind: Cluster
  metadata:
    generation: 4
    managedFields:
    - apiVersion: extensions.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:cloudProfile:
            f:apiVersion: {}
            f:kind: {}
            f:spec:
              .: {}
              f:machineTypes: {}
          f:seed:
            f:apiVersion: {}
            f:kind: {}
            f:metadata:
              .: {}
              f:name: {}
          f:shoot:
            f:apiVersion: {}
            f:kind: {}
            f:metadata:
              .: {}
              f:creationTimestamp: {}
              f:generation: {}
              f:labels:
                .: {}
                f:extensions.extensions.gardener.cloud/autoscaler-priority: {}
                f:name.seed.gardener.cloud/sandbox: {}
              f:name: {}
              f:namespace: {}
              f:resourceVersion: {}
              f:uid: {}
            f:spec:
              .: {}
              f:cloudProfile:
                .: {}
                f:name: {}
              f:credentialsBindingName: {}
              f:extensions: {}
              f:kubernetes:
                .: {}
                f:clusterAutoscaler:
                  .: {}
                  f:expander: {}
                f:version: {}
              f:networking:
                .: {}
                f:nodes: {}
                f:type: {}
              f:provider:
                .: {}
                f:type: {}
                f:workers: {}
              f:region: {}
              f:seedName: {}
            f:status:
              .: {}
              f:hibernated: {}
              f:lastOperation:
                .: {}
                f:lastUpdateTime: {}
                f:state: {}
                f:type: {}
              f:observedGeneration: {}
              f:technicalID: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:03:02Z'
    name: shoot--dev--guard-on
    uid: 7348ffab-27ee-453d-918f-771f6eee2a0a
  spec:
    cloudProfile:
      apiVersion: core.gardener.cloud/v1beta1
      kind: CloudProfile
      spec:
        machineTypes:
        - {architecture: amd64, cpu: '4', gpu: '0', memory: 8Gi, name: c6i.xlarge}
        - {architecture: amd64, cpu: '4', gpu: '1', memory: 16Gi, name: g5.xlarge}
        - {architecture: amd64, cpu: '2', gpu: '0', memory: 8Gi, name: m6i.large}
        - {architecture: amd64, cpu: '4', gpu: '0', memory: 16Gi, name: m6i.xlarge}
        - {architecture: amd64, cpu: '16', gpu: '0', memory: 64Gi, name: m6i.4xlarge}
        - {architecture: arm64, cpu: '4', gpu: '0', memory: 16Gi, name: m7g.xlarge}
    seed:
      apiVersion: core.gardener.cloud/v1beta1
      kind: Seed
      metadata: {name: sandbox}
    shoot:
      apiVersion: core.gardener.cloud/v1beta1
      kind: Shoot
      metadata:
        creationTimestamp: '2026-12-30T05:02:55Z'
        generation: 2
        labels: {extensions.extensions.gardener.cloud/autoscaler-priority: 'true', name.seed.gardener.cloud/sandbox: 'true'}
        name: guard-on
        namespace: garden-dev
        resourceVersion: '1700'
        uid: 686fd127-c8a4-439c-9e19-f35004839c94
      spec:
        cloudProfile: {name: aws}
        credentialsBindingName: dev-aws
        extensions:
        - providerConfig:
            priorities:
            - pools: [spot]
              priority: 10
            - pools: [cpu]
              priority: 1
            priorityClasses:
            - {globalDefault: true, name: base, value: 5}
            - {globalDefault: false, name: batch, value: 100}
            workloads:
            - cpuRequest: 50m
              namespaces: [upgrade-platform]
              priorityClassName: shoot-platform-critical
              spread: true
              tolerateControlPlane: true
            - namespaces: [upgrade-batch]
              priorityClassName: batch
          type: autoscaler-priority
        kubernetes:
          clusterAutoscaler: {expander: 'priority,least-waste'}
          version: 1.34.3
        networking: {nodes: 10.250.0.0/16, type: calico}
        provider:
          type: aws
          workers:
          - machine:
              image: {name: gardenlinux, version: 1877.4.0}
              type: m6i.xlarge
            maximum: 9
            minimum: 0
            name: spot
            zones: [a]
          - machine:
              image: {name: gardenlinux, version: 1877.4.0}
              type: m6i.xlarge
            maximum: 9
            minimum: 0
            name: cpu
            zones: [a]
        region: eu-west-1
        seedName: sandbox
      status:
        hibernated: false
        lastOperation: {lastUpdateTime: '2026-12-30T05:03:02Z', state: Succeeded, type: Reconcile}
        observedGeneration: 2
        technicalID: shoot--dev--guard-on
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-classes-2ed01b46
    namespace: shoot--dev--guard-on
    uid: 8ea44f88-56f8-4738-8192-236fc4aafec1
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "shoot-platform-critical"}, "value": 999000000, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": "Add-ons that the cluster''s workloads depend on."}', 001-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "shoot-workload-critical"}, "value": 1000000, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": "Workloads that must outlast ordinary ones."}', 002-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "batch"}, "value": 100, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": ""}', 003-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "base"}, "value": 5, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": true, "description": ""}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-edits-eb8b8d83
    namespace: shoot--dev--guard-on
    uid: 2d1143a4-c9ca-4ec4-9aea-0a188531d06d
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-validatingadmissionpolicy.json: '{"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicy", "metadata": {"name": "gardener-extension-autoscaler-priority-hand-edits"}, "spec": {"failurePolicy": "Ignore", "matchConstraints": {"resourceRules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["configmaps"]}, {"apiGroups": ["scheduling.k8s.io"], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["priorityclasses"]}, {"apiGroups": ["admissionregistration.k8s.io"], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["mutatingwebhookconfigurations"]}, {"apiGroups": ["apps"], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["deployments", "deployments/scale"]}], "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "kube-system"}}}, "matchConditions": [{"name": "planned", "expression": "(request.?subResource.orValue('''') == ''scale'' ? ''Deployment'' : request.kind.kind) + ''/'' + oldObject.metadata.name in [\"ConfigMap/autoscaler-priority-status\",\"ConfigMap/cluster-autoscaler-priority-expander\",\"PriorityClass/base\",\"PriorityClass/batch\",\"PriorityClass/shoot-platform-critical\",\"PriorityClass/shoot-workload-critical\",\"MutatingWebhookConfiguration/gardener-extension-autoscaler-priority-shoot\"]"}, {"name": "delivered", "expression": "request.?subResource.orValue('''') == ''scale'' || oldObject.metadata.?annotations[?\"resources.gardener.cloud/origin\"].orValue('''').contains(\"/extension-autoscaler-priority-\")"}, {"name": "not-being-deleted", "expression": "!has(oldObject.metadata.deletionTimestamp)"}, {"name": "by-hand", "expression": "![\"system:serviceaccount:kube-system:\",\"gardener.cloud:system:\"].exists(prefix, request.userInfo.username.startsWith(prefix))"}], "validations": [{"expression": "false", "message": "this object is kept by the autoscaler-priority extension, and changes made here are undone; edit the extension''s section in the Shoot''s spec.extensions instead", "reason": "Forbidden"}]}}', 001-validatingadmissionpolicybinding.json: '{"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicyBinding", "metadata": {"name": "gardener-extension-autoscaler-priority-hand-edits"}, "spec": {"policyName": "gardener-extension-autoscaler-priority-hand-edits", "validationActions": ["Warn"]}}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-ranking-8a763847
    namespace: shoot--dev--guard-on
    uid: 6158ec01-31ec-4f25-a4fe-ac45f1302a96
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-configmap.json: '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "cluster-autoscaler-priority-expander", "namespace": "kube-system", "annotations": {"resources.gardener.cloud/keep-object": "true"}}, "data": {"priorities": "10:\n- ''^shoot--dev--guard-on-spot-z1$''\n1:\n- ''^shoot--dev--guard-on-cpu-z1$''\n0:\n- ''.*''\n"}}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-status-93203e5a
    namespace: shoot--dev--guard-on
    uid: f9380cdf-ef04-4903-9d84-0c8eac1e99e5
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-configmap.json: '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "autoscaler-priority-status", "namespace": "kube-system"}, "data": {"status": "{\n \"apiVersion\": \"autoscaler-priority.extensions.gardener.cloud/v1alpha1\",\n \"kind\": \"PriorityStatus\",\n \"applied\": true,\n \"checksum\": \"9004f8454f1d8236\",\n \"pools\": [\n  {\n   \"name\": \"spot\",\n   \"priority\": 10,\n   \"nodeGroups\": [\n    \"shoot--dev--guard-on-spot-z1\"\n   ],\n   \"reason\": \"priorities[0]\",\n   \"maximum\": 9\n  },\n  {\n   \"name\": \"cpu\",\n   \"priority\": 1,\n   \"nodeGroups\": [\n    \"shoot--dev--guard-on-cpu-z1\"\n   ],\n   \"reason\": \"priorities[1]\",\n   \"maximum\": 9\n  }\n ],\n \"correctedPools\": [],\n \"priorityClasses\": [\n  {\n   \"name\": \"shoot-platform-critical\",\n   \"value\": 999000000\n  },\n  {\n   \"name\": \"shoot-workload-critical\",\n   \"value\": 1000000\n  },\n  {\n   \"name\": \"batch\",\n   \"value\": 100\n  },\n  {\n   \"name\": \"base\",\n   \"value\": 5\n  }\n ],\n \"workloadRules\": 2,\n \"findings\": [\n  {\n   \"severity\": \"warning\",\n   \"code\": \"NoControlPlaneNodes\",\n   \"path\": \"spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane\",\n   \"message\": \"only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field\"\n  }\n ],\n \"demotions\": [],\n \"fromDefault\": false\n}", "priorities": "10:\n- ''^shoot--dev--guard-on-spot-z1$''\n1:\n- ''^shoot--dev--guard-on-cpu-z1$''\n0:\n- ''.*''\n"}}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-workloads-f30c29c5
    namespace: shoot--dev--guard-on
    uid: a6309794-2667-482c-9fd9-a3ded33651b1
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-mutatingwebhookconfiguration.json: '{"apiVersion": "admissionregistration.k8s.io/v1", "kind": "MutatingWebhookConfiguration", "metadata": {"name": "gardener-extension-autoscaler-priority-shoot"}, "webhooks": [{"name": "rule-0.autoscaler-priority.extensions.gardener.cloud", "admissionReviewVersions": ["v1"], "clientConfig": {"url": "https://127.0.0.1:13268/pods/v1/class=shoot-platform-critical/spread/control-plane", "caBundle": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="}, "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}], "namespaceSelector": {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "In", "values": ["upgrade-platform"]}]}, "objectSelector": {}, "failurePolicy": "Ignore", "timeoutSeconds": 3, "sideEffects": "None", "matchPolicy": "Exact", "reinvocationPolicy": "Never"}, {"name": "rule-0-cpu.autoscaler-priority.extensions.gardener.cloud", "admissionReviewVersions": ["v1"], "clientConfig": {"url": "https://127.0.0.1:13268/pods/v1/cpu=50m", "caBundle": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="}, "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}], "namespaceSelector": {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "In", "values": ["upgrade-platform"]}]}, "objectSelector": {}, "failurePolicy": "Ignore", "timeoutSeconds": 3, "sideEffects": "None", "matchPolicy": "Exact", "reinvocationPolicy": "IfNeeded"}, {"name": "rule-1.autoscaler-priority.extensions.gardener.cloud", "admissionReviewVersions": ["v1"], "clientConfig": {"url": "https://127.0.0.1:13268/pods/v1/class=batch", "caBundle": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="}, "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}], "namespaceSelector": {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "In", "values": ["upgrade-batch"]}]}, "objectSelector": {}, "failurePolicy": "Ignore", "timeoutSeconds": 3, "sideEffects": "None", "matchPolicy": "Exact", "reinvocationPolicy": "Never"}]}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-shoot-core-cluster-autoscaler-05955bfa
    namespace: shoot--dev--guard-on
    uid: 88f3dd27-ae3f-4205-aec1-2f6dfc43fbc5
    managedFields:
    - manager: gardener-extension-autoscaler-priority
      operation: Apply
      apiVersion: v1
      time: '2026-12-30T05:03:02Z'
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:0.json: {}
  type: Opaque
  stringData: {0.json: '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"namespace": "kube-system", "name": "stand-in-for-autoscaler-rbac"}}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-shoot-core-cluster-autoscaler-9b5dea83
    namespace: shoot--dev--guard-on
    uid: 9da4d4f7-107d-451f-b941-9a9f68206978
    managedFields:
    - manager: gardener-extension-autoscaler-priority
      operation: Apply
      apiVersion: v1
      time: '2026-12-30T05:02:56Z'
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:0.json: {}
          f:1.json: {}
  type: Opaque
  stringData: {0.json: '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"namespace": "kube-system", "name": "stand-in-for-autoscaler-rbac"}}', 1.json: '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"namespace": "kube-system", "name": "cluster-autoscaler-priority-expander"}, "data": {"priorities": "0:\n- shoot--dev--guard-on-cpu-z1\n7:\n- shoot--dev--guard-on-spot-z1\n"}}'}
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/base: e9a9d617, autoscaler-priority.extensions.gardener.cloud/classes: shoot-platform-critical=999000000/PreemptLowerPriority shoot-workload-critical=1000000/PreemptLowerPriority batch=100/PreemptLowerPriority base=5/PreemptLowerPriority, autoscaler-priority.extensions.gardener.cloud/global-default: base, autoscaler-priority.extensions.gardener.cloud/passed: 'false', autoscaler-priority.extensions.gardener.cloud/settled-classes: base=5/PreemptLowerPriority batch=100/PreemptLowerPriority shoot-platform-critical=999000000/PreemptLowerPriority shoot-workload-critical=1000000/PreemptLowerPriority, reference.resources.gardener.cloud/secret-72f6057b: managedresource-extension-autoscaler-priority-classes-2ed01b46}
    finalizers: [resources.gardener.cloud/gardener-resource-manager]
    generation: 2
    labels: {origin: gardener-extension-autoscaler-priority}
    managedFields:
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:autoscaler-priority.extensions.gardener.cloud/base: {}
            f:autoscaler-priority.extensions.gardener.cloud/classes: {}
            f:autoscaler-priority.extensions.gardener.cloud/global-default: {}
            f:autoscaler-priority.extensions.gardener.cloud/passed: {}
            f:autoscaler-priority.extensions.gardener.cloud/settled-classes: {}
            f:reference.resources.gardener.cloud/secret-72f6057b: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:03:00Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:02:58Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions: {}
          f:observedGeneration: {}
          f:resources: {}
          f:secretsDataChecksum: {}
      manager: gardener-resource-manager
      operation: Update
      subresource: status
      time: '2026-12-30T05:03:01Z'
    name: extension-autoscaler-priority-classes
    namespace: shoot--dev--guard-on
    uid: e8ce8676-d9ae-4fa5-81aa-ebcb7249e815
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-classes-2ed01b46}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:03:01Z', lastUpdateTime: '2026-12-30T05:03:01Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:03:01Z', lastUpdateTime: '2026-12-30T05:03:01Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:03:01Z', lastUpdateTime: '2026-12-30T05:03:01Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 2
    resources:
    - apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: base
    - apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: batch
    - apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: shoot-platform-critical
    - apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: shoot-workload-critical
    secretsDataChecksum: 47b1561dbef3d76ea7017bb39cac06c915cab8742101c64213716d7181732d2d
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/advisory: 'true', autoscaler-priority.extensions.gardener.cloud/objects: admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy//gardener-extension-autoscaler-priority-hand-edits admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding//gardener-extension-autoscaler-priority-hand-edits, autoscaler-priority.extensions.gardener.cloud/passed: 'false', reference.resources.gardener.cloud/secret-085774d6: managedresource-extension-autoscaler-priority-edits-eb8b8d83}
    finalizers: [resources.gardener.cloud/gardener-resource-manager]
    generation: 1
    labels: {origin: gardener-extension-autoscaler-priority}
    managedFields:
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:autoscaler-priority.extensions.gardener.cloud/advisory: {}
            f:autoscaler-priority.extensions.gardener.cloud/objects: {}
            f:autoscaler-priority.extensions.gardener.cloud/passed: {}
            f:reference.resources.gardener.cloud/secret-085774d6: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:02:58Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:02:59Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions: {}
          f:observedGeneration: {}
          f:resources: {}
          f:secretsDataChecksum: {}
      manager: gardener-resource-manager
      operation: Update
      subresource: status
      time: '2026-12-30T05:03:00Z'
    name: extension-autoscaler-priority-edits
    namespace: shoot--dev--guard-on
    uid: eece3e04-d979-4743-b6b2-05606ed0b63c
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-edits-eb8b8d83}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:02:59Z', lastUpdateTime: '2026-12-30T05:02:59Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:03:00Z', lastUpdateTime: '2026-12-30T05:03:00Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:02:59Z', lastUpdateTime: '2026-12-30T05:02:59Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 1
    resources:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicy
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: gardener-extension-autoscaler-priority-hand-edits
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicyBinding
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: gardener-extension-autoscaler-priority-hand-edits
    secretsDataChecksum: 3ab7cbcf100fc01c4b24dad016937a060e43353f381469fddbaff1ed27e929aa
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/guard: 'on', autoscaler-priority.extensions.gardener.cloud/objects: v1/ConfigMap/kube-system/cluster-autoscaler-priority-expander, autoscaler-priority.extensions.gardener.cloud/passed: 'false', reference.resources.gardener.cloud/secret-9a328ed6: managedresource-extension-autoscaler-priority-ranking-8a763847}
    finalizers: [resources.gardener.cloud/gardener-resource-manager]
    generation: 1
    labels: {origin: gardener-extension-autoscaler-priority}
    managedFields:
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:autoscaler-priority.extensions.gardener.cloud/guard: {}
            f:autoscaler-priority.extensions.gardener.cloud/objects: {}
            f:autoscaler-priority.extensions.gardener.cloud/passed: {}
            f:reference.resources.gardener.cloud/secret-9a328ed6: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:02:58Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:02:58Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions: {}
          f:observedGeneration: {}
          f:resources: {}
          f:secretsDataChecksum: {}
      manager: gardener-resource-manager
      operation: Update
      subresource: status
      time: '2026-12-30T05:02:59Z'
    name: extension-autoscaler-priority-ranking
    namespace: shoot--dev--guard-on
    uid: 308a7e9a-a9e2-4088-b685-afc97bae5f36
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-ranking-8a763847}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:02:58Z', lastUpdateTime: '2026-12-30T05:02:58Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:02:59Z', lastUpdateTime: '2026-12-30T05:02:59Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:02:58Z', lastUpdateTime: '2026-12-30T05:02:58Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 1
    resources:
    - annotations: {resources.gardener.cloud/keep-object: 'true'}
      apiVersion: v1
      kind: ConfigMap
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: cluster-autoscaler-priority-expander
      namespace: kube-system
    secretsDataChecksum: ae3a342b0d84b4aa0555c80f3994bedf078089fa4a9647037b6126cb3dd3097b
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/advisory: 'true', autoscaler-priority.extensions.gardener.cloud/objects: v1/ConfigMap/kube-system/autoscaler-priority-status, autoscaler-priority.extensions.gardener.cloud/passed: 'false', reference.resources.gardener.cloud/secret-730312d4: managedresource-extension-autoscaler-priority-status-93203e5a}
    finalizers: [resources.gardener.cloud/gardener-resource-manager]
    generation: 1
    labels: {origin: gardener-extension-autoscaler-priority}
    managedFields:
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:autoscaler-priority.extensions.gardener.cloud/advisory: {}
            f:autoscaler-priority.extensions.gardener.cloud/objects: {}
            f:autoscaler-priority.extensions.gardener.cloud/passed: {}
            f:reference.resources.gardener.cloud/secret-730312d4: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:02:59Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:02:59Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions: {}
          f:observedGeneration: {}
          f:resources: {}
          f:secretsDataChecksum: {}
      manager: gardener-resource-manager
      operation: Update
      subresource: status
      time: '2026-12-30T05:03:01Z'
    name: extension-autoscaler-priority-status
    namespace: shoot--dev--guard-on
    uid: a1331b1e-d591-4c68-a46e-c0f32c75265a
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-status-93203e5a}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:03:00Z', lastUpdateTime: '2026-12-30T05:03:00Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:03:00Z', lastUpdateTime: '2026-12-30T05:03:00Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:03:00Z', lastUpdateTime: '2026-12-30T05:03:00Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 1
    resources:
    - apiVersion: v1
      kind: ConfigMap
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: autoscaler-priority-status
      namespace: kube-system
    secretsDataChecksum: 93402f61a0d5eae96b103cd3ad6bcda9b6611cf1d9d32a33b1e490d1f1c5c621
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/objects: admissionregistration.k8s.io/v1/MutatingWebhookConfiguration//gardener-extension-autoscaler-priority-shoot, autoscaler-priority.extensions.gardener.cloud/passed: 'false', reference.resources.gardener.cloud/secret-7cb5564f: managedresource-extension-autoscaler-priority-workloads-f30c29c5}
    finalizers: [resources.gardener.cloud/gardener-resource-manager]
    generation: 1
    labels: {origin: gardener-extension-autoscaler-priority}
    managedFields:
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:autoscaler-priority.extensions.gardener.cloud/objects: {}
            f:autoscaler-priority.extensions.gardener.cloud/passed: {}
            f:reference.resources.gardener.cloud/secret-7cb5564f: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:02:59Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:03:00Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions: {}
          f:observedGeneration: {}
          f:resources: {}
          f:secretsDataChecksum: {}
      manager: gardener-resource-manager
      operation: Update
      subresource: status
      time: '2026-12-30T05:03:01Z'
    name: extension-autoscaler-priority-workloads
    namespace: shoot--dev--guard-on
    uid: de4fa9e1-af60-4ba1-a8f6-4197ffbbf3d9
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-workloads-f30c29c5}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:03:01Z', lastUpdateTime: '2026-12-30T05:03:01Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:03:01Z', lastUpdateTime: '2026-12-30T05:03:01Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:03:01Z', lastUpdateTime: '2026-12-30T05:03:01Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 1
    resources:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: gardener-extension-autoscaler-priority-shoot
    secretsDataChecksum: 77bc95f55b3a8a04827bc36dbae603474c0d47058a849b36059c6432aecc5bcc
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    finalizers: [resources.gardener.cloud/gardener-resource-manager]
    generation: 2
    labels: {origin: gardener}
    managedFields:
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:origin: {}
        f:spec:
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:03:02Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:02:56Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions: {}
          f:observedGeneration: {}
          f:resources: {}
          f:secretsDataChecksum: {}
      manager: gardener-resource-manager
      operation: Update
      subresource: status
      time: '2026-12-30T05:02:57Z'
    name: shoot-core-cluster-autoscaler
    namespace: shoot--dev--guard-on
    uid: f172b58c-7d28-4425-8c70-84844e27b554
  spec:
    secretRefs:
    - {name: managedresource-shoot-core-cluster-autoscaler-05955bfa}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:02:57Z', lastUpdateTime: '2026-12-30T05:02:57Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:02:57Z', lastUpdateTime: '2026-12-30T05:02:57Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:02:57Z', lastUpdateTime: '2026-12-30T05:02:57Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 1
    resources:
    - apiVersion: v1
      kind: ConfigMap
      labels: {resources.gardener.cloud/managed-by: gardener}
      name: cluster-autoscaler-priority-expander
      namespace: kube-system
    - apiVersion: v1
      kind: ConfigMap
      labels: {resources.gardener.cloud/managed-by: gardener}
      name: stand-in-for-autoscaler-rbac
      namespace: kube-system
    secretsDataChecksum: 881bb11ec16cb66bf90da9bc71fe15c7eb5c567d741f7fe1900826ea5e4910d5
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: MachineDeployment
  metadata:
    generation: 1
    labels: {worker.gardener.cloud/pool: cpu}
    name: shoot--dev--guard-on-cpu-z1
    namespace: shoot--dev--guard-on
    uid: 39281341-f4e4-4aa4-9e20-ca5e74d975ca
  spec:
    template: {}
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: MachineDeployment
  metadata:
    generation: 1
    labels: {worker.gardener.cloud/pool: spot}
    name: shoot--dev--guard-on-spot-z1
    namespace: shoot--dev--guard-on
    uid: 49844108-5e38-4686-90df-21fa2b9f636b
  spec:
    template: {}
- apiVersion: extensions.gardener.cloud/v1alpha1
  kind: Extension
  metadata:
    annotations: {gardener.cloud/timestamp: '2026-12-30T05:02:58.088256123Z'}
    finalizers: [extensions.gardener.cloud/autoscaler-priority]
    generation: 1
    name: autoscaler-priority
    namespace: shoot--dev--guard-on
    uid: 2a5f05fa-5dfa-4b8f-99f2-bb902cf5a1da
  spec:
    providerConfig:
      priorities:
      - pools: [spot]
        priority: 10
      - pools: [cpu]
        priority: 1
      priorityClasses:
      - {globalDefault: true, name: base, value: 5}
      - {globalDefault: false, name: batch, value: 100}
      workloads:
      - cpuRequest: 50m
        namespaces: [upgrade-platform]
        priorityClassName: shoot-platform-critical
        spread: true
        tolerateControlPlane: true
      - namespaces: [upgrade-batch]
        priorityClassName: batch
    type: autoscaler-priority
  status:
    lastOperation: {description: 'Applied order of growth spot (10) > cpu (1); PriorityClasses shoot-platform-critical, shoot-workload-critical, batch, base; workload rules: 2', lastUpdateTime: '2026-12-30T05:03:01Z', progress: 100, state: Succeeded, type: Create}
    observedGeneration: 1
    providerStatus:
      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
      applied: true
      checksum: 9004f8454f1d8236
      correctedPools: []
      demotions: []
      findings:
      - {code: NoControlPlaneNodes, message: 'only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field', path: 'spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane', severity: warning}
      fromDefault: false
      kind: PriorityStatus
      pools:
      - name: spot
        nodeGroups: [shoot--dev--guard-on-spot-z1]
        priority: 10
        reason: priorities[0]
      - name: cpu
        nodeGroups: [shoot--dev--guard-on-cpu-z1]
        priority: 1
        reason: priorities[1]
      priorityClasses:
      - {name: shoot-platform-critical, value: 999000000}
      - {name: shoot-workload-critical, value: 1000000}
      - {name: batch, value: 100}
      - {name: base, value: 5}
      workloadRules: 2
    state:
      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
      basis:
        machineTypes:
        - {architecture: amd64, cpu: '4', memory: '17179869184', name: m6i.xlarge}
        request: 2a5f05fa-5dfa-4b8f-99f2-bb902cf5a1da/1/2026-12-30T05:02:58.088256123Z
        sectionJson: '{"priorities":[{"pools":["spot"],"priority":10},{"pools":["cpu"],"priority":1}],"priorityClasses":[{"globalDefault":true,"name":"base","value":5},{"globalDefault":false,"name":"batch","value":100}],"workloads":[{"cpuRequest":"50m","namespaces":["upgrade-platform"],"priorityClassName":"shoot-platform-critical","spread":true,"tolerateControlPlane":true},{"namespaces":["upgrade-batch"],"priorityClassName":"batch"}]}'
        shootJson: '{"metadata":{"name":"guard-on","namespace":"garden-dev","uid":"686fd127-c8a4-439c-9e19-f35004839c94"},"spec":{"provider":{"type":"aws","workers":[{"name":"spot","machine":{"type":"m6i.xlarge"},"maximum":9,"zones":["a"]},{"name":"cpu","machine":{"type":"m6i.xlarge"},"maximum":9,"zones":["a"]}]},"region":"eu-west-1","kubernetes":{"version":"1.34.3","clusterAutoscaler":{"expander":"priority,least-waste"}},"extensions":[{"type":"autoscaler-priority"}],"cloudProfile":{"name":"aws"}},"status":{"technicalID":"shoot--dev--guard-on"}}'
      holder: 2a5f05fa-5dfa-4b8f-99f2-bb902cf5a1da
      inventory:
        classes: {classes: shoot-platform-critical=999000000/PreemptLowerPriority shoot-workload-critical=1000000/PreemptLowerPriority batch=100/PreemptLowerPriority base=5/PreemptLowerPriority, global-default: base, objects: scheduling.k8s.io/v1/PriorityClass//base scheduling.k8s.io/v1/PriorityClass//batch scheduling.k8s.io/v1/PriorityClass//shoot-platform-critical scheduling.k8s.io/v1/PriorityClass//shoot-workload-critical, settled-classes: base=5/PreemptLowerPriority batch=100/PreemptLowerPriority shoot-platform-critical=999000000/PreemptLowerPriority shoot-workload-critical=1000000/PreemptLowerPriority}
        edits: {advisory: 'true', objects: admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy//gardener-extension-autoscaler-priority-hand-edits admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding//gardener-extension-autoscaler-priority-hand-edits}
        ranking: {guard: 'on', objects: v1/ConfigMap/kube-system/cluster-autoscaler-priority-expander}
        status: {advisory: 'true', objects: v1/ConfigMap/kube-system/autoscaler-priority-status}
        workloads: {objects: admissionregistration.k8s.io/v1/MutatingWebhookConfiguration//gardener-extension-autoscaler-priority-shoot}
      kind: PriorityState
      ranked: true
shoot:
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: base
    uid: 6f885624-931d-46ed-b468-f0addd3f94b6
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--guard-on/extension-autoscaler-priority-classes}
  value: 5
  globalDefault: true
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: batch
    uid: 70b0af8e-2ab6-4cfc-9267-81ed0b3acd26
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--guard-on/extension-autoscaler-priority-classes}
  value: 100
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: shoot-platform-critical
    uid: 3f17bf40-6c84-45d9-9eb9-d65fa6ee2885
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--guard-on/extension-autoscaler-priority-classes}
  value: 999000000
  description: Add-ons that the cluster's workloads depend on.
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: shoot-workload-critical
    uid: ab9dcb1a-7ff3-4fb9-a7ee-4fc489863ee7
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--guard-on/extension-autoscaler-priority-classes}
  value: 1000000
  description: Workloads that must outlast ordinary ones.
  preemptionPolicy: PreemptLowerPriority
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: autoscaler-priority-status
    namespace: kube-system
    uid: 4f87ce9f-49b4-439b-b64c-2f2e27274a9e
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--guard-on/extension-autoscaler-priority-status}
  data: {priorities: '10:

      - ''^shoot--dev--guard-on-spot-z1$''

      1:

      - ''^shoot--dev--guard-on-cpu-z1$''

      0:

      - ''.*''

      ', status: "{\n \"apiVersion\": \"autoscaler-priority.extensions.gardener.cloud/v1alpha1\",\n \"kind\": \"PriorityStatus\",\n \"applied\": true,\n \"checksum\": \"9004f8454f1d8236\",\n \"pools\": [\n  {\n   \"name\": \"spot\",\n   \"priority\": 10,\n   \"nodeGroups\": [\n    \"shoot--dev--guard-on-spot-z1\"\n   ],\n   \"reason\": \"priorities[0]\",\n   \"maximum\": 9\n  },\n  {\n   \"name\": \"cpu\",\n   \"priority\": 1,\n   \"nodeGroups\": [\n    \"shoot--dev--guard-on-cpu-z1\"\n   ],\n   \"reason\": \"priorities[1]\",\n   \"maximum\": 9\n  }\n ],\n \"correctedPools\": [],\n \"priorityClasses\": [\n  {\n   \"name\": \"shoot-platform-critical\",\n   \"value\": 999000000\n  },\n  {\n   \"name\": \"shoot-workload-critical\",\n   \"value\": 1000000\n  },\n  {\n   \"name\": \"batch\",\n   \"value\": 100\n  },\n  {\n   \"name\": \"base\",\n   \"value\": 5\n  }\n ],\n \"workloadRules\": 2,\n \"findings\": [\n  {\n   \"severity\": \"warning\",\n   \"code\": \"NoControlPlaneNodes\",\n   \"path\": \"spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane\",\n   \"message\": \"only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field\"\n  }\n ],\n \"demotions\": [],\n \"fromDefault\": false\n}"}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: cluster-autoscaler-priority-expander
    namespace: kube-system
    uid: 7bc888ab-dc48-4743-a3c4-682abb3fa02b
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/keep-object: 'true', resources.gardener.cloud/origin: shoot--dev--guard-on/extension-autoscaler-priority-ranking}
  data: {priorities: '10:

      - ''^shoot--dev--guard-on-spot-z1$''

      1:

      - ''^shoot--dev--guard-on-cpu-z1$''

      0:

      - ''.*''

      '}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: stand-in-for-autoscaler-rbac
    namespace: kube-system
    uid: fc8d9b36-51b5-433d-a85b-ef8ae158ffe8
    labels: {resources.gardener.cloud/managed-by: gardener}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--guard-on/shoot-core-cluster-autoscaler}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    name: gardener-extension-autoscaler-priority-shoot
    uid: b904a128-4566-45fe-9ba4-e8368d4f32c5
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--guard-on/extension-autoscaler-priority-workloads}
  webhooks:
  - name: rule-0.autoscaler-priority.extensions.gardener.cloud
    clientConfig: {url: 'https://127.0.0.1:13268/pods/v1/class=shoot-platform-critical/spread/control-plane', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
    rules:
    - operations: [CREATE]
      apiGroups: ['']
      apiVersions: [v1]
      resources: [pods]
      scope: '*'
    failurePolicy: Ignore
    matchPolicy: Exact
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: In
        values: [upgrade-platform]
    objectSelector: {}
    sideEffects: None
    timeoutSeconds: 3
    admissionReviewVersions: [v1]
    reinvocationPolicy: Never
  - name: rule-0-cpu.autoscaler-priority.extensions.gardener.cloud
    clientConfig: {url: 'https://127.0.0.1:13268/pods/v1/cpu=50m', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
    rules:
    - operations: [CREATE]
      apiGroups: ['']
      apiVersions: [v1]
      resources: [pods]
      scope: '*'
    failurePolicy: Ignore
    matchPolicy: Exact
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: In
        values: [upgrade-platform]
    objectSelector: {}
    sideEffects: None
    timeoutSeconds: 3
    admissionReviewVersions: [v1]
    reinvocationPolicy: IfNeeded
  - name: rule-1.autoscaler-priority.extensions.gardener.cloud
    clientConfig: {url: 'https://127.0.0.1:13268/pods/v1/class=batch', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
    rules:
    - operations: [CREATE]
      apiGroups: ['']
      apiVersions: [v1]
      resources: [pods]
      scope: '*'
    failurePolicy: Ignore
    matchPolicy: Exact
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: In
        values: [upgrade-batch]
    objectSelector: {}
    sideEffects: None
    timeoutSeconds: 3
    admissionReviewVersions: [v1]
    reinvocationPolicy: Never
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: gardener-extension-autoscaler-priority-hand-edits
    uid: fcbe2ca2-8848-47e1-9c3e-b764417a2391
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--guard-on/extension-autoscaler-priority-edits}
  spec:
    matchConstraints:
      namespaceSelector:
        matchLabels: {kubernetes.io/metadata.name: kube-system}
      objectSelector: {}
      resourceRules:
      - operations: [UPDATE, DELETE]
        apiGroups: ['']
        apiVersions: [v1]
        resources: [configmaps]
        scope: '*'
      - operations: [UPDATE, DELETE]
        apiGroups: [scheduling.k8s.io]
        apiVersions: [v1]
        resources: [priorityclasses]
        scope: '*'
      - operations: [UPDATE, DELETE]
        apiGroups: [admissionregistration.k8s.io]
        apiVersions: [v1]
        resources: [mutatingwebhookconfigurations]
        scope: '*'
      - operations: [UPDATE, DELETE]
        apiGroups: [apps]
        apiVersions: [v1]
        resources: [deployments, deployments/scale]
        scope: '*'
      matchPolicy: Equivalent
    validations:
    - {expression: 'false', message: 'this object is kept by the autoscaler-priority extension, and changes made here are undone; edit the extension''s section in the Shoot''s spec.extensions instead', reason: Forbidden}
    failurePolicy: Ignore
    matchConditions:
    - {name: planned, expression: '(request.?subResource.orValue('''') == ''scale'' ? ''Deployment'' : request.kind.kind) + ''/'' + oldObject.metadata.name in ["ConfigMap/autoscaler-priority-status","ConfigMap/cluster-autoscaler-priority-expander","PriorityClass/base","PriorityClass/batch","PriorityClass/shoot-platform-critical","PriorityClass/shoot-workload-critical","MutatingWebhookConfiguration/gardener-extension-autoscaler-priority-shoot"]'}
    - {name: delivered, expression: 'request.?subResource.orValue('''') == ''scale'' || oldObject.metadata.?annotations[?"resources.gardener.cloud/origin"].orValue('''').contains("/extension-autoscaler-priority-")'}
    - {name: not-being-deleted, expression: '!has(oldObject.metadata.deletionTimestamp)'}
    - {name: by-hand, expression: '!["system:serviceaccount:kube-system:","gardener.cloud:system:"].exists(prefix, request.userInfo.username.startsWith(prefix))'}
  status: {}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: gardener-extension-autoscaler-priority-hand-edits
    uid: aa3809cf-7d86-4d80-a5c8-f36c46524eb5
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--guard-on/extension-autoscaler-priority-edits}
  spec:
    policyName: gardener-extension-autoscaler-priority-hand-edits
    validationActions: [Warn]
courses:
  /apis/scheduling.k8s.io/v1/priorityclasses/base:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--guard-on/extension-autoscaler-priority-classes}
    value: 5
    globalDefault: true
    preemptionPolicy: PreemptLowerPriority
  /apis/scheduling.k8s.io/v1/priorityclasses/batch:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--guard-on/extension-autoscaler-priority-classes}
    value: 100
    preemptionPolicy: PreemptLowerPriority
  /apis/scheduling.k8s.io/v1/priorityclasses/shoot-platform-critical:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--guard-on/extension-autoscaler-priority-classes}
    value: 999000000
    description: Add-ons that the cluster's workloads depend on.
    preemptionPolicy: PreemptLowerPriority
  /apis/scheduling.k8s.io/v1/priorityclasses/shoot-workload-critical:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--guard-on/extension-autoscaler-priority-classes}
    value: 1000000
    description: Workloads that must outlast ordinary ones.
    preemptionPolicy: PreemptLowerPriority
  /api/v1/namespaces/kube-system/configmaps/autoscaler-priority-status:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--guard-on/extension-autoscaler-priority-status}
    data: {priorities: '10:

        - ''^shoot--dev--guard-on-spot-z1$''

        1:

        - ''^shoot--dev--guard-on-cpu-z1$''

        0:

        - ''.*''

        ', status: "{\n \"apiVersion\": \"autoscaler-priority.extensions.gardener.cloud/v1alpha1\",\n \"kind\": \"PriorityStatus\",\n \"applied\": true,\n \"checksum\": \"9004f8454f1d8236\",\n \"pools\": [\n  {\n   \"name\": \"spot\",\n   \"priority\": 10,\n   \"nodeGroups\": [\n    \"shoot--dev--guard-on-spot-z1\"\n   ],\n   \"reason\": \"priorities[0]\",\n   \"maximum\": 9\n  },\n  {\n   \"name\": \"cpu\",\n   \"priority\": 1,\n   \"nodeGroups\": [\n    \"shoot--dev--guard-on-cpu-z1\"\n   ],\n   \"reason\": \"priorities[1]\",\n   \"maximum\": 9\n  }\n ],\n \"correctedPools\": [],\n \"priorityClasses\": [\n  {\n   \"name\": \"shoot-platform-critical\",\n   \"value\": 999000000\n  },\n  {\n   \"name\": \"shoot-workload-critical\",\n   \"value\": 1000000\n  },\n  {\n   \"name\": \"batch\",\n   \"value\": 100\n  },\n  {\n   \"name\": \"base\",\n   \"value\": 5\n  }\n ],\n \"workloadRules\": 2,\n \"findings\": [\n  {\n   \"severity\": \"warning\",\n   \"code\": \"NoControlPlaneNodes\",\n   \"path\": \"spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane\",\n   \"message\": \"only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field\"\n  }\n ],\n \"demotions\": [],\n \"fromDefault\": false\n}"}
  /api/v1/namespaces/kube-system/configmaps/cluster-autoscaler-priority-expander:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/keep-object: 'true', resources.gardener.cloud/origin: shoot--dev--guard-on/extension-autoscaler-priority-ranking}
    data: {priorities: '10:

        - ''^shoot--dev--guard-on-spot-z1$''

        1:

        - ''^shoot--dev--guard-on-cpu-z1$''

        0:

        - ''.*''

        '}
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/keep-object: 'false', resources.gardener.cloud/origin: shoot--dev--guard-on/extension-autoscaler-priority-ranking}
    data: {priorities: '10:

        - ''^shoot--dev--guard-on-spot-z1$''

        1:

        - ''^shoot--dev--guard-on-cpu-z1$''

        0:

        - ''.*''

        '}
  /apis/admissionregistration.k8s.io/v1/validatingadmissionpolicies/gardener-extension-autoscaler-priority-hand-edits:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--guard-on/extension-autoscaler-priority-edits}
    spec:
      matchConstraints:
        namespaceSelector:
          matchLabels: {kubernetes.io/metadata.name: kube-system}
        objectSelector: {}
        resourceRules:
        - operations: [UPDATE, DELETE]
          apiGroups: ['']
          apiVersions: [v1]
          resources: [configmaps]
          scope: '*'
        - operations: [UPDATE, DELETE]
          apiGroups: [scheduling.k8s.io]
          apiVersions: [v1]
          resources: [priorityclasses]
          scope: '*'
        - operations: [UPDATE, DELETE]
          apiGroups: [admissionregistration.k8s.io]
          apiVersions: [v1]
          resources: [mutatingwebhookconfigurations]
          scope: '*'
        - operations: [UPDATE, DELETE]
          apiGroups: [apps]
          apiVersions: [v1]
          resources: [deployments, deployments/scale]
          scope: '*'
        matchPolicy: Equivalent
      validations:
      - {expression: 'false', message: 'this object is kept by the autoscaler-priority extension, and changes made here are undone; edit the extension''s section in the Shoot''s spec.extensions instead', reason: Forbidden}
      failurePolicy: Ignore
      matchConditions:
      - {name: planned, expression: '(request.?subResource.orValue('''') == ''scale'' ? ''Deployment'' : request.kind.kind) + ''/'' + oldObject.metadata.name in ["ConfigMap/autoscaler-priority-status","ConfigMap/cluster-autoscaler-priority-expander","PriorityClass/base","PriorityClass/batch","PriorityClass/shoot-platform-critical","PriorityClass/shoot-workload-critical","MutatingWebhookConfiguration/gardener-extension-autoscaler-priority-shoot"]'}
      - {name: delivered, expression: 'request.?subResource.orValue('''') == ''scale'' || oldObject.metadata.?annotations[?"resources.gardener.cloud/origin"].orValue('''').contains("/extension-autoscaler-priority-")'}
      - {name: not-being-deleted, expression: '!has(oldObject.metadata.deletionTimestamp)'}
      - {name: by-hand, expression: '!["system:serviceaccount:kube-system:","gardener.cloud:system:"].exists(prefix, request.userInfo.username.startsWith(prefix))'}
  /apis/admissionregistration.k8s.io/v1/validatingadmissionpolicybindings/gardener-extension-autoscaler-priority-hand-edits:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--guard-on/extension-autoscaler-priority-edits}
    spec:
      policyName: gardener-extension-autoscaler-priority-hand-edits
      validationActions: [Warn]
  /apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations/gardener-extension-autoscaler-priority-shoot:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--guard-on/extension-autoscaler-priority-workloads}
    webhooks:
    - name: rule-0.autoscaler-priority.extensions.gardener.cloud
      clientConfig: {url: 'https://127.0.0.1:13268/pods/v1/class=shoot-platform-critical/spread/control-plane', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
      rules:
      - operations: [CREATE]
        apiGroups: ['']
        apiVersions: [v1]
        resources: [pods]
        scope: '*'
      failurePolicy: Ignore
      matchPolicy: Exact
      namespaceSelector:
        matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: In
          values: [upgrade-platform]
      objectSelector: {}
      sideEffects: None
      timeoutSeconds: 3
      admissionReviewVersions: [v1]
      reinvocationPolicy: Never
    - name: rule-0-cpu.autoscaler-priority.extensions.gardener.cloud
      clientConfig: {url: 'https://127.0.0.1:13268/pods/v1/cpu=50m', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
      rules:
      - operations: [CREATE]
        apiGroups: ['']
        apiVersions: [v1]
        resources: [pods]
        scope: '*'
      failurePolicy: Ignore
      matchPolicy: Exact
      namespaceSelector:
        matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: In
          values: [upgrade-platform]
      objectSelector: {}
      sideEffects: None
      timeoutSeconds: 3
      admissionReviewVersions: [v1]
      reinvocationPolicy: IfNeeded
    - name: rule-1.autoscaler-priority.extensions.gardener.cloud
      clientConfig: {url: 'https://127.0.0.1:13268/pods/v1/class=batch', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
      rules:
      - operations: [CREATE]
        apiGroups: ['']
        apiVersions: [v1]
        resources: [pods]
        scope: '*'
      failurePolicy: Ignore
      matchPolicy: Exact
      namespaceSelector:
        matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: In
          values: [upgrade-batch]
      objectSelector: {}
      sideEffects: None
      timeoutSeconds: 3
      admissionReviewVersions: [v1]
      reinvocationPolicy: Never
providerStatus:
  apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
  applied: true
  checksum: 9004f8454f1d8236
  correctedPools: []
  demotions: []
  findings:
  - {code: NoControlPlaneNodes, message: 'only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field', path: 'spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane', severity: warning}
  fromDefault: false
  kind: PriorityStatus
  pools:
  - name: spot
    nodeGroups: [shoot--dev--guard-on-spot-z1]
    priority: 10
    reason: priorities[0]
  - name: cpu
    nodeGroups: [shoot--dev--guard-on-cpu-z1]
    priority: 1
    reason: priorities[1]
  priorityClasses:
  - {name: shoot-platform-critical, value: 999000000}
  - {name: shoot-workload-critical, value: 1000000}
  - {name: batch, value: 100}
  - {name: base, value: 5}
  workloadRules: 2
left: {}

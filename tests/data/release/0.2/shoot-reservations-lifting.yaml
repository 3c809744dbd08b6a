# Written by hack/capture_release.py. Any key in here is a throw-away one.
url: https://127.0.0.1:13268
garden:
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    generation: 2
    labels: {extensions.extensions.gardener.cloud/autoscaler-priority: 'true', name.seed.gardener.cloud/sandbox: 'true'}
    name: reservations-lifting
    namespace: garden-dev
    uid: e7dd4ce1-2957-4425-9b5c-6fd847e8362b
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
        - allowedNamespaces: [platform, flux-*]
          name: reserved
          value: 900
        - allowedNamespaces: [team]
          external: true
          name: owners
        workloads:
        - cpuRequest: 50m
          namespaces: [upgrade-platform]
          priorityClassName: shoot-platform-critical
          spread: true
          tolerateControlPlane: true
        - namespaces: [upgrade-batch]
          priorityClassName: batch
        - namespaces: [upgrade-others]
          priorityClassName: owners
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
    - {lastTransitionTime: '2026-12-30T05:01:29Z', lastUpdateTime: '2026-12-30T05:01:29Z', message: 'Order of growth: spot > cpu', reason: Applied, status: 'True', type: AutoscalerPriorityEffective}
seed:
- apiVersion: extensions.gardener.cloud/v1alpha1
  kind: Cluster
  metadata:
    generation: 3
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
      time: '2026-12-30T05:01:30Z'
    name: shoot--dev--reservations-lifting
    uid: 48dd3d18-aa59-4a32-af5f-b1772d35ebc2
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
        creationTimestamp: '2026-12-30T05:01:26Z'
        generation: 2
        labels: {extensions.extensions.gardener.cloud/autoscaler-priority: 'true', name.seed.gardener.cloud/sandbox: 'true'}
        name: reservations-lifting
        namespace: garden-dev
        resourceVersion: '958'
        uid: e7dd4ce1-2957-4425-9b5c-6fd847e8362b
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
            - allowedNamespaces: [platform, flux-*]
              name: reserved
              value: 900
            - allowedNamespaces: [team]
              external: true
              name: owners
            workloads:
            - cpuRequest: 50m
              namespaces: [upgrade-platform]
              priorityClassName: shoot-platform-critical
              spread: true
              tolerateControlPlane: true
            - namespaces: [upgrade-batch]
              priorityClassName: batch
            - namespaces: [upgrade-others]
              priorityClassName: owners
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
        lastOperation: {lastUpdateTime: '2026-12-30T05:01:30Z', state: Processing, type: Reconcile}
        observedGeneration: 2
        technicalID: shoot--dev--reservations-lifting
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-classes-f2bd90ef
    namespace: shoot--dev--reservations-lifting
    uid: 0aba4d3d-be44-4d44-854d-73ae3efcc70b
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "shoot-platform-critical"}, "value": 999000000, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": "Add-ons that the cluster''s workloads depend on."}', 001-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "shoot-workload-critical"}, "value": 1000000, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": "Workloads that must outlast ordinary ones."}', 002-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "reserved"}, "value": 900, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": ""}', 003-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "batch"}, "value": 100, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": ""}', 004-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "base"}, "value": 5, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": true, "description": ""}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-edits-0e9e46e5
    namespace: shoot--dev--reservations-lifting
    uid: d274d989-1922-48f2-b56e-b7bf89c62e9d
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-validatingadmissionpolicy.json: '{"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicy", "metadata": {"name": "gardener-extension-autoscaler-priority-hand-edits"}, "spec": {"failurePolicy": "Ignore", "matchConstraints": {"resourceRules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["configmaps"]}, {"apiGroups": ["scheduling.k8s.io"], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["priorityclasses"]}, {"apiGroups": ["admissionregistration.k8s.io"], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["mutatingwebhookconfigurations"]}, {"apiGroups": ["apps"], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["deployments", "deployments/scale"]}], "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "kube-system"}}}, "matchConditions": [{"name": "planned", "expression": "(request.?subResource.orValue('''') == ''scale'' ? ''Deployment'' : request.kind.kind) + ''/'' + oldObject.metadata.name in [\"ConfigMap/autoscaler-priority-status\",\"ConfigMap/cluster-autoscaler-priority-expander\",\"PriorityClass/base\",\"PriorityClass/batch\",\"PriorityClass/reserved\",\"PriorityClass/shoot-platform-critical\",\"PriorityClass/shoot-workload-critical\",\"MutatingWebhookConfiguration/gardener-extension-autoscaler-priority-shoot\"]"}, {"name": "delivered", "expression": "request.?subResource.orValue('''') == ''scale'' || oldObject.metadata.?annotations[?\"resources.gardener.cloud/origin\"].orValue('''').contains(\"/extension-autoscaler-priority-\")"}, {"name": "not-being-deleted", "expression": "!has(oldObject.metadata.deletionTimestamp)"}, {"name": "by-hand", "expression": "![\"system:serviceaccount:kube-system:\",\"gardener.cloud:system:\"].exists(prefix, request.userInfo.username.startsWith(prefix))"}], "validations": [{"expression": "false", "message": "this object is kept by the autoscaler-priority extension, and changes made here are undone; edit the extension''s section in the Shoot''s spec.extensions instead", "reason": "Forbidden"}]}}', 001-validatingadmissionpolicybinding.json: '{"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicyBinding", "metadata": {"name": "gardener-extension-autoscaler-priority-hand-edits"}, "spec": {"policyName": "gardener-extension-autoscaler-priority-hand-edits", "validationActions": ["Warn"]}}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-ranking-94aa5cca
    namespace: shoot--dev--reservations-lifting
    uid: 19e15673-6153-4eaf-9135-d31d2ae40025
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-configmap.json: '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "cluster-autoscaler-priority-expander", "namespace": "kube-system", "annotations": {"resources.gardener.cloud/keep-object": "false"}}, "data": {"priorities": "10:\n- ''^shoot--dev--reservations-lifting-spot-z1$''\n1:\n- ''^shoot--dev--reservations-lifting-cpu-z1$''\n0:\n- ''.*''\n"}}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-status-db6989c5
    namespace: shoot--dev--reservations-lifting
    uid: 289c48ab-d381-450a-a796-f5de042ce455
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-configmap.json: '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "autoscaler-priority-status", "namespace": "kube-system"}, "data": {"status": "{\n \"apiVersion\": \"autoscaler-priority.extensions.gardener.cloud/v1alpha1\",\n \"kind\": \"PriorityStatus\",\n \"applied\": true,\n \"checksum\": \"c5cdd77ce17af0dc\",\n \"pools\": [\n  {\n   \"name\": \"spot\",\n   \"priority\": 10,\n   \"nodeGroups\": [\n    \"shoot--dev--reservations-lifting-spot-z1\"\n   ],\n   \"reason\": \"priorities[0]\",\n   \"maximum\": 9\n  },\n  {\n   \"name\": \"cpu\",\n   \"priority\": 1,\n   \"nodeGroups\": [\n    \"shoot--dev--reservations-lifting-cpu-z1\"\n   ],\n   \"reason\": \"priorities[1]\",\n   \"maximum\": 9\n  }\n ],\n \"correctedPools\": [],\n \"priorityClasses\": [\n  {\n   \"name\": \"shoot-platform-critical\",\n   \"value\": 999000000\n  },\n  {\n   \"name\": \"shoot-workload-critical\",\n   \"value\": 1000000\n  },\n  {\n   \"name\": \"reserved\",\n   \"value\": 900\n  },\n  {\n   \"name\": \"batch\",\n   \"value\": 100\n  },\n  {\n   \"name\": \"base\",\n   \"value\": 5\n  }\n ],\n \"workloadRules\": 3,\n \"findings\": [\n  {\n   \"severity\": \"warning\",\n   \"code\": \"ExternalClass\",\n   \"path\": \"spec.extensions[0].providerConfig.workloads[2].priorityClassName\",\n   \"message\": \"while the external class ''owners'' is absent, as on a new shoot, every pod that a rule gives it to is refused; make sure that whatever creates the class needs none of those pods\"\n  },\n  {\n   \"severity\": \"warning\",\n   \"code\": \"NoControlPlaneNodes\",\n   \"path\": \"spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane\",\n   \"message\": \"only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field\"\n  }\n ],\n \"demotions\": [],\n \"fromDefault\": false\n}", "priorities": "10:\n- ''^shoot--dev--reservations-lifting-spot-z1$''\n1:\n- ''^shoot--dev--reservations-lifting-cpu-z1$''\n0:\n- ''.*''\n"}}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-workloads-09da496b
    namespace: shoot--dev--reservations-lifting
    uid: 8fcfea83-e161-492d-b23e-c3dab98df0ee
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-mutatingwebhookconfiguration.json: '{"apiVersion": "admissionregistration.k8s.io/v1", "kind": "MutatingWebhookConfiguration", "metadata": {"name": "gardener-extension-autoscaler-priority-shoot"}, "webhooks": [{"name": "rule-0.autoscaler-priority.extensions.gardener.cloud", "admissionReviewVersions": ["v1"], "clientConfig": {"url": "https://127.0.0.1:13268/pods/v1/class=shoot-platform-critical/spread/control-plane", "caBundle": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="}, "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}], "namespaceSelector": {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "In", "values": ["upgrade-platform"]}]}, "objectSelector": {}, "failurePolicy": "Ignore", "timeoutSeconds": 3, "sideEffects": "None", "matchPolicy": "Exact", "reinvocationPolicy": "Never"}, {"name": "rule-0-cpu.autoscaler-priority.extensions.gardener.cloud", "admissionReviewVersions": ["v1"], "clientConfig": {"url": "https://127.0.0.1:13268/pods/v1/cpu=50m", "caBundle": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="}, "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}], "namespaceSelector": {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "In", "values": ["upgrade-platform"]}]}, "objectSelector": {}, "failurePolicy": "Ignore", "timeoutSeconds": 3, "sideEffects": "None", "matchPolicy": "Exact", "reinvocationPolicy": "IfNeeded"}, {"name": "rule-1.autoscaler-priority.extensions.gardener.cloud", "admissionReviewVersions": ["v1"], "clientConfig": {"url": "https://127.0.0.1:13268/pods/v1/class=batch", "caBundle": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="}, "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}], "namespaceSelector": {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "In", "values": ["upgrade-batch"]}]}, "objectSelector": {}, "failurePolicy": "Ignore", "timeoutSeconds": 3, "sideEffects": "None", "matchPolicy": "Exact", "reinvocationPolicy": "Never"}, {"name": "rule-2.autoscaler-priority.extensions.gardener.cloud", "admissionReviewVersions": ["v1"], "clientConfig": {"url": "https://127.0.0.1:13268/pods/v1/class=owners", "caBundle": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="}, "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}], "namespaceSelector": {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "In", "values": ["upgrade-owners"]}]}, "objectSelector": {}, "failurePolicy": "Ignore", "timeoutSeconds": 3, "sideEffects": "None", "matchPolicy": "Exact", "reinvocationPolicy": "Never"}]}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-shoot-core-cluster-autoscaler-05955bfa
    namespace: shoot--dev--reservations-lifting
    uid: 851fd2f2-0fc6-4e77-9ea3-32df2458e83e
    managedFields:
    - manager: gardener-extension-autoscaler-priority
      operation: Apply
      apiVersion: v1
      time: '2026-12-30T05:01:29Z'
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:0.json: {}
  type: Opaque
  stringData: {0.json: '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"namespace": "kube-system", "name": "stand-in-for-autoscaler-rbac"}}'}
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/base: 060c1eb9, autoscaler-priority.extensions.gardener.cloud/classes: shoot-platform-critical=999000000/PreemptLowerPriority shoot-workload-critical=1000000/PreemptLowerPriority reserved=900/PreemptLowerPriority batch=100/PreemptLowerPriority base=5/PreemptLowerPriority, autoscaler-priority.extensions.gardener.cloud/global-default: base, autoscaler-priority.extensions.gardener.cloud/passed: 'false', autoscaler-priority.extensions.gardener.cloud/settled-classes: base=5/PreemptLowerPriority batch=100/PreemptLowerPriority reserved=900/PreemptLowerPriority shoot-platform-critical=999000000/PreemptLowerPriority shoot-workload-critical=1000000/PreemptLowerPriority, reference.resources.gardener.cloud/secret-d817e02e: managedresource-extension-autoscaler-priority-classes-f2bd90ef}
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
            f:reference.resources.gardener.cloud/secret-d817e02e: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:01:28Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:01:27Z'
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
      time: '2026-12-30T05:01:29Z'
    name: extension-autoscaler-priority-classes
    namespace: shoot--dev--reservations-lifting
    uid: 1ddd162c-fa2d-4e02-9883-50b8d97a7c46
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-classes-f2bd90ef}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:01:29Z', lastUpdateTime: '2026-12-30T05:01:29Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:01:29Z', lastUpdateTime: '2026-12-30T05:01:29Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:01:29Z', lastUpdateTime: '2026-12-30T05:01:29Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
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
      name: reserved
    - apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: shoot-platform-critical
    - apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: shoot-workload-critical
    secretsDataChecksum: 790e1ea7b8beb387baac40249471288c7967fca5142cd632f666600be47b6504
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/advisory: 'true', autoscaler-priority.extensions.gardener.cloud/objects: admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy//gardener-extension-autoscaler-priority-hand-edits admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding//gardener-extension-autoscaler-priority-hand-edits, autoscaler-priority.extensions.gardener.cloud/passed: 'false', reference.resources.gardener.cloud/secret-fa76b6d9: managedresource-extension-autoscaler-priority-edits-0e9e46e5}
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
            f:reference.resources.gardener.cloud/secret-fa76b6d9: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:01:27Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:01:27Z'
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
      time: '2026-12-30T05:01:28Z'
    name: extension-autoscaler-priority-edits
    namespace: shoot--dev--reservations-lifting
    uid: c72dcc0b-482d-4c1d-be62-a8de183b171e
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-edits-0e9e46e5}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:01:28Z', lastUpdateTime: '2026-12-30T05:01:28Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:01:28Z', lastUpdateTime: '2026-12-30T05:01:28Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:01:28Z', lastUpdateTime: '2026-12-30T05:01:28Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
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
    secretsDataChecksum: d73892d09f93c780e670af47d1f33810e16c90903cf11992de5fba27f32397a5
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/guard: 'off', autoscaler-priority.extensions.gardener.cloud/objects: v1/ConfigMap/kube-system/cluster-autoscaler-priority-expander, autoscaler-priority.extensions.gardener.cloud/passed: 'false', reference.resources.gardener.cloud/secret-5fb679b8: managedresource-extension-autoscaler-priority-ranking-94aa5cca}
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
            f:reference.resources.gardener.cloud/secret-5fb679b8: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:01:27Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:01:27Z'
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
      time: '2026-12-30T05:01:28Z'
    name: extension-autoscaler-priority-ranking
    namespace: shoot--dev--reservations-lifting
    uid: 2cd2a61c-a8b7-4a7c-ad26-544183e72b85
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-ranking-94aa5cca}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:01:28Z', lastUpdateTime: '2026-12-30T05:01:28Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:01:28Z', lastUpdateTime: '2026-12-30T05:01:28Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:01:28Z', lastUpdateTime: '2026-12-30T05:01:28Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 1
    resources:
    - annotations: {resources.gardener.cloud/keep-object: 'false'}
      apiVersion: v1
      kind: ConfigMap
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: cluster-autoscaler-priority-expander
      namespace: kube-system
    secretsDataChecksum: 5513f6e1559228baba83736cfec76b1d2d5eb884b92e70cf32a29163fe84bda1
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/follows-rules: 'true', autoscaler-priority.extensions.gardener.cloud/objects: admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy//gardener-extension-autoscaler-priority-reserved-classes admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding//gardener-extension-autoscaler-priority-reserved-classes admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding//gardener-extension-autoscaler-priority-reserved-classes-workloads, autoscaler-priority.extensions.gardener.cloud/passed: 'false', reference.resources.gardener.cloud/secret-57ad1f64: managedresource-extension-autoscaler-priority-reservations-1b52d6a0}
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-30T05:01:30Z'
    finalizers: [resources.gardener.cloud/gardener-resource-manager]
    generation: 2
    labels: {origin: gardener-extension-autoscaler-priority}
    managedFields:
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:autoscaler-priority.extensions.gardener.cloud/follows-rules: {}
            f:autoscaler-priority.extensions.gardener.cloud/objects: {}
            f:autoscaler-priority.extensions.gardener.cloud/passed: {}
            f:reference.resources.gardener.cloud/secret-57ad1f64: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:01:29Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:01:29Z'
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
      time: '2026-12-30T05:01:29Z'
    name: extension-autoscaler-priority-reservations
    namespace: shoot--dev--reservations-lifting
    uid: 13bbe748-9170-4f04-b198-91645d52af88
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-reservations-1b52d6a0}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:01:29Z', lastUpdateTime: '2026-12-30T05:01:29Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:01:29Z', lastUpdateTime: '2026-12-30T05:01:29Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:01:29Z', lastUpdateTime: '2026-12-30T05:01:29Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 1
    resources:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicy
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: gardener-extension-autoscaler-priority-reserved-classes
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicyBinding
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: gardener-extension-autoscaler-priority-reserved-classes
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicyBinding
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: gardener-extension-autoscaler-priority-reserved-classes-workloads
    secretsDataChecksum: 175773ae865364206f1a42e2f2c40c327b836e4ade94f9cfeae13fb45db294b4
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/advisory: 'true', autoscaler-priority.extensions.gardener.cloud/objects: v1/ConfigMap/kube-system/autoscaler-priority-status, autoscaler-priority.extensions.gardener.cloud/passed: 'false', reference.resources.gardener.cloud/secret-af910dc1: managedresource-extension-autoscaler-priority-status-db6989c5}
    finalizers: [resources.gardener.cloud/gardener-resource-manager]
    generation: 2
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
            f:reference.resources.gardener.cloud/secret-af910dc1: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:01:30Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:01:28Z'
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
      time: '2026-12-30T05:01:28Z'
    name: extension-autoscaler-priority-status
    namespace: shoot--dev--reservations-lifting
    uid: 7fc5d3cc-a546-4a35-b7c7-111dade57c14
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-status-db6989c5}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:01:28Z', lastUpdateTime: '2026-12-30T05:01:28Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:01:28Z', lastUpdateTime: '2026-12-30T05:01:28Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:01:28Z', lastUpdateTime: '2026-12-30T05:01:28Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 1
    resources:
    - apiVersion: v1
      kind: ConfigMap
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: autoscaler-priority-status
      namespace: kube-system
    secretsDataChecksum: b5010a17653ae05e8fbc9dc0a7fdec11b6bbf7a10416e6f6e83ab4a6058b9312
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/external-classes: owners, autoscaler-priority.extensions.gardener.cloud/objects: admissionregistration.k8s.io/v1/MutatingWebhookConfiguration//gardener-extension-autoscaler-priority-shoot, autoscaler-priority.extensions.gardener.cloud/passed: 'false', reference.resources.gardener.cloud/secret-6410341f: managedresource-extension-autoscaler-priority-workloads-09da496b}
    finalizers: [resources.gardener.cloud/gardener-resource-manager]
    generation: 2
    labels: {origin: gardener-extension-autoscaler-priority}
    managedFields:
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:autoscaler-priority.extensions.gardener.cloud/external-classes: {}
            f:autoscaler-priority.extensions.gardener.cloud/objects: {}
            f:autoscaler-priority.extensions.gardener.cloud/passed: {}
            f:reference.resources.gardener.cloud/secret-6410341f: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:01:28Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:01:27Z'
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
      time: '2026-12-30T05:01:29Z'
    name: extension-autoscaler-priority-workloads
    namespace: shoot--dev--reservations-lifting
    uid: 14c0ff12-12c2-4277-a701-35ca9aac818f
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-workloads-09da496b}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:01:29Z', lastUpdateTime: '2026-12-30T05:01:29Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:01:29Z', lastUpdateTime: '2026-12-30T05:01:29Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:01:29Z', lastUpdateTime: '2026-12-30T05:01:29Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 2
    resources:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: gardener-extension-autoscaler-priority-shoot
    secretsDataChecksum: 2a7a3d5c2460ea40e3c64e0e55a1d03eb16e34af55ca01ac9d7a3ab554c59ef4
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    finalizers: [resources.gardener.cloud/gardener-resource-manager]
    generation: 1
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
      time: '2026-12-30T05:01:29Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:01:29Z'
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
      time: '2026-12-30T05:01:30Z'
    name: shoot-core-cluster-autoscaler
    namespace: shoot--dev--reservations-lifting
    uid: e38ce414-8950-4c61-a385-9648f5da1175
  spec:
    secretRefs:
    - {name: managedresource-shoot-core-cluster-autoscaler-05955bfa}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:01:30Z', lastUpdateTime: '2026-12-30T05:01:30Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:01:30Z', lastUpdateTime: '2026-12-30T05:01:30Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:01:30Z', lastUpdateTime: '2026-12-30T05:01:30Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 1
    resources:
    - apiVersion: v1
      kind: ConfigMap
      labels: {resources.gardener.cloud/managed-by: gardener}
      name: stand-in-for-autoscaler-rbac
      namespace: kube-system
    secretsDataChecksum: fa52859fafcfe81293d1c82e8e1a99dce29b3e882e62b4322e6366a677207dd4
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: MachineDeployment
  metadata:
    generation: 1
    labels: {worker.gardener.cloud/pool: cpu}
    name: shoot--dev--reservations-lifting-cpu-z1
    namespace: shoot--dev--reservations-lifting
    uid: 3a0f35fb-3fc6-4301-9ff0-805439593b73
  spec:
    template: {}
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: MachineDeployment
  metadata:
    generation: 1
    labels: {worker.gardener.cloud/pool: spot}
    name: shoot--dev--reservations-lifting-spot-z1
    namespace: shoot--dev--reservations-lifting
    uid: f8d47b52-4e82-4b66-8cdb-46edb289e95a
  spec:
    template: {}
- apiVersion: extensions.gardener.cloud/v1alpha1
  kind: Extension
  metadata:
    annotations: {gardener.cloud/timestamp: '2026-12-30T05:01:30.683939123Z'}
    finalizers: [extensions.gardener.cloud/autoscaler-priority]
    generation: 2
    name: autoscaler-priority
    namespace: shoot--dev--reservations-lifting
    uid: 074d3b9d-3873-4c75-8053-bc67dc358c9c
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
      - allowedNamespaces: [platform, flux-*]
        name: reserved
        value: 900
      - allowedNamespaces: [team]
        external: true
        name: owners
      workloads:
      - cpuRequest: 50m
        namespaces: [upgrade-platform]
        priorityClassName: shoot-platform-critical
        spread: true
        tolerateControlPlane: true
      - namespaces: [upgrade-batch]
        priorityClassName: batch
      - namespaces: [upgrade-others]
        priorityClassName: owners
    type: autoscaler-priority
  status:
    lastOperation: {description: Waiting for the resource manager to apply the objects, lastUpdateTime: '2026-12-30T05:01:30Z', progress: 1, state: Processing, type: Reconcile}
    observedGeneration: 1
    providerStatus:
      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
      applied: true
      checksum: b2839be0f927291c
      correctedPools: []
      demotions: []
      findings:
      - {code: ExternalClass, message: 'while the external class ''owners'' is absent, as on a new shoot, every pod that a rule gives it to is refused; make sure that whatever creates the class needs none of those pods', path: 'spec.extensions[0].providerConfig.workloads[2].priorityClassName', severity: warning}
      - {code: NoControlPlaneNodes, message: 'only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field', path: 'spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane', severity: warning}
      fromDefault: false
      kind: PriorityStatus
      pools:
      - name: spot
        nodeGroups: [shoot--dev--reservations-lifting-spot-z1]
        priority: 10
        reason: priorities[0]
      - name: cpu
        nodeGroups: [shoot--dev--reservations-lifting-cpu-z1]
        priority: 1
        reason: priorities[1]
      priorityClasses:
      - {name: shoot-platform-critical, value: 999000000}
      - {name: shoot-workload-critical, value: 1000000}
      - {name: reserved, value: 900}
      - {name: batch, value: 100}
      - {name: base, value: 5}
      workloadRules: 3
    state:
      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
      basis:
        machineTypes:
        - {architecture: amd64, cpu: '4', memory: '17179869184', name: m6i.xlarge}
        request: 074d3b9d-3873-4c75-8053-bc67dc358c9c/2/2026-12-30T05:01:30.683939123Z
        sectionJson: '{"priorities":[{"pools":["spot"],"priority":10},{"pools":["cpu"],"priority":1}],"priorityClasses":[{"globalDefault":true,"name":"base","value":5},{"globalDefault":false,"name":"batch","value":100},{"allowedNamespaces":["platform","flux-*"],"name":"reserved","value":900},{"allowedNamespaces":["team"],"external":true,"name":"owners"}],"workloads":[{"cpuRequest":"50m","namespaces":["upgrade-platform"],"priorityClassName":"shoot-platform-critical","spread":true,"tolerateControlPlane":true},{"namespaces":["upgrade-batch"],"priorityClassName":"batch"},{"namespaces":["upgrade-others"],"priorityClassName":"owners"}]}'
        shootJson: '{"metadata":{"name":"reservations-lifting","namespace":"garden-dev","uid":"e7dd4ce1-2957-4425-9b5c-6fd847e8362b"},"spec":{"provider":{"type":"aws","workers":[{"name":"spot","machine":{"type":"m6i.xlarge"},"maximum":9,"zones":["a"]},{"name":"cpu","machine":{"type":"m6i.xlarge"},"maximum":9,"zones":["a"]}]},"region":"eu-west-1","kubernetes":{"version":"1.34.3","clusterAutoscaler":{"expander":"priority,least-waste"}},"extensions":[{"type":"autoscaler-priority"}],"cloudProfile":{"name":"aws"}},"status":{"technicalID":"shoot--dev--reservations-lifting"}}'
      causes: [an edit of the section]
      holder: 074d3b9d-3873-4c75-8053-bc67dc358c9c
      inventory:
        classes: {classes: shoot-platform-critical=999000000/PreemptLowerPriority shoot-workload-critical=1000000/PreemptLowerPriority reserved=900/PreemptLowerPriority batch=100/PreemptLowerPriority base=5/PreemptLowerPriority, global-default: base, objects: scheduling.k8s.io/v1/PriorityClass//base scheduling.k8s.io/v1/PriorityClass//batch scheduling.k8s.io/v1/PriorityClass//reserved scheduling.k8s.io/v1/PriorityClass//shoot-platform-critical scheduling.k8s.io/v1/PriorityClass//shoot-workload-critical, settled-classes: base=5/PreemptLowerPriority batch=100/PreemptLowerPriority reserved=900/PreemptLowerPriority shoot-platform-critical=999000000/PreemptLowerPriority shoot-workload-critical=1000000/PreemptLowerPriority}
        edits: {advisory: 'true', objects: admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy//gardener-extension-autoscaler-priority-hand-edits admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding//gardener-extension-autoscaler-priority-hand-edits}
        ranking: {guard: 'off', objects: v1/ConfigMap/kube-system/cluster-autoscaler-priority-expander}
        status: {advisory: 'true', objects: v1/ConfigMap/kube-system/autoscaler-priority-status}
        workloads: {external-classes: owners, objects: admissionregistration.k8s.io/v1/MutatingWebhookConfiguration//gardener-extension-autoscaler-priority-shoot}
      kind: PriorityState
      ranked: true
shoot:
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: base
    uid: fde6b598-1890-4695-9f60-331687846ba1
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-classes}
  value: 5
  globalDefault: true
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: batch
    uid: 6df73de5-45b6-42d1-8aac-51d992f3e187
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-classes}
  value: 100
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: owners, uid: 66d6b3d3-d000-4209-8941-a585c7f5119a, generation: 1}
  value: 700
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: reserved
    uid: d3d1814d-68ad-4aaf-b5db-8052e318106a
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-classes}
  value: 900
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: shoot-platform-critical
    uid: d4720705-efca-43a1-90d8-1f7cb94bf14b
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-classes}
  value: 999000000
  description: Add-ons that the cluster's workloads depend on.
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: shoot-workload-critical
    uid: 9f0a4a73-9ef3-445d-ab96-2f081ce84941
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-classes}
  value: 1000000
  description: Workloads that must outlast ordinary ones.
  preemptionPolicy: PreemptLowerPriority
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: autoscaler-priority-status
    namespace: kube-system
    uid: ed2dd5cd-ccf4-460e-b3f7-a84fcd7b2277
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-status}
  data: {priorities: '10:

      - ''^shoot--dev--reservations-lifting-spot-z1$''

      1:

      - ''^shoot--dev--reservations-lifting-cpu-z1$''

      0:

      - ''.*''

      ', status: "{\n \"apiVersion\": \"autoscaler-priority.extensions.gardener.cloud/v1alpha1\",\n \"kind\": \"PriorityStatus\",\n \"applied\": true,\n \"checksum\": \"b2839be0f927291c\",\n \"pools\": [\n  {\n   \"name\": \"spot\",\n   \"priority\": 10,\n   \"nodeGroups\": [\n    \"shoot--dev--reservations-lifting-spot-z1\"\n   ],\n   \"reason\": \"priorities[0]\",\n   \"maximum\": 9\n  },\n  {\n   \"name\": \"cpu\",\n   \"priority\": 1,\n   \"nodeGroups\": [\n    \"shoot--dev--reservations-lifting-cpu-z1\"\n   ],\n   \"reason\": \"priorities[1]\",\n   \"maximum\": 9\n  }\n ],\n \"correctedPools\": [],\n \"priorityClasses\": [\n  {\n   \"name\": \"shoot-platform-critical\",\n   \"value\": 999000000\n  },\n  {\n   \"name\": \"shoot-workload-critical\",\n   \"value\": 1000000\n  },\n  {\n   \"name\": \"reserved\",\n   \"value\": 900\n  },\n  {\n   \"name\": \"batch\",\n   \"value\": 100\n  },\n  {\n   \"name\": \"base\",\n   \"value\": 5\n  }\n ],\n \"workloadRules\": 3,\n \"findings\": [\n  {\n   \"severity\": \"warning\",\n   \"code\": \"ExternalClass\",\n   \"path\": \"spec.extensions[0].providerConfig.workloads[2].priorityClassName\",\n   \"message\": \"while the external class 'owners' is absent, as on a new shoot, every pod that a rule gives it to is refused; make sure that whatever creates the class needs none of those pods\"\n  },\n  {\n   \"severity\": \"warning\",\n   \"code\": \"NoControlPlaneNodes\",\n   \"path\": \"spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane\",\n   \"message\": \"only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field\"\n  }\n ],\n \"demotions\": [],\n \"fromDefault\": false\n}"}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: cluster-autoscaler-priority-expander
    namespace: kube-system
    uid: 0d5592b9-627c-4f3e-bdd2-21357840bca8
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/keep-object: 'false', resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-ranking}
  data: {priorities: '10:

      - ''^shoot--dev--reservations-lifting-spot-z1$''

      1:

      - ''^shoot--dev--reservations-lifting-cpu-z1$''

      0:

      - ''.*''

      '}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: stand-in-for-autoscaler-rbac
    namespace: kube-system
    uid: b5c2e114-8b65-4ea2-bdf4-f797548cf0a6
    labels: {resources.gardener.cloud/managed-by: gardener}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--reservations-lifting/shoot-core-cluster-autoscaler}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    name: gardener-extension-autoscaler-priority-shoot
    uid: 2ecd5ef7-246d-4852-9ccd-2aab57bd970e
    generation: 2
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-workloads}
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
  - name: rule-2.autoscaler-priority.extensions.gardener.cloud
    clientConfig: {url: 'https://127.0.0.1:13268/pods/v1/class=owners', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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
        values: [upgrade-owners]
    objectSelector: {}
    sideEffects: None
    timeoutSeconds: 3
    admissionReviewVersions: [v1]
    reinvocationPolicy: Never
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: gardener-extension-autoscaler-priority-hand-edits
    uid: 2b51a5da-8370-4f80-afe3-db319c62ab5d
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-edits}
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
    - {name: planned, expression: '(request.?subResource.orValue('''') == ''scale'' ? ''Deployment'' : request.kind.kind) + ''/'' + oldObject.metadata.name in ["ConfigMap/autoscaler-priority-status","ConfigMap/cluster-autoscaler-priority-expander","PriorityClass/base","PriorityClass/batch","PriorityClass/reserved","PriorityClass/shoot-platform-critical","PriorityClass/shoot-workload-critical","MutatingWebhookConfiguration/gardener-extension-autoscaler-priority-shoot"]'}
    - {name: delivered, expression: 'request.?subResource.orValue('''') == ''scale'' || oldObject.metadata.?annotations[?"resources.gardener.cloud/origin"].orValue('''').contains("/extension-autoscaler-priority-")'}
    - {name: not-being-deleted, expression: '!has(oldObject.metadata.deletionTimestamp)'}
    - {name: by-hand, expression: '!["system:serviceaccount:kube-system:","gardener.cloud:system:"].exists(prefix, request.userInfo.username.startsWith(prefix))'}
  status: {}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: gardener-extension-autoscaler-priority-reserved-classes
    uid: f10e3621-a853-406e-b521-1d2322997534
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-reservations}
  spec:
    matchConstraints:
      namespaceSelector:
        matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values: [kube-system]
      objectSelector: {}
      resourceRules:
      - operations: [CREATE]
        apiGroups: ['']
        apiVersions: [v1]
        resources: [pods]
        scope: '*'
      - operations: [CREATE, UPDATE]
        apiGroups: [apps]
        apiVersions: [v1]
        resources: [daemonsets, deployments, statefulsets]
        scope: '*'
      - operations: [CREATE, UPDATE]
        apiGroups: [batch]
        apiVersions: [v1]
        resources: [cronjobs, jobs]
        scope: '*'
      matchPolicy: Equivalent
    validations:
    - {expression: variables.className != "reserved" || request.namespace.matches("^(platform|flux-.*)$"), message: 'pods in this namespace may not use the PriorityClass reserved; choose another class, or add the namespace to the class''s allowedNamespaces in the Shoot''s autoscaler-priority section', reason: Forbidden}
    - {expression: variables.className != "owners" || request.namespace.matches("^(team|upgrade-owners)$"), message: 'pods in this namespace may not use the PriorityClass owners; choose another class, or add the namespace to the class''s allowedNamespaces in the Shoot''s autoscaler-priority section', reason: Forbidden}
    failurePolicy: Ignore
    variables:
    - {name: pod, expression: 'request.kind.kind == ''Pod'' ? dyn(object) : request.kind.kind == ''CronJob'' ? dyn(object).spec.jobTemplate.spec.template : dyn(object).spec.template'}
    - {name: className, expression: 'variables.pod.spec.?priorityClassName.orValue('''')'}
    - {name: labels, expression: 'variables.pod.?metadata.?labels.orValue({})'}
    - {name: namespaceLabels, expression: 'namespaceObject.metadata.?labels.orValue({})'}
    - {name: changed, expression: 'variables.pod.?metadata.?annotations[?"autoscaler-priority.extensions.gardener.cloud/changed"].orValue('''')'}
  status: {}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: gardener-extension-autoscaler-priority-hand-edits
    uid: f1f8f276-e026-4d5c-800f-673ab6615b44
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-edits}
  spec:
    policyName: gardener-extension-autoscaler-priority-hand-edits
    validationActions: [Warn]
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: gardener-extension-autoscaler-priority-reserved-classes
    uid: 7fee7b9b-fbdc-4351-9ca3-5356e456a854
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-reservations}
  spec:
    policyName: gardener-extension-autoscaler-priority-reserved-classes
    matchResources:
      namespaceSelector: {}
      objectSelector: {}
      resourceRules:
      - operations: [CREATE]
        apiGroups: ['']
        apiVersions: [v1]
        resources: [pods]
        scope: '*'
      matchPolicy: Equivalent
    validationActions: [Deny]
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: gardener-extension-autoscaler-priority-reserved-classes-workloads
    uid: 075a7708-de8a-4491-9a1d-59a79ed38314
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-reservations}
  spec:
    policyName: gardener-extension-autoscaler-priority-reserved-classes
    matchResources:
      namespaceSelector: {}
      objectSelector: {}
      resourceRules:
      - operations: [CREATE, UPDATE]
        apiGroups: [apps]
        apiVersions: [v1]
        resources: [daemonsets, deployments, statefulsets]
        scope: '*'
      - operations: [CREATE, UPDATE]
        apiGroups: [batch]
        apiVersions: [v1]
        resources: [cronjobs, jobs]
        scope: '*'
      matchPolicy: Equivalent
    validationActions: [Warn]
courses:
  /apis/scheduling.k8s.io/v1/priorityclasses/base:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-classes}
    value: 5
    globalDefault: true
    preemptionPolicy: PreemptLowerPriority
  /apis/scheduling.k8s.io/v1/priorityclasses/batch:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-classes}
    value: 100
    preemptionPolicy: PreemptLowerPriority
  /apis/scheduling.k8s.io/v1/priorityclasses/owners:
  - labels: null
    annotations: {}
    value: 700
    preemptionPolicy: PreemptLowerPriority
  /apis/scheduling.k8s.io/v1/priorityclasses/reserved:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-classes}
    value: 900
    preemptionPolicy: PreemptLowerPriority
  /apis/scheduling.k8s.io/v1/priorityclasses/shoot-platform-critical:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-classes}
    value: 999000000
    description: Add-ons that the cluster's workloads depend on.
    preemptionPolicy: PreemptLowerPriority
  /apis/scheduling.k8s.io/v1/priorityclasses/shoot-workload-critical:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-classes}
    value: 1000000
    description: Workloads that must outlast ordinary ones.
    preemptionPolicy: PreemptLowerPriority
  /api/v1/namespaces/kube-system/configmaps/autoscaler-priority-status:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-status}
    data: {priorities: '10:

        - ''^shoot--dev--reservations-lifting-spot-z1$''

        1:

        - ''^shoot--dev--reservations-lifting-cpu-z1$''

        0:

        - ''.*''

        ', status: "{\n \"apiVersion\": \"autoscaler-priority.extensions.gardener.cloud/v1alpha1\",\n \"kind\": \"PriorityStatus\",\n \"applied\": true,\n \"checksum\": \"b2839be0f927291c\",\n \"pools\": [\n  {\n   \"name\": \"spot\",\n   \"priority\": 10,\n   \"nodeGroups\": [\n    \"shoot--dev--reservations-lifting-spot-z1\"\n   ],\n   \"reason\": \"priorities[0]\",\n   \"maximum\": 9\n  },\n  {\n   \"name\": \"cpu\",\n   \"priority\": 1,\n   \"nodeGroups\": [\n    \"shoot--dev--reservations-lifting-cpu-z1\"\n   ],\n   \"reason\": \"priorities[1]\",\n   \"maximum\": 9\n  }\n ],\n \"correctedPools\": [],\n \"priorityClasses\": [\n  {\n   \"name\": \"shoot-platform-critical\",\n   \"value\": 999000000\n  },\n  {\n   \"name\": \"shoot-workload-critical\",\n   \"value\": 1000000\n  },\n  {\n   \"name\": \"reserved\",\n   \"value\": 900\n  },\n  {\n   \"name\": \"batch\",\n   \"value\": 100\n  },\n  {\n   \"name\": \"base\",\n   \"value\": 5\n  }\n ],\n \"workloadRules\": 3,\n \"findings\": [\n  {\n   \"severity\": \"warning\",\n   \"code\": \"ExternalClass\",\n   \"path\": \"spec.extensions[0].providerConfig.workloads[2].priorityClassName\",\n   \"message\": \"while the external class 'owners' is absent, as on a new shoot, every pod that a rule gives it to is refused; make sure that whatever creates the class needs none of those pods\"\n  },\n  {\n   \"severity\": \"warning\",\n   \"code\": \"NoControlPlaneNodes\",\n   \"path\": \"spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane\",\n   \"message\": \"only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field\"\n  }\n ],\n \"demotions\": [],\n \"fromDefault\": false\n}"}
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-status}
    data: {priorities: '10:

        - ''^shoot--dev--reservations-lifting-spot-z1$''

        1:

        - ''^shoot--dev--reservations-lifting-cpu-z1$''

        0:

        - ''.*''

        ', status: "{\n \"apiVersion\": \"autoscaler-priority.extensions.gardener.cloud/v1alpha1\",\n \"kind\": \"PriorityStatus\",\n \"applied\": true,\n \"checksum\": \"c5cdd77ce17af0dc\",\n \"pools\": [\n  {\n   \"name\": \"spot\",\n   \"priority\": 10,\n   \"nodeGroups\": [\n    \"shoot--dev--reservations-lifting-spot-z1\"\n   ],\n   \"reason\": \"priorities[0]\",\n   \"maximum\": 9\n  },\n  {\n   \"name\": \"cpu\",\n   \"priority\": 1,\n   \"nodeGroups\": [\n    \"shoot--dev--reservations-lifting-cpu-z1\"\n   ],\n   \"reason\": \"priorities[1]\",\n   \"maximum\": 9\n  }\n ],\n \"correctedPools\": [],\n \"priorityClasses\": [\n  {\n   \"name\": \"shoot-platform-critical\",\n   \"value\": 999000000\n  },\n  {\n   \"name\": \"shoot-workload-critical\",\n   \"value\": 1000000\n  },\n  {\n   \"name\": \"reserved\",\n   \"value\": 900\n  },\n  {\n   \"name\": \"batch\",\n   \"value\": 100\n  },\n  {\n   \"name\": \"base\",\n   \"value\": 5\n  }\n ],\n \"workloadRules\": 3,\n \"findings\": [\n  {\n   \"severity\": \"warning\",\n   \"code\": \"ExternalClass\",\n   \"path\": \"spec.extensions[0].providerConfig.workloads[2].priorityClassName\",\n   \"message\": \"while the external class 'owners' is absent, as on a new shoot, every pod that a rule gives it to is refused; make sure that whatever creates the class needs none of those pods\"\n  },\n  {\n   \"severity\": \"warning\",\n   \"code\": \"NoControlPlaneNodes\",\n   \"path\": \"spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane\",\n   \"message\": \"only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field\"\n  }\n ],\n \"demotions\": [],\n \"fromDefault\": false\n}"}
  /api/v1/namespaces/kube-system/configmaps/cluster-autoscaler-priority-expander:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/keep-object: 'false', resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-ranking}
    data: {priorities: '10:

        - ''^shoot--dev--reservations-lifting-spot-z1$''

        1:

        - ''^shoot--dev--reservations-lifting-cpu-z1$''

        0:

        - ''.*''

        '}
  /apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations/gardener-extension-autoscaler-priority-shoot:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-workloads}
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
    - name: rule-2.autoscaler-priority.extensions.gardener.cloud
      clientConfig: {url: 'https://127.0.0.1:13268/pods/v1/class=owners', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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
          values: [upgrade-owners]
      objectSelector: {}
      sideEffects: None
      timeoutSeconds: 3
      admissionReviewVersions: [v1]
      reinvocationPolicy: Never
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-workloads}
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
    - name: rule-2.autoscaler-priority.extensions.gardener.cloud
      clientConfig: {url: 'https://127.0.0.1:13268/pods/v1/class=owners', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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
          values: [upgrade-others]
      objectSelector: {}
      sideEffects: None
      timeoutSeconds: 3
      admissionReviewVersions: [v1]
      reinvocationPolicy: Never
  /apis/admissionregistration.k8s.io/v1/validatingadmissionpolicybindings/gardener-extension-autoscaler-priority-hand-edits:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-edits}
    spec:
      policyName: gardener-extension-autoscaler-priority-hand-edits
      validationActions: [Warn]
  ? /apis/admissionregistration.k8s.io/v1/validatingadmissionpolicybindings/gardener-extension-autoscaler-priority-reserved-classes
  : - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      annotations: {resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-reservations}
      spec:
        policyName: gardener-extension-autoscaler-priority-reserved-classes
        matchResources:
          namespaceSelector: {}
          objectSelector: {}
          resourceRules:
          - operations: [CREATE]
            apiGroups: ['']
            apiVersions: [v1]
            resources: [pods]
            scope: '*'
          matchPolicy: Equivalent
        validationActions: [Deny]
    - null
    - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      annotations: {resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-reservations}
      spec:
        policyName: gardener-extension-autoscaler-priority-reserved-classes
        matchResources:
          namespaceSelector: {}
          objectSelector: {}
          resourceRules:
          - operations: [CREATE]
            apiGroups: ['']
            apiVersions: [v1]
            resources: [pods]
            scope: '*'
          matchPolicy: Equivalent
        validationActions: [Deny]
  ? /apis/admissionregistration.k8s.io/v1/validatingadmissionpolicybindings/gardener-extension-autoscaler-priority-reserved-classes-workloads
  : - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      annotations: {resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-reservations}
      spec:
        policyName: gardener-extension-autoscaler-priority-reserved-classes
        matchResources:
          namespaceSelector: {}
          objectSelector: {}
          resourceRules:
          - operations: [CREATE, UPDATE]
            apiGroups: [apps]
            apiVersions: [v1]
            resources: [daemonsets, deployments, statefulsets]
            scope: '*'
          - operations: [CREATE, UPDATE]
            apiGroups: [batch]
            apiVersions: [v1]
            resources: [cronjobs, jobs]
            scope: '*'
          matchPolicy: Equivalent
        validationActions: [Warn]
    - null
    - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      annotations: {resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-reservations}
      spec:
        policyName: gardener-extension-autoscaler-priority-reserved-classes
        matchResources:
          namespaceSelector: {}
          objectSelector: {}
          resourceRules:
          - operations: [CREATE, UPDATE]
            apiGroups: [apps]
            apiVersions: [v1]
            resources: [daemonsets, deployments, statefulsets]
            scope: '*'
          - operations: [CREATE, UPDATE]
            apiGroups: [batch]
            apiVersions: [v1]
            resources: [cronjobs, jobs]
            scope: '*'
          matchPolicy: Equivalent
        validationActions: [Warn]
  /apis/admissionregistration.k8s.io/v1/validatingadmissionpolicies/gardener-extension-autoscaler-priority-hand-edits:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-edits}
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
      - {name: planned, expression: '(request.?subResource.orValue('''') == ''scale'' ? ''Deployment'' : request.kind.kind) + ''/'' + oldObject.metadata.name in ["ConfigMap/autoscaler-priority-status","ConfigMap/cluster-autoscaler-priority-expander","PriorityClass/base","PriorityClass/batch","PriorityClass/reserved","PriorityClass/shoot-platform-critical","PriorityClass/shoot-workload-critical","MutatingWebhookConfiguration/gardener-extension-autoscaler-priority-shoot"]'}
      - {name: delivered, expression: 'request.?subResource.orValue('''') == ''scale'' || oldObject.metadata.?annotations[?"resources.gardener.cloud/origin"].orValue('''').contains("/extension-autoscaler-priority-")'}
      - {name: not-being-deleted, expression: '!has(oldObject.metadata.deletionTimestamp)'}
      - {name: by-hand, expression: '!["system:serviceaccount:kube-system:","gardener.cloud:system:"].exists(prefix, request.userInfo.username.startsWith(prefix))'}
  /apis/admissionregistration.k8s.io/v1/validatingadmissionpolicies/gardener-extension-autoscaler-priority-reserved-classes:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-reservations}
    spec:
      matchConstraints:
        namespaceSelector:
          matchExpressions:
          - key: kubernetes.io/metadata.name
            operator: NotIn
            values: [kube-system]
        objectSelector: {}
        resourceRules:
        - operations: [CREATE]
          apiGroups: ['']
          apiVersions: [v1]
          resources: [pods]
          scope: '*'
        - operations: [CREATE, UPDATE]
          apiGroups: [apps]
          apiVersions: [v1]
          resources: [daemonsets, deployments, statefulsets]
          scope: '*'
        - operations: [CREATE, UPDATE]
          apiGroups: [batch]
          apiVersions: [v1]
          resources: [cronjobs, jobs]
          scope: '*'
        matchPolicy: Equivalent
      validations:
      - {expression: variables.className != "reserved" || request.namespace.matches("^(platform|flux-.*)$"), message: 'pods in this namespace may not use the PriorityClass reserved; choose another class, or add the namespace to the class''s allowedNamespaces in the Shoot''s autoscaler-priority section', reason: Forbidden}
      - {expression: variables.className != "owners" || request.namespace.matches("^(team|upgrade-owners)$"), message: 'pods in this namespace may not use the PriorityClass owners; choose another class, or add the namespace to the class''s allowedNamespaces in the Shoot''s autoscaler-priority section', reason: Forbidden}
      failurePolicy: Ignore
      variables:
      - {name: pod, expression: 'request.kind.kind == ''Pod'' ? dyn(object) : request.kind.kind == ''CronJob'' ? dyn(object).spec.jobTemplate.spec.template : dyn(object).spec.template'}
      - {name: className, expression: 'variables.pod.spec.?priorityClassName.orValue('''')'}
      - {name: labels, expression: 'variables.pod.?metadata.?labels.orValue({})'}
      - {name: namespaceLabels, expression: 'namespaceObject.metadata.?labels.orValue({})'}
      - {name: changed, expression: 'variables.pod.?metadata.?annotations[?"autoscaler-priority.extensions.gardener.cloud/changed"].orValue('''')'}
  - null
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--reservations-lifting/extension-autoscaler-priority-reservations}
    spec:
      matchConstraints:
        namespaceSelector:
          matchExpressions:
          - key: kubernetes.io/metadata.name
            operator: NotIn
            values: [kube-system]
        objectSelector: {}
        resourceRules:
        - operations: [CREATE]
          apiGroups: ['']
          apiVersions: [v1]
          resources: [pods]
          scope: '*'
        - operations: [CREATE, UPDATE]
          apiGroups: [apps]
          apiVersions: [v1]
          resources: [daemonsets, deployments, statefulsets]
          scope: '*'
        - operations: [CREATE, UPDATE]
          apiGroups: [batch]
          apiVersions: [v1]
          resources: [cronjobs, jobs]
          scope: '*'
        matchPolicy: Equivalent
      validations:
      - {expression: variables.className != "reserved" || request.namespace.matches("^(platform|flux-.*)$"), message: 'pods in this namespace may not use the PriorityClass reserved; choose another class, or add the namespace to the class''s allowedNamespaces in the Shoot''s autoscaler-priority section', reason: Forbidden}
      - {expression: variables.className != "owners" || request.namespace.matches("^(team|upgrade-others)$"), message: 'pods in this namespace may not use the PriorityClass owners; choose another class, or add the namespace to the class''s allowedNamespaces in the Shoot''s autoscaler-priority section', reason: Forbidden}
      failurePolicy: Ignore
      variables:
      - {name: pod, expression: 'request.kind.kind == ''Pod'' ? dyn(object) : request.kind.kind == ''CronJob'' ? dyn(object).spec.jobTemplate.spec.template : dyn(object).spec.template'}
      - {name: className, expression: 'variables.pod.spec.?priorityClassName.orValue('''')'}
      - {name: labels, expression: 'variables.pod.?metadata.?labels.orValue({})'}
      - {name: namespaceLabels, expression: 'namespaceObject.metadata.?labels.orValue({})'}
      - {name: changed, expression: 'variables.pod.?metadata.?annotations[?"autoscaler-priority.extensions.gardener.cloud/changed"].orValue('''')'}
providerStatus:
  apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
  applied: true
  checksum: c5cdd77ce17af0dc
  correctedPools: []
  demotions: []
  findings:
  - {code: ExternalClass, message: 'while the external class ''owners'' is absent, as on a new shoot, every pod that a rule gives it to is refused; make sure that whatever creates the class needs none of those pods', path: 'spec.extensions[0].providerConfig.workloads[2].priorityClassName', severity: warning}
  - {code: NoControlPlaneNodes, message: 'only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field', path: 'spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane', severity: warning}
  fromDefault: false
  kind: PriorityStatus
  pools:
  - name: spot
    nodeGroups: [shoot--dev--reservations-lifting-spot-z1]
    priority: 10
    reason: priorities[0]
  - name: cpu
    nodeGroups: [shoot--dev--reservations-lifting-cpu-z1]
    priority: 1
    reason: priorities[1]
  priorityClasses:
  - {name: shoot-platform-critical, value: 999000000}
  - {name: shoot-workload-critical, value: 1000000}
  - {name: reserved, value: 900}
  - {name: batch, value: 100}
  - {name: base, value: 5}
  workloadRules: 3
left:
  /apis/scheduling.k8s.io/v1/priorityclasses/owners:
  - labels: null
    annotations: {}
    value: 700
    preemptionPolicy: PreemptLowerPriority

# Written by hack/capture_release.py. Any key in here is a throw-away one.
url: https://127.0.0.1:13268
garden:
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    generation: 2
    labels: {extensions.extensions.gardener.cloud/autoscaler-priority: 'true', name.seed.gardener.cloud/sandbox: 'true'}
    name: class-recreating
    namespace: garden-dev
    uid: 339f50d7-2031-4ca5-a5ed-f8d996ee8bd1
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
        - {globalDefault: false, name: batch, value: 200}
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
    - {lastTransitionTime: '2026-12-30T05:01:54Z', lastUpdateTime: '2026-12-30T05:01:54Z', message: 'Order of growth: spot > cpu', reason: Applied, status: 'True', type: AutoscalerPriorityEffective}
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
      time: '2026-12-30T05:01:56Z'
    name: shoot--dev--class-recreating
    uid: 79626ba9-3f14-476b-b1c2-9e9922757dd3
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
        creationTimestamp: '2026-12-30T05:01:49Z'
        generation: 2
        labels: {extensions.extensions.gardener.cloud/autoscaler-priority: 'true', name.seed.gardener.cloud/sandbox: 'true'}
        name: class-recreating
        namespace: garden-dev
        resourceVersion: '1170'
        uid: 339f50d7-2031-4ca5-a5ed-f8d996ee8bd1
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
            - {globalDefault: false, name: batch, value: 200}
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
        lastOperation: {lastUpdateTime: '2026-12-30T05:01:56Z', state: Processing, type: Reconcile}
        observedGeneration: 2
        technicalID: shoot--dev--class-recreating
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-classes-3aae8ee8
    namespace: shoot--dev--class-recreating
    uid: 65d4837f-2ffc-47e8-86fe-0836a377325d
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "shoot-platform-critical"}, "value": 999000000, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": "Add-ons that the cluster''s workloads depend on."}', 001-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "shoot-workload-critical"}, "value": 1000000, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": "Workloads that must outlast ordinary ones."}', 002-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "batch", "annotations": {"resources.gardener.cloud/delete-on-invalid-update": "true"}}, "value": 200, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": ""}', 003-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "base"}, "value": 5, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": true, "description": ""}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-edits-eb8b8d83
    namespace: shoot--dev--class-recreating
    uid: 364d5733-d617-4ce9-89b2-d8b9c1da3adb
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-validatingadmissionpolicy.json: '{"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicy", "metadata": {"name": "gardener-extension-autoscaler-priority-hand-edits"}, "spec": {"failurePolicy": "Ignore", "matchConstraints": {"resourceRules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["configmaps"]}, {"apiGroups": ["scheduling.k8s.io"], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["priorityclasses"]}, {"apiGroups": ["admissionregistration.k8s.io"], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["mutatingwebhookconfigurations"]}, {"apiGroups": ["apps"], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["deployments", "deployments/scale"]}], "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "kube-system"}}}, "matchConditions": [{"name": "planned", "expression": "(request.?subResource.orValue('''') == ''scale'' ? ''Deployment'' : request.kind.kind) + ''/'' + oldObject.metadata.name in [\"ConfigMap/autoscaler-priority-status\",\"ConfigMap/cluster-autoscaler-priority-expander\",\"PriorityClass/base\",\"PriorityClass/batch\",\"PriorityClass/shoot-platform-critical\",\"PriorityClass/shoot-workload-critical\",\"MutatingWebhookConfiguration/gardener-extension-autoscaler-priority-shoot\"]"}, {"name": "delivered", "expression": "request.?subResource.orValue('''') == ''scale'' || oldObject.metadata.?annotations[?\"resources.gardener.cloud/origin\"].orValue('''').contains(\"/extension-autoscaler-priority-\")"}, {"name": "not-being-deleted", "expression": "!has(oldObject.metadata.deletionTimestamp)"}, {"name": "by-hand", "expression": "![\"system:serviceaccount:kube-system:\",\"gardener.cloud:system:\"].exists(prefix, request.userInfo.username.startsWith(prefix))"}], "validations": [{"expression": "false", "message": "this object is kept by the autoscaler-priority extension, and changes made here are undone; edit the extension''s section in the Shoot''s spec.extensions instead", "reason": "Forbidden"}]}}', 001-validatingadmissionpolicybinding.json: '{"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicyBinding", "metadata": {"name": "gardener-extension-autoscaler-priority-hand-edits"}, "spec": {"policyName": "gardener-extension-autoscaler-priority-hand-edits", "validationActions": ["Warn"]}}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-ranking-183bf658
    namespace: shoot--dev--class-recreating
    uid: 031d5684-a2ca-43e4-9364-9d00947807f7
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-configmap.json: '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "cluster-autoscaler-priority-expander", "namespace": "kube-system", "annotations": {"resources.gardener.cloud/keep-object": "false"}}, "data": {"priorities": "10:\n- ''^shoot--dev--class-recreating-spot-z1$''\n1:\n- ''^shoot--dev--class-recreating-cpu-z1$''\n0:\n- ''.*''\n"}}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-status-37168aea
    namespace: shoot--dev--class-recreating
    uid: 3fd450f2-2e5f-43fc-854c-5792ceb23541
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-configmap.json: '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "autoscaler-priority-status", "namespace": "kube-system"}, "data": {"status": "{\n \"apiVersion\": \"autoscaler-priority.extensions.gardener.cloud/v1alpha1\",\n \"kind\": \"PriorityStatus\",\n \"applied\": true,\n \"checksum\": \"cd0cb062539d8d58\",\n \"pools\": [\n  {\n   \"name\": \"spot\",\n   \"priority\": 10,\n   \"nodeGroups\": [\n    \"shoot--dev--class-recreating-spot-z1\"\n   ],\n   \"reason\": \"priorities[0]\",\n   \"maximum\": 9\n  },\n  {\n   \"name\": \"cpu\",\n   \"priority\": 1,\n   \"nodeGroups\": [\n    \"shoot--dev--class-recreating-cpu-z1\"\n   ],\n   \"reason\": \"priorities[1]\",\n   \"maximum\": 9\n  }\n ],\n \"correctedPools\": [],\n \"priorityClasses\": [\n  {\n   \"name\": \"shoot-platform-critical\",\n   \"value\": 999000000\n  },\n  {\n   \"name\": \"shoot-workload-critical\",\n   \"value\": 1000000\n  },\n  {\n   \"name\": \"batch\",\n   \"value\": 200\n  },\n  {\n   \"name\": \"base\",\n   \"value\": 5\n  }\n ],\n \"workloadRules\": 2,\n \"findings\": [\n  {\n   \"severity\": \"warning\",\n   \"code\": \"NoControlPlaneNodes\",\n   \"path\": \"spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane\",\n   \"message\": \"only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field\"\n  }\n ],\n \"demotions\": [],\n \"fromDefault\": false\n}", "priorities": "10:\n- ''^shoot--dev--class-recreating-spot-z1$''\n1:\n- ''^shoot--dev--class-recreating-cpu-z1$''\n0:\n- ''.*''\n"}}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-workloads-da992593
    namespace: shoot--dev--class-recreating
    uid: 050110fa-6857-4c6b-80bb-8a41ed4e73b0
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-mutatingwebhookconfiguration.json: '{"apiVersion": "admissionregistration.k8s.io/v1", "kind": "MutatingWebhookConfiguration", "metadata": {"name": "gardener-extension-autoscaler-priority-shoot"}, "webhooks": [{"name": "rule-0.autoscaler-priority.extensions.gardener.cloud", "admissionReviewVersions": ["v1"], "clientConfig": {"url": "https://127.0.0.1:13268/pods/v1/class=shoot-platform-critical/spread/control-plane", "caBundle": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="}, "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}], "namespaceSelector": {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "In", "values": ["upgrade-platform"]}]}, "objectSelector": {}, "failurePolicy": "Ignore", "timeoutSeconds": 3, "sideEffects": "None", "matchPolicy": "Exact", "reinvocationPolicy": "Never"}, {"name": "rule-0-cpu.autoscaler-priority.extensions.gardener.cloud", "admissionReviewVersions": ["v1"], "clientConfig": {"url": "https://127.0.0.1:13268/pods/v1/cpu=50m", "caBundle": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="}, "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}], "namespaceSelector": {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "In", "values": ["upgrade-platform"]}]}, "objectSelector": {}, "failurePolicy": "Ignore", "timeoutSeconds": 3, "sideEffects": "None", "matchPolicy": "Exact", "reinvocationPolicy": "IfNeeded"}]}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-shoot-core-cluster-autoscaler-05955bfa
    namespace: shoot--dev--class-recreating
    uid: f153f792-143a-4a98-b5c7-32944082b39c
    managedFields:
    - manager: gardener-extension-autoscaler-priority
      operation: Apply
      apiVersion: v1
      time: '2026-12-30T05:01:54Z'
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:0.json: {}
  type: Opaque
  stringData: {0.json: '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"namespace": "kube-system", "name": "stand-in-for-autoscaler-rbac"}}'}
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/base: 8df8721a, autoscaler-priority.extensions.gardener.cloud/classes: shoot-platform-critical=999000000/PreemptLowerPriority shoot-workload-critical=1000000/PreemptLowerPriority batch=200/PreemptLowerPriority base=5/PreemptLowerPriority, autoscaler-priority.extensions.gardener.cloud/global-default: base, autoscaler-priority.extensions.gardener.cloud/passed: 'false', autoscaler-priority.extensions.gardener.cloud/recreated-classes: batch, autoscaler-priority.extensions.gardener.cloud/settled-classes: base=5/PreemptLowerPriority shoot-platform-critical=999000000/PreemptLowerPriority shoot-workload-critical=1000000/PreemptLowerPriority, reference.resources.gardener.cloud/secret-17994783: managedresource-extension-autoscaler-priority-classes-3aae8ee8}
    finalizers: [resources.gardener.cloud/gardener-resource-manager]
    generation: 3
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
            f:autoscaler-priority.extensions.gardener.cloud/recreated-classes: {}
            f:autoscaler-priority.extensions.gardener.cloud/settled-classes: {}
            f:reference.resources.gardener.cloud/secret-17994783: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:02:03Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:01:50Z'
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
      time: '2026-12-30T05:01:54Z'
    name: extension-autoscaler-priority-classes
    namespace: shoot--dev--class-recreating
    uid: 0729a372-8b94-4665-ad9b-41ffeabf5d1f
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-classes-3aae8ee8}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:01:53Z', lastUpdateTime: '2026-12-30T05:01:53Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:01:54Z', lastUpdateTime: '2026-12-30T05:01:54Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:01:53Z', lastUpdateTime: '2026-12-30T05:01:53Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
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
      time: '2026-12-30T05:01:50Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:01:50Z'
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
      time: '2026-12-30T05:01:52Z'
    name: extension-autoscaler-priority-edits
    namespace: shoot--dev--class-recreating
    uid: 21c40cb8-777e-4b8d-a2ba-b778b72c7c8e
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-edits-eb8b8d83}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:01:51Z', lastUpdateTime: '2026-12-30T05:01:51Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:01:52Z', lastUpdateTime: '2026-12-30T05:01:52Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:01:51Z', lastUpdateTime: '2026-12-30T05:01:51Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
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
    annotations: {autoscaler-priority.extensions.gardener.cloud/guard: 'off', autoscaler-priority.extensions.gardener.cloud/objects: v1/ConfigMap/kube-system/cluster-autoscaler-priority-expander, autoscaler-priority.extensions.gardener.cloud/passed: 'false', reference.resources.gardener.cloud/secret-e0dc2403: managedresource-extension-autoscaler-priority-ranking-183bf658}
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
            f:reference.resources.gardener.cloud/secret-e0dc2403: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:01:50Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:01:50Z'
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
      time: '2026-12-30T05:01:51Z'
    name: extension-autoscaler-priority-ranking
    namespace: shoot--dev--class-recreating
    uid: b713ebd9-2cf2-4417-8df2-a2aaef94b4f9
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-ranking-183bf658}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:01:51Z', lastUpdateTime: '2026-12-30T05:01:51Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:01:50Z', lastUpdateTime: '2026-12-30T05:01:50Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:01:50Z', lastUpdateTime: '2026-12-30T05:01:50Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 1
    resources:
    - annotations: {resources.gardener.cloud/keep-object: 'false'}
      apiVersion: v1
      kind: ConfigMap
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: cluster-autoscaler-priority-expander
      namespace: kube-system
    secretsDataChecksum: 6f130054f43495eb87837c8a9115c808869945b98bd63f63b49060a2c5ff6a69
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/advisory: 'true', autoscaler-priority.extensions.gardener.cloud/objects: v1/ConfigMap/kube-system/autoscaler-priority-status, autoscaler-priority.extensions.gardener.cloud/passed: 'false', reference.resources.gardener.cloud/secret-2fcc379a: managedresource-extension-autoscaler-priority-status-37168aea}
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
            f:reference.resources.gardener.cloud/secret-2fcc379a: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:01:56Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:01:50Z'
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
      time: '2026-12-30T05:02:02Z'
    name: extension-autoscaler-priority-status
    namespace: shoot--dev--class-recreating
    uid: 66b44f1b-ba99-4d5d-a2a2-8e10dbed499e
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-status-37168aea}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:02:02Z', lastUpdateTime: '2026-12-30T05:02:02Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:02:02Z', lastUpdateTime: '2026-12-30T05:02:02Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:02:02Z', lastUpdateTime: '2026-12-30T05:02:02Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 2
    resources:
    - apiVersion: v1
      kind: ConfigMap
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: autoscaler-priority-status
      namespace: kube-system
    secretsDataChecksum: 1b05e04bc5ef6a43bd4f31ea709a62601a407a99bebdf41854c3e1b5d0f01ec4
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/objects: admissionregistration.k8s.io/v1/MutatingWebhookConfiguration//gardener-extension-autoscaler-priority-shoot, autoscaler-priority.extensions.gardener.cloud/passed: 'false', reference.resources.gardener.cloud/secret-9b4e528b: managedresource-extension-autoscaler-priority-workloads-da992593}
    finalizers: [resources.gardener.cloud/gardener-resource-manager]
    generation: 2
    labels: {origin: gardener-extension-autoscaler-priority}
    managedFields:
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:autoscaler-priority.extensions.gardener.cloud/objects: {}
            f:autoscaler-priority.extensions.gardener.cloud/passed: {}
            f:reference.resources.gardener.cloud/secret-9b4e528b: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:01:56Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:01:52Z'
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
      time: '2026-12-30T05:02:03Z'
    name: extension-autoscaler-priority-workloads
    namespace: shoot--dev--class-recreating
    uid: 1598911f-1b53-412d-9be9-6347ca89bc7d
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-workloads-da992593}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:02:02Z', lastUpdateTime: '2026-12-30T05:02:02Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:02:02Z', lastUpdateTime: '2026-12-30T05:02:02Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:02:02Z', lastUpdateTime: '2026-12-30T05:02:02Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 2
    resources:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: gardener-extension-autoscaler-priority-shoot
    secretsDataChecksum: 57cfcc81d6da34d00db5ed8cbfc33e243127f4f39c5e9706ce73f411e7e5922f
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
      time: '2026-12-30T05:01:54Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:01:54Z'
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
      time: '2026-12-30T05:01:55Z'
    name: shoot-core-cluster-autoscaler
    namespace: shoot--dev--class-recreating
    uid: e8e9969a-3ff8-4bdc-bb1b-40b18f4ecd65
  spec:
    secretRefs:
    - {name: managedresource-shoot-core-cluster-autoscaler-05955bfa}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:01:55Z', lastUpdateTime: '2026-12-30T05:01:55Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:01:55Z', lastUpdateTime: '2026-12-30T05:01:55Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:01:55Z', lastUpdateTime: '2026-12-30T05:01:55Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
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
    name: shoot--dev--class-recreating-cpu-z1
    namespace: shoot--dev--class-recreating
    uid: d1d343f7-7d31-466b-b953-1b1c8491fcd7
  spec:
    template: {}
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: MachineDeployment
  metadata:
    generation: 1
    labels: {worker.gardener.cloud/pool: spot}
    name: shoot--dev--class-recreating-spot-z1
    namespace: shoot--dev--class-recreating
    uid: 8167feed-ed9c-4718-b2a1-ad59571aaf67
  spec:
    template: {}
- apiVersion: extensions.gardener.cloud/v1alpha1
  kind: Extension
  metadata:
    annotations: {gardener.cloud/timestamp: '2026-12-30T05:01:56.330478123Z'}
    finalizers: [extensions.gardener.cloud/autoscaler-priority]
    generation: 2
    name: autoscaler-priority
    namespace: shoot--dev--class-recreating
    uid: 41e58be8-ece8-40c5-b7f2-8aa815e3a9bc
  spec:
    providerConfig:
      priorities:
      - pools: [spot]
        priority: 10
      - pools: [cpu]
        priority: 1
      priorityClasses:
      - {globalDefault: true, name: base, value: 5}
      - {globalDefault: false, name: batch, value: 200}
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
    lastOperation: {description: Waiting for the resource manager to apply the objects, lastUpdateTime: '2026-12-30T05:01:56Z', progress: 1, state: Processing, type: Reconcile}
    observedGeneration: 1
    providerStatus:
      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
      applied: true
      checksum: 377a6bcc40096150
      correctedPools: []
      demotions: []
      findings:
      - {code: NoControlPlaneNodes, message: 'only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field', path: 'spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane', severity: warning}
      fromDefault: false
      kind: PriorityStatus
      pools:
      - name: spot
        nodeGroups: [shoot--dev--class-recreating-spot-z1]
        priority: 10
        reason: priorities[0]
      - name: cpu
        nodeGroups: [shoot--dev--class-recreating-cpu-z1]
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
        request: 41e58be8-ece8-40c5-b7f2-8aa815e3a9bc/2/2026-12-30T05:01:56.330478123Z
        sectionJson: '{"priorities":[{"pools":["spot"],"priority":10},{"pools":["cpu"],"priority":1}],"priorityClasses":[{"globalDefault":true,"name":"base","value":5},{"globalDefault":false,"name":"batch","value":200}],"workloads":[{"cpuRequest":"50m","namespaces":["upgrade-platform"],"priorityClassName":"shoot-platform-critical","spread":true,"tolerateControlPlane":true},{"namespaces":["upgrade-batch"],"priorityClassName":"batch"}]}'
        shootJson: '{"metadata":{"name":"class-recreating","namespace":"garden-dev","uid":"339f50d7-2031-4ca5-a5ed-f8d996ee8bd1"},"spec":{"provider":{"type":"aws","workers":[{"name":"spot","machine":{"type":"m6i.xlarge"},"maximum":9,"zones":["a"]},{"name":"cpu","machine":{"type":"m6i.xlarge"},"maximum":9,"zones":["a"]}]},"region":"eu-west-1","kubernetes":{"version":"1.34.3","clusterAutoscaler":{"expander":"priority,least-waste"}},"extensions":[{"type":"autoscaler-priority"}],"cloudProfile":{"name":"aws"}},"status":{"technicalID":"shoot--dev--class-recreating"}}'
      causes: [an edit of the section]
      holder: 41e58be8-ece8-40c5-b7f2-8aa815e3a9bc
      inventory:
        classes: {classes: shoot-platform-critical=999000000/PreemptLowerPriority shoot-workload-critical=1000000/PreemptLowerPriority batch=200/PreemptLowerPriority base=5/PreemptLowerPriority, global-default: base, objects: scheduling.k8s.io/v1/PriorityClass//base scheduling.k8s.io/v1/PriorityClass//batch scheduling.k8s.io/v1/PriorityClass//shoot-platform-critical scheduling.k8s.io/v1/PriorityClass//shoot-workload-critical, recreated-classes: batch, settled-classes: base=5/PreemptLowerPriority shoot-platform-critical=999000000/PreemptLowerPriority shoot-workload-critical=1000000/PreemptLowerPriority}
        edits: {advisory: 'true', objects: admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy//gardener-extension-autoscaler-priority-hand-edits admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding//gardener-extension-autoscaler-priority-hand-edits}
        ranking: {guard: 'off', objects: v1/ConfigMap/kube-system/cluster-autoscaler-priority-expander}
        status: {advisory: 'true', objects: v1/ConfigMap/kube-system/autoscaler-priority-status}
        workloads: {objects: admissionregistration.k8s.io/v1/MutatingWebhookConfiguration//gardener-extension-autoscaler-priority-shoot}
      kind: PriorityState
      ranked: true
shoot:
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: base
    uid: b38620f6-8333-4a96-8418-2b9cd0cf0a3f
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-classes}
  value: 5
  globalDefault: true
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: batch
    uid: d94ff546-8d24-4532-bf97-6046dd022ee1
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-classes}
  value: 100
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: shoot-platform-critical
    uid: f7ca09f3-1cbf-4071-9303-971b57ce5b78
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-classes}
  value: 999000000
  description: Add-ons that the cluster's workloads depend on.
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: shoot-workload-critical
    uid: fd54fca6-3bc0-4290-812b-d2cd0da6fa9e
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-classes}
  value: 1000000
  description: Workloads that must outlast ordinary ones.
  preemptionPolicy: PreemptLowerPriority
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: autoscaler-priority-status
    namespace: kube-system
    uid: 6ff0920d-5dd0-4de2-bb08-31a7d4b36e26
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-status}
  data: {priorities: '10:

      - ''^shoot--dev--class-recreating-spot-z1$''

      1:

      - ''^shoot--dev--class-recreating-cpu-z1$''

      0:

      - ''.*''

      ', status: "{\n \"apiVersion\": \"autoscaler-priority.extensions.gardener.cloud/v1alpha1\",\n \"kind\": \"PriorityStatus\",\n \"applied\": true,\n \"checksum\": \"cd0cb062539d8d58\",\n \"pools\": [\n  {\n   \"name\": \"spot\",\n   \"priority\": 10,\n   \"nodeGroups\": [\n    \"shoot--dev--class-recreating-spot-z1\"\n   ],\n   \"reason\": \"priorities[0]\",\n   \"maximum\": 9\n  },\n  {\n   \"name\": \"cpu\",\n   \"priority\": 1,\n   \"nodeGroups\": [\n    \"shoot--dev--class-recreating-cpu-z1\"\n   ],\n   \"reason\": \"priorities[1]\",\n   \"maximum\": 9\n  }\n ],\n \"correctedPools\": [],\n \"priorityClasses\": [\n  {\n   \"name\": \"shoot-platform-critical\",\n   \"value\": 999000000\n  },\n  {\n   \"name\": \"shoot-workload-critical\",\n   \"value\": 1000000\n  },\n  {\n   \"name\": \"batch\",\n   \"value\": 200\n  },\n  {\n   \"name\": \"base\",\n   \"value\": 5\n  }\n ],\n \"workloadRules\": 2,\n \"findings\": [\n  {\n   \"severity\": \"warning\",\n   \"code\": \"NoControlPlaneNodes\",\n   \"path\": \"spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane\",\n   \"message\": \"only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field\"\n  }\n ],\n \"demotions\": [],\n \"fromDefault\": false\n}"}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: cluster-autoscaler-priority-expander
    namespace: kube-system
    uid: 1f77d4bf-3bd8-4982-8100-97a881d28328
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/keep-object: 'false', resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-ranking}
  data: {priorities: '10:

      - ''^shoot--dev--class-recreating-spot-z1$''

      1:

      - ''^shoot--dev--class-recreating-cpu-z1$''

      0:

      - ''.*''

      '}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: stand-in-for-autoscaler-rbac
    namespace: kube-system
    uid: abd48907-083b-4eb3-9214-49a0a005160d
    labels: {resources.gardener.cloud/managed-by: gardener}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--class-recreating/shoot-core-cluster-autoscaler}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    name: gardener-extension-autoscaler-priority-shoot
    uid: cc07dbd5-47a2-4aaa-9874-bd36b50802d9
    generation: 2
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-workloads}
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
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: gardener-extension-autoscaler-priority-hand-edits
    uid: 88bec9f2-6875-491d-b1f8-13fbbe59c034
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-edits}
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
    uid: 749dd14d-bdf3-4f4e-a6d3-3d0407679de6
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-edits}
  spec:
    policyName: gardener-extension-autoscaler-priority-hand-edits
    validationActions: [Warn]
courses:
  /apis/scheduling.k8s.io/v1/priorityclasses/base:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-classes}
    value: 5
    globalDefault: true
    preemptionPolicy: PreemptLowerPriority
  /apis/scheduling.k8s.io/v1/priorityclasses/batch:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-classes}
    value: 100
    preemptionPolicy: PreemptLowerPriority
  - null
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-classes}
    value: 200
    preemptionPolicy: PreemptLowerPriority
  /apis/scheduling.k8s.io/v1/priorityclasses/shoot-platform-critical:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-classes}
    value: 999000000
    description: Add-ons that the cluster's workloads depend on.
    preemptionPolicy: PreemptLowerPriority
  /apis/scheduling.k8s.io/v1/priorityclasses/shoot-workload-critical:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-classes}
    value: 1000000
    description: Workloads that must outlast ordinary ones.
    preemptionPolicy: PreemptLowerPriority
  /apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations/gardener-extension-autoscaler-priority-shoot:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-workloads}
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
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-workloads}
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
  /api/v1/namespaces/kube-system/configmaps/autoscaler-priority-status:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-status}
    data: {priorities: '10:

        - ''^shoot--dev--class-recreating-spot-z1$''

        1:

        - ''^shoot--dev--class-recreating-cpu-z1$''

        0:

        - ''.*''

        ', status: "{\n \"apiVersion\": \"autoscaler-priority.extensions.gardener.cloud/v1alpha1\",\n \"kind\": \"PriorityStatus\",\n \"applied\": true,\n \"checksum\": \"cd0cb062539d8d58\",\n \"pools\": [\n  {\n   \"name\": \"spot\",\n   \"priority\": 10,\n   \"nodeGroups\": [\n    \"shoot--dev--class-recreating-spot-z1\"\n   ],\n   \"reason\": \"priorities[0]\",\n   \"maximum\": 9\n  },\n  {\n   \"name\": \"cpu\",\n   \"priority\": 1,\n   \"nodeGroups\": [\n    \"shoot--dev--class-recreating-cpu-z1\"\n   ],\n   \"reason\": \"priorities[1]\",\n   \"maximum\": 9\n  }\n ],\n \"correctedPools\": [],\n \"priorityClasses\": [\n  {\n   \"name\": \"shoot-platform-critical\",\n   \"value\": 999000000\n  },\n  {\n   \"name\": \"shoot-workload-critical\",\n   \"value\": 1000000\n  },\n  {\n   \"name\": \"batch\",\n   \"value\": 200\n  },\n  {\n   \"name\": \"base\",\n   \"value\": 5\n  }\n ],\n \"workloadRules\": 2,\n \"findings\": [\n  {\n   \"severity\": \"warning\",\n   \"code\": \"NoControlPlaneNodes\",\n   \"path\": \"spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane\",\n   \"message\": \"only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field\"\n  }\n ],\n \"demotions\": [],\n \"fromDefault\": false\n}"}
  /api/v1/namespaces/kube-system/configmaps/cluster-autoscaler-priority-expander:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/keep-object: 'false', resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-ranking}
    data: {priorities: '10:

        - ''^shoot--dev--class-recreating-spot-z1$''

        1:

        - ''^shoot--dev--class-recreating-cpu-z1$''

        0:

        - ''.*''

        '}
  /apis/admissionregistration.k8s.io/v1/validatingadmissionpolicies/gardener-extension-autoscaler-priority-hand-edits:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-edits}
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
    annotations: {resources.gardener.cloud/origin: shoot--dev--class-recreating/extension-autoscaler-priority-edits}
    spec:
      policyName: gardener-extension-autoscaler-priority-hand-edits
      validationActions: [Warn]
providerStatus:
  apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
  applied: true
  checksum: cd0cb062539d8d58
  correctedPools: []
  demotions: []
  findings:
  - {code: NoControlPlaneNodes, message: 'only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field', path: 'spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane', severity: warning}
  fromDefault: false
  kind: PriorityStatus
  pools:
  - name: spot
    nodeGroups: [shoot--dev--class-recreating-spot-z1]
    priority: 10
    reason: priorities[0]
  - name: cpu
    nodeGroups: [shoot--dev--class-recreating-cpu-z1]
    priority: 1
    reason: priorities[1]
  priorityClasses:
  - {name: shoot-platform-critical, value: 999000000}
  - {name: shoot-workload-critical, value: 1000000}
  - {name: batch, value: 200}
  - {name: base, value: 5}
  workloadRules: 2
left: {}

# Written by hack/capture_release.py. Any key in here is a throw-away one.
url: https://127.0.0.1:13268
garden:
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    generation: 1
    labels: {extensions.extensions.gardener.cloud/autoscaler-priority: 'true', name.seed.gardener.cloud/sandbox: 'true'}
    name: demoted
    namespace: garden-dev
    uid: 2d122064-1f87-4c38-be80-319627231ab0
  spec:
    cloudProfile: {name: aws}
    credentialsBindingName: dev-aws
    extensions:
    - providerConfig:
        priorities:
        - pools: [spot]
          priority: 10
        - pools: [large]
          priority: 5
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
        name: large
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
    - {lastTransitionTime: '2026-12-30T05:04:33Z', lastUpdateTime: '2026-12-30T05:04:33Z', message: 'Pool spot is ranked last: in a the cloud fails to create its machines (CreateFailed). It is retried at 2026-12-30T05:34:32Z, or as soon as a node joins there. Pool large is ranked last: in a the cloud fails to create its machines (CreateFailed). It is retried at 2026-12-30T05:34:33Z, or as soon as a node joins there. Order of growth: cpu > spot > large', reason: PoolDemoted, status: 'False', type: AutoscalerPriorityEffective}
seed:
- apiVersion: extensions.gardener.cloud/v1alpha1
  kind: Cluster
  metadata:
    generation: 2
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
      time: '2026-12-30T05:04:31Z'
    name: shoot--dev--demoted
    uid: fd77c4a3-0609-407a-9f34-7c59eca62702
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
        creationTimestamp: '2026-12-30T05:04:27Z'
        generation: 1
        labels: {extensions.extensions.gardener.cloud/autoscaler-priority: 'true', name.seed.gardener.cloud/sandbox: 'true'}
        name: demoted
        namespace: garden-dev
        resourceVersion: '2582'
        uid: 2d122064-1f87-4c38-be80-319627231ab0
      spec:
        cloudProfile: {name: aws}
        credentialsBindingName: dev-aws
        extensions:
        - providerConfig:
            priorities:
            - pools: [spot]
              priority: 10
            - pools: [large]
              priority: 5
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
            name: large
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
        lastOperation: {lastUpdateTime: '2026-12-30T05:04:31Z', state: Succeeded, type: Reconcile}
        observedGeneration: 1
        technicalID: shoot--dev--demoted
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-classes-2ed01b46
    namespace: shoot--dev--demoted
    uid: f9c6e9cc-3f8f-42aa-bea5-b4a528231b46
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "shoot-platform-critical"}, "value": 999000000, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": "Add-ons that the cluster''s workloads depend on."}', 001-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "shoot-workload-critical"}, "value": 1000000, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": "Workloads that must outlast ordinary ones."}', 002-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "batch"}, "value": 100, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": ""}', 003-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "base"}, "value": 5, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": true, "description": ""}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-edits-eb8b8d83
    namespace: shoot--dev--demoted
    uid: cec61599-c7b5-4c77-b75a-a1e5eb773236
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-validatingadmissionpolicy.json: '{"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicy", "metadata": {"name": "gardener-extension-autoscaler-priority-hand-edits"}, "spec": {"failurePolicy": "Ignore", "matchConstraints": {"resourceRules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["configmaps"]}, {"apiGroups": ["scheduling.k8s.io"], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["priorityclasses"]}, {"apiGroups": ["admissionregistration.k8s.io"], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["mutatingwebhookconfigurations"]}, {"apiGroups": ["apps"], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["deployments", "deployments/scale"]}], "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "kube-system"}}}, "matchConditions": [{"name": "planned", "expression": "(request.?subResource.orValue('''') == ''scale'' ? ''Deployment'' : request.kind.kind) + ''/'' + oldObject.metadata.name in [\"ConfigMap/autoscaler-priority-status\",\"ConfigMap/cluster-autoscaler-priority-expander\",\"PriorityClass/base\",\"PriorityClass/batch\",\"PriorityClass/shoot-platform-critical\",\"PriorityClass/shoot-workload-critical\",\"MutatingWebhookConfiguration/gardener-extension-autoscaler-priority-shoot\"]"}, {"name": "delivered", "expression": "request.?subResource.orValue('''') == ''scale'' || oldObject.metadata.?annotations[?\"resources.gardener.cloud/origin\"].orValue('''').contains(\"/extension-autoscaler-priority-\")"}, {"name": "not-being-deleted", "expression": "!has(oldObject.metadata.deletionTimestamp)"}, {"name": "by-hand", "expression": "![\"system:serviceaccount:kube-system:\",\"gardener.cloud:system:\"].exists(prefix, request.userInfo.username.startsWith(prefix))"}], "validations": [{"expression": "false", "message": "this object is kept by the autoscaler-priority extension, and changes made here are undone; edit the extension''s section in the Shoot''s spec.extensions instead", "reason": "Forbidden"}]}}', 001-validatingadmissionpolicybinding.json: '{"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicyBinding", "metadata": {"name": "gardener-extension-autoscaler-priority-hand-edits"}, "spec": {"policyName": "gardener-extension-autoscaler-priority-hand-edits", "validationActions": ["Warn"]}}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-ranking-226fbc7f
    namespace: shoot--dev--demoted
    uid: 018fc5c8-4523-482c-9126-9935c454cbc2
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-configmap.json: '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "cluster-autoscaler-priority-expander", "namespace": "kube-system", "annotations": {"resources.gardener.cloud/keep-object": "false"}}, "data": {"priorities": "2:\n- ''^shoot--dev--demoted-cpu-z1$''\n1:\n- ''^shoot--dev--demoted-spot-z1$''\n0:\n- ''^shoot--dev--demoted-large-z1$''\n- ''.*''\n"}}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-status-e78f1678
    namespace: shoot--dev--demoted
    uid: 83432e51-56e4-4d91-988d-7957c7be4fae
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-configmap.json: '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "autoscaler-priority-status", "namespace": "kube-system"}, "data": {"status": "{\n \"apiVersion\": \"autoscaler-priority.extensions.gardener.cloud/v1alpha1\",\n \"kind\": \"PriorityStatus\",\n \"applied\": true,\n \"checksum\": \"234a73f9021cded3\",\n \"pools\": [\n  {\n   \"name\": \"cpu\",\n   \"priority\": 2,\n   \"nodeGroups\": [\n    \"shoot--dev--demoted-cpu-z1\"\n   ],\n   \"reason\": \"priorities[2]\",\n   \"maximum\": 9\n  },\n  {\n   \"name\": \"spot\",\n   \"priority\": 1,\n   \"nodeGroups\": [\n    \"shoot--dev--demoted-spot-z1\"\n   ],\n   \"reason\": \"priorities[0]\",\n   \"maximum\": 9\n  },\n  {\n   \"name\": \"large\",\n   \"priority\": 0,\n   \"nodeGroups\": [\n    \"shoot--dev--demoted-large-z1\"\n   ],\n   \"reason\": \"priorities[1]\",\n   \"maximum\": 9\n  }\n ],\n \"correctedPools\": [],\n \"priorityClasses\": [\n  {\n   \"name\": \"shoot-platform-critical\",\n   \"value\": 999000000\n  },\n  {\n   \"name\": \"shoot-workload-critical\",\n   \"value\": 1000000\n  },\n  {\n   \"name\": \"batch\",\n   \"value\": 100\n  },\n  {\n   \"name\": \"base\",\n   \"value\": 5\n  }\n ],\n \"workloadRules\": 2,\n \"findings\": [\n  {\n   \"severity\": \"warning\",\n   \"code\": \"NoControlPlaneNodes\",\n   \"path\": \"spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane\",\n   \"message\": \"only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field\"\n  }\n ],\n \"demotions\": [\n  {\n   \"pool\": \"spot\",\n   \"kind\": \"CreateFailed\",\n   \"nodeGroups\": [\n    \"shoot--dev--demoted-spot-z1\"\n   ],\n   \"zones\": [\n    \"a\"\n   ],\n   \"since\": \"2026-12-30T05:04:32Z\",\n   \"retryAt\": \"2026-12-30T05:34:32Z\"\n  },\n  {\n   \"pool\": \"large\",\n   \"kind\": \"CreateFailed\",\n   \"nodeGroups\": [\n    \"shoot--dev--demoted-large-z1\"\n   ],\n   \"zones\": [\n    \"a\"\n   ],\n   \"since\": \"2026-12-30T05:04:33Z\",\n   \"retryAt\": \"2026-12-30T05:34:33Z\"\n  }\n ],\n \"fromDefault\": false\n}", "priorities": "2:\n- ''^shoot--dev--demoted-cpu-z1$''\n1:\n- ''^shoot--dev--demoted-spot-z1$''\n0:\n- ''^shoot--dev--demoted-large-z1$''\n- ''.*''\n"}}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-workloads-f30c29c5
    namespace: shoot--dev--demoted
    uid: 108a1b27-f957-4aae-9089-a229dc0c72a7
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-mutatingwebhookconfiguration.json: '{"apiVersion": "admissionregistration.k8s.io/v1", "kind": "MutatingWebhookConfiguration", "metadata": {"name": "gardener-extension-autoscaler-priority-shoot"}, "webhooks": [{"name": "rule-0.autoscaler-priority.extensions.gardener.cloud", "admissionReviewVersions": ["v1"], "clientConfig": {"url": "https://127.0.0.1:13268/pods/v1/class=shoot-platform-critical/spread/control-plane", "caBundle": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="}, "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}], "namespaceSelector": {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "In", "values": ["upgrade-platform"]}]}, "objectSelector": {}, "failurePolicy": "Ignore", "timeoutSeconds": 3, "sideEffects": "None", "matchPolicy": "Exact", "reinvocationPolicy": "Never"}, {"name": "rule-0-cpu.autoscaler-priority.extensions.gardener.cloud", "admissionReviewVersions": ["v1"], "clientConfig": {"url": "https://127.0.0.1:13268/pods/v1/cpu=50m", "caBundle": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="}, "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}], "namespaceSelector": {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "In", "values": ["upgrade-platform"]}]}, "objectSelector": {}, "failurePolicy": "Ignore", "timeoutSeconds": 3, "sideEffects": "None", "matchPolicy": "Exact", "reinvocationPolicy": "IfNeeded"}, {"name": "rule-1.autoscaler-priority.extensions.gardener.cloud", "admissionReviewVersions": ["v1"], "clientConfig": {"url": "https://127.0.0.1:13268/pods/v1/class=batch", "caBundle": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="}, "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}], "namespaceSelector": {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "In", "values": ["upgrade-batch"]}]}, "objectSelector": {}, "failurePolicy": "Ignore", "timeoutSeconds": 3, "sideEffects": "None", "matchPolicy": "Exact", "reinvocationPolicy": "Never"}]}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-shoot-core-cluster-autoscaler-05955bfa
    namespace: shoot--dev--demoted
    uid: c41fe13d-3cbb-4916-9beb-23b3c537d2f9
    managedFields:
    - manager: gardener-extension-autoscaler-priority
      operation: Apply
      apiVersion: v1
      time: '2026-12-30T05:04:31Z'
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:0.json: {}
  type: Opaque
  stringData: {0.json: '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"namespace": "kube-system", "name": "stand-in-for-autoscaler-rbac"}}'}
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
      time: '2026-12-30T05:04:30Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:04:28Z'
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
      time: '2026-12-30T05:04:31Z'
    name: extension-autoscaler-priority-classes
    namespace: shoot--dev--demoted
    uid: 70b09079-201b-4f09-b3f2-0a1381fb6cd6
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-classes-2ed01b46}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:04:31Z', lastUpdateTime: '2026-12-30T05:04:31Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:04:30Z', lastUpdateTime: '2026-12-30T05:04:30Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:04:30Z', lastUpdateTime: '2026-12-30T05:04:30Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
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
      time: '2026-12-30T05:04:28Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:04:28Z'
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
      time: '2026-12-30T05:04:30Z'
    name: extension-autoscaler-priority-edits
    namespace: shoot--dev--demoted
    uid: c968db06-ba60-47bf-9020-eb8181efdb2f
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-edits-eb8b8d83}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:04:30Z', lastUpdateTime: '2026-12-30T05:04:30Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:04:29Z', lastUpdateTime: '2026-12-30T05:04:29Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:04:29Z', lastUpdateTime: '2026-12-30T05:04:29Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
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
    annotations: {autoscaler-priority.extensions.gardener.cloud/base: 7f09ad45, autoscaler-priority.extensions.gardener.cloud/guard: 'off', autoscaler-priority.extensions.gardener.cloud/objects: v1/ConfigMap/kube-system/cluster-autoscaler-priority-expander, autoscaler-priority.extensions.gardener.cloud/passed: 'false', autoscaler-priority.extensions.gardener.cloud/reached: 'true', autoscaler-priority.extensions.gardener.cloud/undemoted: '10:

        - ''^shoot--dev--demoted-spot-z1$''

        5:

        - ''^shoot--dev--demoted-large-z1$''

        1:

        - ''^shoot--dev--demoted-cpu-z1$''

        0:

        - ''.*''

        ', reference.resources.gardener.cloud/secret-0087f4ca: managedresource-extension-autoscaler-priority-ranking-226fbc7f}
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
            f:autoscaler-priority.extensions.gardener.cloud/guard: {}
            f:autoscaler-priority.extensions.gardener.cloud/objects: {}
            f:autoscaler-priority.extensions.gardener.cloud/passed: {}
            f:autoscaler-priority.extensions.gardener.cloud/reached: {}
            f:autoscaler-priority.extensions.gardener.cloud/undemoted: {}
            f:reference.resources.gardener.cloud/secret-0087f4ca: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:04:33Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:04:28Z'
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
      time: '2026-12-30T05:04:34Z'
    name: extension-autoscaler-priority-ranking
    namespace: shoot--dev--demoted
    uid: 4402615c-0c10-4ca8-97b3-7aad78ca7315
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-ranking-226fbc7f}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:04:33Z', lastUpdateTime: '2026-12-30T05:04:33Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:04:34Z', lastUpdateTime: '2026-12-30T05:04:34Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:04:33Z', lastUpdateTime: '2026-12-30T05:04:33Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 3
    resources:
    - annotations: {resources.gardener.cloud/keep-object: 'false'}
      apiVersion: v1
      kind: ConfigMap
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: cluster-autoscaler-priority-expander
      namespace: kube-system
    secretsDataChecksum: 3e9b107199fea8a6cdd2a0d4f64d2e269db9baa451486bd38e736fe6afd8f354
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/advisory: 'true', autoscaler-priority.extensions.gardener.cloud/objects: v1/ConfigMap/kube-system/autoscaler-priority-status, autoscaler-priority.extensions.gardener.cloud/passed: 'false', reference.resources.gardener.cloud/secret-6ac671d2: managedresource-extension-autoscaler-priority-status-e78f1678}
    finalizers: [resources.gardener.cloud/gardener-resource-manager]
    generation: 3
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
            f:reference.resources.gardener.cloud/secret-6ac671d2: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:04:33Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:04:29Z'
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
      time: '2026-12-30T05:04:33Z'
    name: extension-autoscaler-priority-status
    namespace: shoot--dev--demoted
    uid: 1e9c3810-951d-4eee-ad8e-da45731d3132
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-status-e78f1678}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:04:33Z', lastUpdateTime: '2026-12-30T05:04:33Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:04:33Z', lastUpdateTime: '2026-12-30T05:04:33Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:04:33Z', lastUpdateTime: '2026-12-30T05:04:33Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 3
    resources:
    - apiVersion: v1
      kind: ConfigMap
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: autoscaler-priority-status
      namespace: kube-system
    secretsDataChecksum: 9551fe4cc9b7e814be4dedf18b77fe46597f61a67448416c778384683607a507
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
      time: '2026-12-30T05:04:30Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:04:30Z'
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
      time: '2026-12-30T05:04:31Z'
    name: extension-autoscaler-priority-workloads
    namespace: shoot--dev--demoted
    uid: 44e396eb-e708-4011-ae2a-9e67902a5771
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-workloads-f30c29c5}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:04:31Z', lastUpdateTime: '2026-12-30T05:04:31Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:04:30Z', lastUpdateTime: '2026-12-30T05:04:30Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:04:30Z', lastUpdateTime: '2026-12-30T05:04:30Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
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
      time: '2026-12-30T05:04:31Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:04:31Z'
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
      time: '2026-12-30T05:04:32Z'
    name: shoot-core-cluster-autoscaler
    namespace: shoot--dev--demoted
    uid: 377819f5-c712-4376-8a4f-de7b1d311db6
  spec:
    secretRefs:
    - {name: managedresource-shoot-core-cluster-autoscaler-05955bfa}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:04:32Z', lastUpdateTime: '2026-12-30T05:04:32Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:04:32Z', lastUpdateTime: '2026-12-30T05:04:32Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:04:31Z', lastUpdateTime: '2026-12-30T05:04:31Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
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
    name: shoot--dev--demoted-cpu-z1
    namespace: shoot--dev--demoted
    uid: 13727166-5b36-4cc9-aa35-bae3779a100b
  spec:
    template: {}
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: MachineDeployment
  metadata:
    generation: 1
    labels: {worker.gardener.cloud/pool: large}
    name: shoot--dev--demoted-large-z1
    namespace: shoot--dev--demoted
    uid: 01ffbd14-41b1-4c58-bff1-e0a8e3a6b073
  spec:
    template: {}
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: MachineDeployment
  metadata:
    generation: 1
    labels: {worker.gardener.cloud/pool: spot}
    name: shoot--dev--demoted-spot-z1
    namespace: shoot--dev--demoted
    uid: c5b1b38a-6688-4fdd-a39b-bcf92085cfcf
  spec:
    template: {}
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: Machine
  metadata:
    generation: 1
    labels: {name: shoot--dev--demoted-cpu-z1}
    managedFields:
    - apiVersion: machine.sapcloud.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:name: {}
        f:spec: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:04:32Z'
    - apiVersion: machine.sapcloud.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:currentStatus:
            .: {}
            f:phase: {}
          f:lastOperation:
            .: {}
            f:description: {}
            f:lastUpdateTime: {}
            f:state: {}
            f:type: {}
      manager: gardener-extension-autoscaler-priority
      operation: Update
      subresource: status
      time: '2026-12-30T05:04:32Z'
    name: cpu-running
    namespace: shoot--dev--demoted
    uid: 052a37d0-c912-4ce1-9f8b-5974c24e62ff
  spec: {}
  status:
    currentStatus: {phase: Running}
    lastOperation: {description: account 1234 said no, lastUpdateTime: '2026-12-30T05:04:32Z', state: Successful, type: Create}
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: Machine
  metadata:
    generation: 1
    labels: {name: shoot--dev--demoted-spot-z1}
    managedFields:
    - apiVersion: machine.sapcloud.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:name: {}
        f:spec: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:04:32Z'
    - apiVersion: machine.sapcloud.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:currentStatus:
            .: {}
            f:phase: {}
          f:lastOperation:
            .: {}
            f:description: {}
            f:errorCode: {}
            f:lastUpdateTime: {}
            f:state: {}
            f:type: {}
      manager: gardener-extension-autoscaler-priority
      operation: Update
      subresource: status
      time: '2026-12-30T05:04:32Z'
    name: spot-failed
    namespace: shoot--dev--demoted
    uid: fddef701-f5c5-4d4f-9073-a3906809cddf
  spec: {}
  status:
    currentStatus: {phase: CrashLoopBackOff}
    lastOperation: {description: account 1234 said no, errorCode: Internal, lastUpdateTime: '2026-12-30T05:03:31Z', state: Failed, type: Create}
- apiVersion: extensions.gardener.cloud/v1alpha1
  kind: Extension
  metadata:
    annotations: {gardener.cloud/timestamp: '2026-12-30T05:04:28.524246123Z'}
    finalizers: [extensions.gardener.cloud/autoscaler-priority]
    generation: 1
    name: autoscaler-priority
    namespace: shoot--dev--demoted
    uid: 73f663de-a96a-4f46-a103-3d6ad8e31d10
  spec:
    providerConfig:
      priorities:
      - pools: [spot]
        priority: 10
      - pools: [large]
        priority: 5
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
    lastOperation: {description: 'Applied order of growth spot (10) > large (5) > cpu (1); PriorityClasses shoot-platform-critical, shoot-workload-critical, batch, base; workload rules: 2', lastUpdateTime: '2026-12-30T05:04:30Z', progress: 100, state: Succeeded, type: Create}
    observedGeneration: 1
    providerStatus:
      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
      applied: true
      checksum: 234a73f9021cded3
      correctedPools: []
      demotions:
      - kind: CreateFailed
        nodeGroups: [shoot--dev--demoted-spot-z1]
        pool: spot
        retryAt: '2026-12-30T05:34:32Z'
        since: '2026-12-30T05:04:32Z'
        zones: [a]
      - kind: CreateFailed
        nodeGroups: [shoot--dev--demoted-large-z1]
        pool: large
        retryAt: '2026-12-30T05:34:33Z'
        since: '2026-12-30T05:04:33Z'
        zones: [a]
      findings:
      - {code: NoControlPlaneNodes, message: 'only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field', path: 'spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane', severity: warning}
      fromDefault: false
      kind: PriorityStatus
      pools:
      - name: cpu
        nodeGroups: [shoot--dev--demoted-cpu-z1]
        priority: 2
        reason: priorities[2]
      - name: spot
        nodeGroups: [shoot--dev--demoted-spot-z1]
        priority: 1
        reason: priorities[0]
      - name: large
        nodeGroups: [shoot--dev--demoted-large-z1]
        priority: 0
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
        request: 73f663de-a96a-4f46-a103-3d6ad8e31d10/1/2026-12-30T05:04:28.524246123Z
        sectionJson: '{"priorities":[{"pools":["spot"],"priority":10},{"pools":["large"],"priority":5},{"pools":["cpu"],"priority":1}],"priorityClasses":[{"globalDefault":true,"name":"base","value":5},{"globalDefault":false,"name":"batch","value":100}],"workloads":[{"cpuRequest":"50m","namespaces":["upgrade-platform"],"priorityClassName":"shoot-platform-critical","spread":true,"tolerateControlPlane":true},{"namespaces":["upgrade-batch"],"priorityClassName":"batch"}]}'
        shootJson: '{"metadata":{"name":"demoted","namespace":"garden-dev","uid":"2d122064-1f87-4c38-be80-319627231ab0"},"spec":{"provider":{"type":"aws","workers":[{"name":"spot","machine":{"type":"m6i.xlarge"},"maximum":9,"zones":["a"]},{"name":"large","machine":{"type":"m6i.xlarge"},"maximum":9,"zones":["a"]},{"name":"cpu","machine":{"type":"m6i.xlarge"},"maximum":9,"zones":["a"]}]},"region":"eu-west-1","kubernetes":{"version":"1.34.3","clusterAutoscaler":{"expander":"priority,least-waste"}},"extensions":[{"type":"autoscaler-priority"}],"cloudProfile":{"name":"aws"}},"status":{"technicalID":"shoot--dev--demoted"}}'
      holder: 73f663de-a96a-4f46-a103-3d6ad8e31d10
      inventory:
        classes: {classes: shoot-platform-critical=999000000/PreemptLowerPriority shoot-workload-critical=1000000/PreemptLowerPriority batch=100/PreemptLowerPriority base=5/PreemptLowerPriority, global-default: base, objects: scheduling.k8s.io/v1/PriorityClass//base scheduling.k8s.io/v1/PriorityClass//batch scheduling.k8s.io/v1/PriorityClass//shoot-platform-critical scheduling.k8s.io/v1/PriorityClass//shoot-workload-critical, settled-classes: base=5/PreemptLowerPriority batch=100/PreemptLowerPriority shoot-platform-critical=999000000/PreemptLowerPriority shoot-workload-critical=1000000/PreemptLowerPriority}
        edits: {advisory: 'true', objects: admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy//gardener-extension-autoscaler-priority-hand-edits admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding//gardener-extension-autoscaler-priority-hand-edits}
        ranking: {guard: 'off', objects: v1/ConfigMap/kube-system/cluster-autoscaler-priority-expander, undemoted: '10:

            - ''^shoot--dev--demoted-spot-z1$''

            5:

            - ''^shoot--dev--demoted-large-z1$''

            1:

            - ''^shoot--dev--demoted-cpu-z1$''

            0:

            - ''.*''

            '}
        status: {advisory: 'true', objects: v1/ConfigMap/kube-system/autoscaler-priority-status}
        workloads: {objects: admissionregistration.k8s.io/v1/MutatingWebhookConfiguration//gardener-extension-autoscaler-priority-shoot}
      kind: PriorityState
      ranked: true
      verdicts:
      - demoted: true
        failedMachines: [spot-failed]
        groups: [shoot--dev--demoted-spot-z1]
        kind: CreateFailed
        pool: spot
        proofFrom: '2026-12-30T05:04:32Z'
        since: '2026-12-30T05:04:32.943299Z'
        strikes: 1
        until: '2026-12-30T05:34:32.943299Z'
      - demoted: true
        failedMachines: [large-failed]
        groups: [shoot--dev--demoted-large-z1]
        kind: CreateFailed
        pool: large
        proofFrom: '2026-12-30T05:04:33Z'
        since: '2026-12-30T05:04:33.528110Z'
        strikes: 1
        until: '2026-12-30T05:34:33.528110Z'
shoot:
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: base
    uid: bef639ec-8c0c-42b5-9af2-b669302e8d50
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--demoted/extension-autoscaler-priority-classes}
  value: 5
  globalDefault: true
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: batch
    uid: 6301bf3b-bac5-4a29-b48d-79365058ed97
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--demoted/extension-autoscaler-priority-classes}
  value: 100
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: shoot-platform-critical
    uid: 78e8dfea-f1b4-4537-83a1-18c4487a3925
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--demoted/extension-autoscaler-priority-classes}
  value: 999000000
  description: Add-ons that the cluster's workloads depend on.
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: shoot-workload-critical
    uid: 9977ec1b-4eab-4bbf-9a86-60106f4c7781
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--demoted/extension-autoscaler-priority-classes}
  value: 1000000
  description: Workloads that must outlast ordinary ones.
  preemptionPolicy: PreemptLowerPriority
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: autoscaler-priority-status
    namespace: kube-system
    uid: 43a27fd0-e5c9-4bc0-9480-b69519c1b799
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--demoted/extension-autoscaler-priority-status}
  data: {priorities: '2:

      - ''^shoot--dev--demoted-cpu-z1$''

      1:

      - ''^shoot--dev--demoted-spot-z1$''

      0:

      - ''^shoot--dev--demoted-large-z1$''

      - ''.*''

      ', status: "{\n \"apiVersion\": \"autoscaler-priority.extensions.gardener.cloud/v1alpha1\",\n \"kind\": \"PriorityStatus\",\n \"applied\": true,\n \"checksum\": \"234a73f9021cded3\",\n \"pools\": [\n  {\n   \"name\": \"cpu\",\n   \"priority\": 2,\n   \"nodeGroups\": [\n    \"shoot--dev--demoted-cpu-z1\"\n   ],\n   \"reason\": \"priorities[2]\",\n   \"maximum\": 9\n  },\n  {\n   \"name\": \"spot\",\n   \"priority\": 1,\n   \"nodeGroups\": [\n    \"shoot--dev--demoted-spot-z1\"\n   ],\n   \"reason\": \"priorities[0]\",\n   \"maximum\": 9\n  },\n  {\n   \"name\": \"large\",\n   \"priority\": 0,\n   \"nodeGroups\": [\n    \"shoot--dev--demoted-large-z1\"\n   ],\n   \"reason\": \"priorities[1]\",\n   \"maximum\": 9\n  }\n ],\n \"correctedPools\": [],\n \"priorityClasses\": [\n  {\n   \"name\": \"shoot-platform-critical\",\n   \"value\": 999000000\n  },\n  {\n   \"name\": \"shoot-workload-critical\",\n   \"value\": 1000000\n  },\n  {\n   \"name\": \"batch\",\n   \"value\": 100\n  },\n  {\n   \"name\": \"base\",\n   \"value\": 5\n  }\n ],\n \"workloadRules\": 2,\n \"findings\": [\n  {\n   \"severity\": \"warning\",\n   \"code\": \"NoControlPlaneNodes\",\n   \"path\": \"spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane\",\n   \"message\": \"only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field\"\n  }\n ],\n \"demotions\": [\n  {\n   \"pool\": \"spot\",\n   \"kind\": \"CreateFailed\",\n   \"nodeGroups\": [\n    \"shoot--dev--demoted-spot-z1\"\n   ],\n   \"zones\": [\n    \"a\"\n   ],\n   \"since\": \"2026-12-30T05:04:32Z\",\n   \"retryAt\": \"2026-12-30T05:34:32Z\"\n  },\n  {\n   \"pool\": \"large\",\n   \"kind\": \"CreateFailed\",\n   \"nodeGroups\": [\n    \"shoot--dev--demoted-large-z1\"\n   ],\n   \"zones\": [\n    \"a\"\n   ],\n   \"since\": \"2026-12-30T05:04:33Z\",\n   \"retryAt\": \"2026-12-30T05:34:33Z\"\n  }\n ],\n \"fromDefault\": false\n}"}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: cluster-autoscaler-priority-expander
    namespace: kube-system
    uid: 2b5a8e12-3910-4da4-a820-5b24c7c7dc0a
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/keep-object: 'false', resources.gardener.cloud/origin: shoot--dev--demoted/extension-autoscaler-priority-ranking}
  data: {priorities: '2:

      - ''^shoot--dev--demoted-cpu-z1$''

      1:

      - ''^shoot--dev--demoted-spot-z1$''

      0:

      - ''^shoot--dev--demoted-large-z1$''

      - ''.*''

      '}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: stand-in-for-autoscaler-rbac
    namespace: kube-system
    uid: 5e9e0adc-8239-45c7-8cce-d23542e1807f
    labels: {resources.gardener.cloud/managed-by: gardener}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--demoted/shoot-core-cluster-autoscaler}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    name: gardener-extension-autoscaler-priority-shoot
    uid: 1c49e00f-002a-46df-8fb4-8646793cb642
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--demoted/extension-autoscaler-priority-workloads}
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
    uid: cb7dd069-61bd-4788-8fb0-12f27e02adaa
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--demoted/extension-autoscaler-priority-edits}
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
    uid: 531abb09-1bae-4d77-a519-6cf199553780
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--demoted/extension-autoscaler-priority-edits}
  spec:
    policyName: gardener-extension-autoscaler-priority-hand-edits
    validationActions: [Warn]
courses:
  /apis/scheduling.k8s.io/v1/priorityclasses/base:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--demoted/extension-autoscaler-priority-classes}
    value: 5
    globalDefault: true
    preemptionPolicy: PreemptLowerPriority
  /apis/scheduling.k8s.io/v1/priorityclasses/batch:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--demoted/extension-autoscaler-priority-classes}
    value: 100
    preemptionPolicy: PreemptLowerPriority
  /apis/scheduling.k8s.io/v1/priorityclasses/shoot-platform-critical:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--demoted/extension-autoscaler-priority-classes}
    value: 999000000
    description: Add-ons that the cluster's workloads depend on.
    preemptionPolicy: PreemptLowerPriority
  /apis/scheduling.k8s.io/v1/priorityclasses/shoot-workload-critical:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--demoted/extension-autoscaler-priority-classes}
    value: 1000000
    description: Workloads that must outlast ordinary ones.
    preemptionPolicy: PreemptLowerPriority
  /apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations/gardener-extension-autoscaler-priority-shoot:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--demoted/extension-autoscaler-priority-workloads}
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
  /apis/admissionregistration.k8s.io/v1/validatingadmissionpolicies/gardener-extension-autoscaler-priority-hand-edits:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--demoted/extension-autoscaler-priority-edits}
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
  /api/v1/namespaces/kube-system/configmaps/autoscaler-priority-status:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--demoted/extension-autoscaler-priority-status}
    data: {priorities: '2:

        - ''^shoot--dev--demoted-cpu-z1$''

        1:

        - ''^shoot--dev--demoted-spot-z1$''

        0:

        - ''^shoot--dev--demoted-large-z1$''

        - ''.*''

        ', status: "{\n \"apiVersion\": \"autoscaler-priority.extensions.gardener.cloud/v1alpha1\",\n \"kind\": \"PriorityStatus\",\n \"applied\": true,\n \"checksum\": \"234a73f9021cded3\",\n \"pools\": [\n  {\n   \"name\": \"cpu\",\n   \"priority\": 2,\n   \"nodeGroups\": [\n    \"shoot--dev--demoted-cpu-z1\"\n   ],\n   \"reason\": \"priorities[2]\",\n   \"maximum\": 9\n  },\n  {\n   \"name\": \"spot\",\n   \"priority\": 1,\n   \"nodeGroups\": [\n    \"shoot--dev--demoted-spot-z1\"\n   ],\n   \"reason\": \"priorities[0]\",\n   \"maximum\": 9\n  },\n  {\n   \"name\": \"large\",\n   \"priority\": 0,\n   \"nodeGroups\": [\n    \"shoot--dev--demoted-large-z1\"\n   ],\n   \"reason\": \"priorities[1]\",\n   \"maximum\": 9\n  }\n ],\n \"correctedPools\": [],\n \"priorityClasses\": [\n  {\n   \"name\": \"shoot-platform-critical\",\n   \"value\": 999000000\n  },\n  {\n   \"name\": \"shoot-workload-critical\",\n   \"value\": 1000000\n  },\n  {\n   \"name\": \"batch\",\n   \"value\": 100\n  },\n  {\n   \"name\": \"base\",\n   \"value\": 5\n  }\n ],\n \"workloadRules\": 2,\n \"findings\": [\n  {\n   \"severity\": \"warning\",\n   \"code\": \"NoControlPlaneNodes\",\n   \"path\": \"spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane\",\n   \"message\": \"only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field\"\n  }\n ],\n \"demotions\": [\n  {\n   \"pool\": \"spot\",\n   \"kind\": \"CreateFailed\",\n   \"nodeGroups\": [\n    \"shoot--dev--demoted-spot-z1\"\n   ],\n   \"zones\": [\n    \"a\"\n   ],\n   \"since\": \"2026-12-30T05:04:32Z\",\n   \"retryAt\": \"2026-12-30T05:34:32Z\"\n  },\n  {\n   \"pool\": \"large\",\n   \"kind\": \"CreateFailed\",\n   \"nodeGroups\": [\n    \"shoot--dev--demoted-large-z1\"\n   ],\n   \"zones\": [\n    \"a\"\n   ],\n   \"since\": \"2026-12-30T05:04:33Z\",\n   \"retryAt\": \"2026-12-30T05:34:33Z\"\n  }\n ],\n \"fromDefault\": false\n}"}
  /api/v1/namespaces/kube-system/configmaps/cluster-autoscaler-priority-expander:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/keep-object: 'false', resources.gardener.cloud/origin: shoot--dev--demoted/extension-autoscaler-priority-ranking}
    data: {priorities: '2:

        - ''^shoot--dev--demoted-cpu-z1$''

        1:

        - ''^shoot--dev--demoted-spot-z1$''

        0:

        - ''^shoot--dev--demoted-large-z1$''

        - ''.*''

        '}
  /apis/admissionregistration.k8s.io/v1/validatingadmissionpolicybindings/gardener-extension-autoscaler-priority-hand-edits:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--demoted/extension-autoscaler-priority-edits}
    spec:
      policyName: gardener-extension-autoscaler-priority-hand-edits
      validationActions: [Warn]
providerStatus:
  apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
  applied: true
  checksum: 234a73f9021cded3
  correctedPools: []
  demotions:
  - kind: CreateFailed
    nodeGroups: [shoot--dev--demoted-spot-z1]
    pool: spot
    retryAt: '2026-12-30T05:34:32Z'
    since: '2026-12-30T05:04:32Z'
    zones: [a]
  - kind: CreateFailed
    nodeGroups: [shoot--dev--demoted-large-z1]
    pool: large
    retryAt: '2026-12-30T05:34:33Z'
    since: '2026-12-30T05:04:33Z'
    zones: [a]
  findings:
  - {code: NoControlPlaneNodes, message: 'only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field', path: 'spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane', severity: warning}
  fromDefault: false
  kind: PriorityStatus
  pools:
  - name: cpu
    nodeGroups: [shoot--dev--demoted-cpu-z1]
    priority: 2
    reason: priorities[2]
  - name: spot
    nodeGroups: [shoot--dev--demoted-spot-z1]
    priority: 1
    reason: priorities[0]
  - name: large
    nodeGroups: [shoot--dev--demoted-large-z1]
    priority: 0
    reason: priorities[1]
  priorityClasses:
  - {name: shoot-platform-critical, value: 999000000}
  - {name: shoot-workload-critical, value: 1000000}
  - {name: batch, value: 100}
  - {name: base, value: 5}
  workloadRules: 2
left: {}

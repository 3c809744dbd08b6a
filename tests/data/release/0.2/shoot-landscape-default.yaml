# Written by hack/capture_release.py. Any key in here is a throw-away one.
url: https://127.0.0.1:13268
garden:
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/manages-expander: 'true'}
    generation: 1
    labels: {extensions.extensions.gardener.cloud/autoscaler-priority: 'true', name.seed.gardener.cloud/sandbox: 'true'}
    name: landscape-default
    namespace: garden-dev
    uid: f05961be-2be4-4b05-98be-ab6a753568d7
  spec:
    cloudProfile: {name: aws}
    credentialsBindingName: dev-aws
    extensions:
    - {type: autoscaler-priority}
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
        name: general
        zones: [a]
      - machine:
          image: {name: gardenlinux, version: 1877.4.0}
          type: c6i.xlarge
        maximum: 9
        minimum: 0
        name: compute
        zones: [a]
    region: eu-west-1
    seedName: sandbox
  status:
    constraints:
    - {lastTransitionTime: '2026-12-30T05:05:20Z', lastUpdateTime: '2026-12-30T05:05:20Z', message: 'Order of growth: compute > general', reason: Applied, status: 'True', type: AutoscalerPriorityEffective}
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
              f:annotations:
                .: {}
                f:autoscaler-priority.extensions.gardener.cloud/manages-expander: {}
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
      time: '2026-12-30T05:05:20Z'
    name: shoot--dev--landscape-default
    uid: de824d09-4c7c-455f-8b73-4aa9cb0a5204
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
        annotations: {autoscaler-priority.extensions.gardener.cloud/manages-expander: 'true'}
        creationTimestamp: '2026-12-30T05:05:16Z'
        generation: 1
        labels: {extensions.extensions.gardener.cloud/autoscaler-priority: 'true', name.seed.gardener.cloud/sandbox: 'true'}
        name: landscape-default
        namespace: garden-dev
        resourceVersion: '3137'
        uid: f05961be-2be4-4b05-98be-ab6a753568d7
      spec:
        cloudProfile: {name: aws}
        credentialsBindingName: dev-aws
        extensions:
        - {type: autoscaler-priority}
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
            name: general
            zones: [a]
          - machine:
              image: {name: gardenlinux, version: 1877.4.0}
              type: c6i.xlarge
            maximum: 9
            minimum: 0
            name: compute
            zones: [a]
        region: eu-west-1
        seedName: sandbox
      status:
        hibernated: false
        lastOperation: {lastUpdateTime: '2026-12-30T05:05:20Z', state: Succeeded, type: Reconcile}
        observedGeneration: 1
        technicalID: shoot--dev--landscape-default
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-classes-fa034c2d
    namespace: shoot--dev--landscape-default
    uid: 8fe8fdd3-7562-4f9b-add9-bbe2685c5f61
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "shoot-platform-critical"}, "value": 999000000, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": "Add-ons that the cluster''s workloads depend on."}', 001-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "shoot-workload-critical"}, "value": 1000000, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": "Workloads that must outlast ordinary ones."}', 002-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "acme-batch"}, "value": 100, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": ""}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-edits-49e001bb
    namespace: shoot--dev--landscape-default
    uid: 1595aeb7-f71a-49c6-a15a-96a882411178
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-validatingadmissionpolicy.json: '{"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicy", "metadata": {"name": "gardener-extension-autoscaler-priority-hand-edits"}, "spec": {"failurePolicy": "Ignore", "matchConstraints": {"resourceRules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["configmaps"]}, {"apiGroups": ["scheduling.k8s.io"], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["priorityclasses"]}, {"apiGroups": ["admissionregistration.k8s.io"], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["mutatingwebhookconfigurations"]}, {"apiGroups": ["apps"], "apiVersions": ["v1"], "operations": ["UPDATE", "DELETE"], "resources": ["deployments", "deployments/scale"]}], "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "kube-system"}}}, "matchConditions": [{"name": "planned", "expression": "(request.?subResource.orValue('''') == ''scale'' ? ''Deployment'' : request.kind.kind) + ''/'' + oldObject.metadata.name in [\"ConfigMap/autoscaler-priority-status\",\"ConfigMap/cluster-autoscaler-priority-expander\",\"PriorityClass/acme-batch\",\"PriorityClass/shoot-platform-critical\",\"PriorityClass/shoot-workload-critical\",\"MutatingWebhookConfiguration/gardener-extension-autoscaler-priority-shoot\"]"}, {"name": "delivered", "expression": "request.?subResource.orValue('''') == ''scale'' || oldObject.metadata.?annotations[?\"resources.gardener.cloud/origin\"].orValue('''').contains(\"/extension-autoscaler-priority-\")"}, {"name": "not-being-deleted", "expression": "!has(oldObject.metadata.deletionTimestamp)"}, {"name": "by-hand", "expression": "![\"system:serviceaccount:kube-system:\",\"gardener.cloud:system:\"].exists(prefix, request.userInfo.username.startsWith(prefix))"}], "validations": [{"expression": "false", "message": "this object is kept by the autoscaler-priority extension, and changes made here are undone; edit the extension''s section in the Shoot''s spec.extensions instead", "reason": "Forbidden"}]}}', 001-validatingadmissionpolicybinding.json: '{"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicyBinding", "metadata": {"name": "gardener-extension-autoscaler-priority-hand-edits"}, "spec": {"policyName": "gardener-extension-autoscaler-priority-hand-edits", "validationActions": ["Warn"]}}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-ranking-d86f1974
    namespace: shoot--dev--landscape-default
    uid: 2dd41004-dcd7-4176-9a2e-907df8b1e1de
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-configmap.json: '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "cluster-autoscaler-priority-expander", "namespace": "kube-system", "annotations": {"resources.gardener.cloud/keep-object": "false"}}, "data": {"priorities": "2:\n- ''^shoot--dev--landscape-default-compute-z1$''\n1:\n- ''^shoot--dev--landscape-default-general-z1$''\n0:\n- ''.*''\n"}}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-status-373c52a8
    namespace: shoot--dev--landscape-default
    uid: 53635b40-9ba6-4da0-99e6-9aff9f606fbf
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-configmap.json: '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "autoscaler-priority-status", "namespace": "kube-system"}, "data": {"status": "{\n \"apiVersion\": \"autoscaler-priority.extensions.gardener.cloud/v1alpha1\",\n \"kind\": \"PriorityStatus\",\n \"applied\": true,\n \"checksum\": \"29f3d43eeebf567d\",\n \"pools\": [\n  {\n   \"name\": \"compute\",\n   \"priority\": 2,\n   \"nodeGroups\": [\n    \"shoot--dev--landscape-default-compute-z1\"\n   ],\n   \"reason\": \"cheapestFirst\",\n   \"maximum\": 9,\n   \"unitPrice\": \"0.0425\",\n   \"pricePer\": \"cpu\",\n   \"priceOrigin\": \"operator\"\n  },\n  {\n   \"name\": \"general\",\n   \"priority\": 1,\n   \"nodeGroups\": [\n    \"shoot--dev--landscape-default-general-z1\"\n   ],\n   \"reason\": \"cheapestFirst\",\n   \"maximum\": 9,\n   \"unitPrice\": \"0.05\",\n   \"pricePer\": \"cpu\",\n   \"priceOrigin\": \"operator\"\n  }\n ],\n \"correctedPools\": [],\n \"priorityClasses\": [\n  {\n   \"name\": \"shoot-platform-critical\",\n   \"value\": 999000000\n  },\n  {\n   \"name\": \"shoot-workload-critical\",\n   \"value\": 1000000\n  },\n  {\n   \"name\": \"acme-batch\",\n   \"value\": 100\n  }\n ],\n \"workloadRules\": 1,\n \"findings\": [\n  {\n   \"severity\": \"warning\",\n   \"code\": \"NoControlPlaneNodes\",\n   \"path\": \"defaultConfig.workloads[0].tolerateControlPlane\",\n   \"message\": \"only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field\"\n  }\n ],\n \"demotions\": [],\n \"fromDefault\": true\n}", "priorities": "2:\n- ''^shoot--dev--landscape-default-compute-z1$''\n1:\n- ''^shoot--dev--landscape-default-general-z1$''\n0:\n- ''.*''\n"}}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-workloads-da992593
    namespace: shoot--dev--landscape-default
    uid: c463b604-5939-4f76-a6b8-21e569156f22
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-mutatingwebhookconfiguration.json: '{"apiVersion": "admissionregistration.k8s.io/v1", "kind": "MutatingWebhookConfiguration", "metadata": {"name": "gardener-extension-autoscaler-priority-shoot"}, "webhooks": [{"name": "rule-0.autoscaler-priority.extensions.gardener.cloud", "admissionReviewVersions": ["v1"], "clientConfig": {"url": "https://127.0.0.1:13268/pods/v1/class=shoot-platform-critical/spread/control-plane", "caBundle": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="}, "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}], "namespaceSelector": {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "In", "values": ["upgrade-platform"]}]}, "objectSelector": {}, "failurePolicy": "Ignore", "timeoutSeconds": 3, "sideEffects": "None", "matchPolicy": "Exact", "reinvocationPolicy": "Never"}, {"name": "rule-0-cpu.autoscaler-priority.extensions.gardener.cloud", "admissionReviewVersions": ["v1"], "clientConfig": {"url": "https://127.0.0.1:13268/pods/v1/cpu=50m", "caBundle": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwRENDQVV1Z0F3SUJBZ0lVT3NmdUtXek1ndzh3Uk1uOVM3QUVuN1N1RHZNd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZV1ExT1dGalpUY3dOelpqTkRZMVkyRm1aV00yTXpobU5EYzBOV1pqWVRZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXRmtOVGxoWTJVM01EYzJZelEyTldOaFptVmpOak00WmpRM05EVm1ZMkUyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUJwU3VyaGZzSHBwdGMzWC9MUDdkVTFXWFE1cTNnSlhoU1BnU0xyWi8xTFhqTUJRSApZSWpWc1FtcjdrUjVhU1NLQmZSaWpUWXFSTmxXYlByYjhKNFhqS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGQTdpYTBQOHcvMUpCZlk5Z3Y4SHVLNDUKM050Zk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lBaWRJQ0lMNndtalFrNk5WMmxtaG9Sa2EvelR4YXdlVFlJQQp5R1pHNk1JVkFpQUNoUUhoRmUzZUFrYkh2WmJ6S1pXNnU4R2xoV0YwMVF4QUdNT2NQNERaWmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="}, "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}], "namespaceSelector": {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "In", "values": ["upgrade-platform"]}]}, "objectSelector": {}, "failurePolicy": "Ignore", "timeoutSeconds": 3, "sideEffects": "None", "matchPolicy": "Exact", "reinvocationPolicy": "IfNeeded"}]}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-shoot-core-cluster-autoscaler-05955bfa
    namespace: shoot--dev--landscape-default
    uid: 40c9dec5-520f-4d3f-9a88-1d90506cedb5
    managedFields:
    - manager: gardener-extension-autoscaler-priority
      operation: Apply
      apiVersion: v1
      time: '2026-12-30T05:05:20Z'
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:0.json: {}
  type: Opaque
  stringData: {0.json: '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"namespace": "kube-system", "name": "stand-in-for-autoscaler-rbac"}}'}
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/base: 1c5a533d, autoscaler-priority.extensions.gardener.cloud/classes: shoot-platform-critical=999000000/PreemptLowerPriority shoot-workload-critical=1000000/PreemptLowerPriority acme-batch=100/PreemptLowerPriority, autoscaler-priority.extensions.gardener.cloud/passed: 'false', reference.resources.gardener.cloud/secret-eec77fd1: managedresource-extension-autoscaler-priority-classes-fa034c2d}
    finalizers: [resources.gardener.cloud/gardener-resource-manager]
    generation: 1
    labels: {origin: gardener-extension-autoscaler-priority}
    managedFields:
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:autoscaler-priority.extensions.gardener.cloud/base: {}
            f:autoscaler-priority.extensions.gardener.cloud/classes: {}
            f:autoscaler-priority.extensions.gardener.cloud/passed: {}
            f:reference.resources.gardener.cloud/secret-eec77fd1: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:05:18Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:05:18Z'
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
      time: '2026-12-30T05:05:19Z'
    name: extension-autoscaler-priority-classes
    namespace: shoot--dev--landscape-default
    uid: 0a3d9afe-04b3-455d-b0ac-1c0d83eeaf60
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-classes-fa034c2d}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:05:19Z', lastUpdateTime: '2026-12-30T05:05:19Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:05:19Z', lastUpdateTime: '2026-12-30T05:05:19Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:05:19Z', lastUpdateTime: '2026-12-30T05:05:19Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 1
    resources:
    - apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: acme-batch
    - apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: shoot-platform-critical
    - apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: shoot-workload-critical
    secretsDataChecksum: 493efad682ce60360422fd7aa5efc0bcfc3274e88fcfd1079ad8da6c289a710e
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/advisory: 'true', autoscaler-priority.extensions.gardener.cloud/objects: admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy//gardener-extension-autoscaler-priority-hand-edits admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding//gardener-extension-autoscaler-priority-hand-edits, autoscaler-priority.extensions.gardener.cloud/passed: 'false', reference.resources.gardener.cloud/secret-2f692e66: managedresource-extension-autoscaler-priority-edits-49e001bb}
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
            f:reference.resources.gardener.cloud/secret-2f692e66: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:05:18Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:05:18Z'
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
      time: '2026-12-30T05:05:19Z'
    name: extension-autoscaler-priority-edits
    namespace: shoot--dev--landscape-default
    uid: 9c75e063-4a9b-4c1a-a9ac-cfe0ec9e5fbf
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-edits-49e001bb}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:05:19Z', lastUpdateTime: '2026-12-30T05:05:19Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:05:19Z', lastUpdateTime: '2026-12-30T05:05:19Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:05:19Z', lastUpdateTime: '2026-12-30T05:05:19Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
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
    secretsDataChecksum: d201e7ecaf21cc96516136ea1a62f9da02a2978b310198cae896aaa925100d5a
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/guard: 'off', autoscaler-priority.extensions.gardener.cloud/objects: v1/ConfigMap/kube-system/cluster-autoscaler-priority-expander, autoscaler-priority.extensions.gardener.cloud/passed: 'false', reference.resources.gardener.cloud/secret-57146e72: managedresource-extension-autoscaler-priority-ranking-d86f1974}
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
            f:reference.resources.gardener.cloud/secret-57146e72: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:05:18Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:05:18Z'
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
      time: '2026-12-30T05:05:19Z'
    name: extension-autoscaler-priority-ranking
    namespace: shoot--dev--landscape-default
    uid: 815874a3-2413-4c62-807c-cb60e5ad6003
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-ranking-d86f1974}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:05:19Z', lastUpdateTime: '2026-12-30T05:05:19Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:05:19Z', lastUpdateTime: '2026-12-30T05:05:19Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:05:19Z', lastUpdateTime: '2026-12-30T05:05:19Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 1
    resources:
    - annotations: {resources.gardener.cloud/keep-object: 'false'}
      apiVersion: v1
      kind: ConfigMap
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: cluster-autoscaler-priority-expander
      namespace: kube-system
    secretsDataChecksum: 5ca09f943a02bd2955460c316aa930fd92e0f0112de531e26c54db06b0a6692f
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/advisory: 'true', autoscaler-priority.extensions.gardener.cloud/objects: v1/ConfigMap/kube-system/autoscaler-priority-status, autoscaler-priority.extensions.gardener.cloud/passed: 'false', reference.resources.gardener.cloud/secret-860c3ef2: managedresource-extension-autoscaler-priority-status-373c52a8}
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
            f:reference.resources.gardener.cloud/secret-860c3ef2: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-30T05:05:18Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:05:18Z'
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
      time: '2026-12-30T05:05:19Z'
    name: extension-autoscaler-priority-status
    namespace: shoot--dev--landscape-default
    uid: 57531c8d-0b9d-455a-b951-9d126d48a812
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-status-373c52a8}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:05:19Z', lastUpdateTime: '2026-12-30T05:05:19Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:05:19Z', lastUpdateTime: '2026-12-30T05:05:19Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:05:19Z', lastUpdateTime: '2026-12-30T05:05:19Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 1
    resources:
    - apiVersion: v1
      kind: ConfigMap
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: autoscaler-priority-status
      namespace: kube-system
    secretsDataChecksum: a617192301e7150001a0d0678bd81513e90f6ebd31e6904a60af0a759f3c71f2
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/objects: admissionregistration.k8s.io/v1/MutatingWebhookConfiguration//gardener-extension-autoscaler-priority-shoot, autoscaler-priority.extensions.gardener.cloud/passed: 'false', reference.resources.gardener.cloud/secret-9b4e528b: managedresource-extension-autoscaler-priority-workloads-da992593}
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
      time: '2026-12-30T05:05:19Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:05:19Z'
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
      time: '2026-12-30T05:05:20Z'
    name: extension-autoscaler-priority-workloads
    namespace: shoot--dev--landscape-default
    uid: f02bf19c-cc8b-466c-8d5f-d8d08c460954
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-workloads-da992593}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:05:20Z', lastUpdateTime: '2026-12-30T05:05:20Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:05:20Z', lastUpdateTime: '2026-12-30T05:05:20Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:05:20Z', lastUpdateTime: '2026-12-30T05:05:20Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 1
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
      time: '2026-12-30T05:05:20Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-30T05:05:20Z'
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
      time: '2026-12-30T05:05:20Z'
    name: shoot-core-cluster-autoscaler
    namespace: shoot--dev--landscape-default
    uid: ee562000-9c42-458c-bc8f-501c30191973
  spec:
    secretRefs:
    - {name: managedresource-shoot-core-cluster-autoscaler-05955bfa}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-30T05:05:20Z', lastUpdateTime: '2026-12-30T05:05:20Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-30T05:05:20Z', lastUpdateTime: '2026-12-30T05:05:20Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-30T05:05:20Z', lastUpdateTime: '2026-12-30T05:05:20Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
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
    labels: {worker.gardener.cloud/pool: compute}
    name: shoot--dev--landscape-default-compute-z1
    namespace: shoot--dev--landscape-default
    uid: adf6d612-19be-4e64-9377-2e29d0f8972a
  spec:
    template: {}
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: MachineDeployment
  metadata:
    generation: 1
    labels: {worker.gardener.cloud/pool: general}
    name: shoot--dev--landscape-default-general-z1
    namespace: shoot--dev--landscape-default
    uid: dea5a375-19c6-4ebf-a4a3-308144f87e76
  spec:
    template: {}
- apiVersion: extensions.gardener.cloud/v1alpha1
  kind: Extension
  metadata:
    annotations: {gardener.cloud/timestamp: '2026-12-30T05:05:18.011739123Z'}
    finalizers: [extensions.gardener.cloud/autoscaler-priority]
    generation: 1
    name: autoscaler-priority
    namespace: shoot--dev--landscape-default
    uid: fc85fa6d-f781-487b-8c4b-50c4ec2242bb
  spec: {type: autoscaler-priority}
  status:
    lastOperation: {description: 'Applied order of growth compute (2) > general (1); PriorityClasses shoot-platform-critical, shoot-workload-critical, acme-batch; workload rules: 1', lastUpdateTime: '2026-12-30T05:05:20Z', progress: 100, state: Succeeded, type: Create}
    observedGeneration: 1
    providerStatus:
      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
      applied: true
      checksum: 29f3d43eeebf567d
      correctedPools: []
      demotions: []
      findings:
      - {code: NoControlPlaneNodes, message: 'only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field', path: 'defaultConfig.workloads[0].tolerateControlPlane', severity: warning}
      fromDefault: true
      kind: PriorityStatus
      pools:
      - name: compute
        nodeGroups: [shoot--dev--landscape-default-compute-z1]
        priceOrigin: operator
        pricePer: cpu
        priority: 2
        reason: cheapestFirst
        unitPrice: '0.0425'
      - name: general
        nodeGroups: [shoot--dev--landscape-default-general-z1]
        priceOrigin: operator
        pricePer: cpu
        priority: 1
        reason: cheapestFirst
        unitPrice: '0.05'
      priorityClasses:
      - {name: shoot-platform-critical, value: 999000000}
      - {name: shoot-workload-critical, value: 1000000}
      - {name: acme-batch, value: 100}
      workloadRules: 1
    state:
      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
      basis:
        defaultJson: '{"cheapestFirst":{"per":"cpu"},"priorityClasses":[{"name":"acme-batch","value":100}],"workloads":[{"namespaces":["upgrade-platform"],"priorityClassName":"shoot-platform-critical","cpuRequest":"50m","spread":true,"tolerateControlPlane":true}]}'
        machineTypes:
        - {architecture: amd64, cpu: '4', memory: '8589934592', name: c6i.xlarge}
        - {architecture: amd64, cpu: '4', memory: '17179869184', name: m6i.xlarge}
        prices: {c6i.xlarge: '0.17', m6i.xlarge: '0.2'}
        request: fc85fa6d-f781-487b-8c4b-50c4ec2242bb/1/2026-12-30T05:05:18.011739123Z
        shootJson: '{"metadata":{"name":"landscape-default","namespace":"garden-dev","uid":"f05961be-2be4-4b05-98be-ab6a753568d7","annotations":{"autoscaler-priority.extensions.gardener.cloud/manages-expander":"true"}},"spec":{"provider":{"type":"aws","workers":[{"name":"general","machine":{"type":"m6i.xlarge"},"maximum":9,"zones":["a"]},{"name":"compute","machine":{"type":"c6i.xlarge"},"maximum":9,"zones":["a"]}]},"region":"eu-west-1","kubernetes":{"version":"1.34.3","clusterAutoscaler":{"expander":"priority,least-waste"}},"extensions":[{"type":"autoscaler-priority"}],"cloudProfile":{"name":"aws"}},"status":{"technicalID":"shoot--dev--landscape-default"}}'
      holder: fc85fa6d-f781-487b-8c4b-50c4ec2242bb
      inventory:
        classes: {classes: shoot-platform-critical=999000000/PreemptLowerPriority shoot-workload-critical=1000000/PreemptLowerPriority acme-batch=100/PreemptLowerPriority, objects: scheduling.k8s.io/v1/PriorityClass//acme-batch scheduling.k8s.io/v1/PriorityClass//shoot-platform-critical scheduling.k8s.io/v1/PriorityClass//shoot-workload-critical, settled-classes: acme-batch=100/PreemptLowerPriority shoot-platform-critical=999000000/PreemptLowerPriority shoot-workload-critical=1000000/PreemptLowerPriority}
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
    name: acme-batch
    uid: 39b6ae5a-46ec-4f86-aca8-5f9dda46ab99
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--landscape-default/extension-autoscaler-priority-classes}
  value: 100
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: shoot-platform-critical
    uid: 00a612af-c49c-4256-9351-80219df46b70
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--landscape-default/extension-autoscaler-priority-classes}
  value: 999000000
  description: Add-ons that the cluster's workloads depend on.
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: shoot-workload-critical
    uid: cd14789f-dc48-4fe1-b5a5-92389bd99630
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--landscape-default/extension-autoscaler-priority-classes}
  value: 1000000
  description: Workloads that must outlast ordinary ones.
  preemptionPolicy: PreemptLowerPriority
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: autoscaler-priority-status
    namespace: kube-system
    uid: 63a76e24-7ff3-465b-99d0-931500e14f13
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--landscape-default/extension-autoscaler-priority-status}
  data: {priorities: '2:

      - ''^shoot--dev--landscape-default-compute-z1$''

      1:

      - ''^shoot--dev--landscape-default-general-z1$''

      0:

      - ''.*''

      ', status: "{\n \"apiVersion\": \"autoscaler-priority.extensions.gardener.cloud/v1alpha1\",\n \"kind\": \"PriorityStatus\",\n \"applied\": true,\n \"checksum\": \"29f3d43eeebf567d\",\n \"pools\": [\n  {\n   \"name\": \"compute\",\n   \"priority\": 2,\n   \"nodeGroups\": [\n    \"shoot--dev--landscape-default-compute-z1\"\n   ],\n   \"reason\": \"cheapestFirst\",\n   \"maximum\": 9,\n   \"unitPrice\": \"0.0425\",\n   \"pricePer\": \"cpu\",\n   \"priceOrigin\": \"operator\"\n  },\n  {\n   \"name\": \"general\",\n   \"priority\": 1,\n   \"nodeGroups\": [\n    \"shoot--dev--landscape-default-general-z1\"\n   ],\n   \"reason\": \"cheapestFirst\",\n   \"maximum\": 9,\n   \"unitPrice\": \"0.05\",\n   \"pricePer\": \"cpu\",\n   \"priceOrigin\": \"operator\"\n  }\n ],\n \"correctedPools\": [],\n \"priorityClasses\": [\n  {\n   \"name\": \"shoot-platform-critical\",\n   \"value\": 999000000\n  },\n  {\n   \"name\": \"shoot-workload-critical\",\n   \"value\": 1000000\n  },\n  {\n   \"name\": \"acme-batch\",\n   \"value\": 100\n  }\n ],\n \"workloadRules\": 1,\n \"findings\": [\n  {\n   \"severity\": \"warning\",\n   \"code\": \"NoControlPlaneNodes\",\n   \"path\": \"defaultConfig.workloads[0].tolerateControlPlane\",\n   \"message\": \"only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field\"\n  }\n ],\n \"demotions\": [],\n \"fromDefault\": true\n}"}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: cluster-autoscaler-priority-expander
    namespace: kube-system
    uid: c6e151af-2ca4-49c4-a413-2f5d0ce6d55c
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/keep-object: 'false', resources.gardener.cloud/origin: shoot--dev--landscape-default/extension-autoscaler-priority-ranking}
  data: {priorities: '2:

      - ''^shoot--dev--landscape-default-compute-z1$''

      1:

      - ''^shoot--dev--landscape-default-general-z1$''

      0:

      - ''.*''

      '}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: stand-in-for-autoscaler-rbac
    namespace: kube-system
    uid: d0cbe928-e07a-41d7-91ae-07896db35e09
    labels: {resources.gardener.cloud/managed-by: gardener}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--landscape-default/shoot-core-cluster-autoscaler}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    name: gardener-extension-autoscaler-priority-shoot
    uid: c9b9c5a1-4150-4e62-8614-8fc02a12d433
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--landscape-default/extension-autoscaler-priority-workloads}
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
    uid: 292f3b90-a6ac-4516-83a9-803224ab2b5d
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--landscape-default/extension-autoscaler-priority-edits}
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
    - {name: planned, expression: '(request.?subResource.orValue('''') == ''scale'' ? ''Deployment'' : request.kind.kind) + ''/'' + oldObject.metadata.name in ["ConfigMap/autoscaler-priority-status","ConfigMap/cluster-autoscaler-priority-expander","PriorityClass/acme-batch","PriorityClass/shoot-platform-critical","PriorityClass/shoot-workload-critical","MutatingWebhookConfiguration/gardener-extension-autoscaler-priority-shoot"]'}
    - {name: delivered, expression: 'request.?subResource.orValue('''') == ''scale'' || oldObject.metadata.?annotations[?"resources.gardener.cloud/origin"].orValue('''').contains("/extension-autoscaler-priority-")'}
    - {name: not-being-deleted, expression: '!has(oldObject.metadata.deletionTimestamp)'}
    - {name: by-hand, expression: '!["system:serviceaccount:kube-system:","gardener.cloud:system:"].exists(prefix, request.userInfo.username.startsWith(prefix))'}
  status: {}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: gardener-extension-autoscaler-priority-hand-edits
    uid: 1798cd25-0536-4335-a6cf-43263e78fc7f
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--landscape-default/extension-autoscaler-priority-edits}
  spec:
    policyName: gardener-extension-autoscaler-priority-hand-edits
    validationActions: [Warn]
courses:
  /apis/scheduling.k8s.io/v1/priorityclasses/acme-batch:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--landscape-default/extension-autoscaler-priority-classes}
    value: 100
    preemptionPolicy: PreemptLowerPriority
  /apis/scheduling.k8s.io/v1/priorityclasses/shoot-platform-critical:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--landscape-default/extension-autoscaler-priority-classes}
    value: 999000000
    description: Add-ons that the cluster's workloads depend on.
    preemptionPolicy: PreemptLowerPriority
  /apis/scheduling.k8s.io/v1/priorityclasses/shoot-workload-critical:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--landscape-default/extension-autoscaler-priority-classes}
    value: 1000000
    description: Workloads that must outlast ordinary ones.
    preemptionPolicy: PreemptLowerPriority
  /apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations/gardener-extension-autoscaler-priority-shoot:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--landscape-default/extension-autoscaler-priority-workloads}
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
  /api/v1/namespaces/kube-system/configmaps/autoscaler-priority-status:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--landscape-default/extension-autoscaler-priority-status}
    data: {priorities: '2:

        - ''^shoot--dev--landscape-default-compute-z1$''

        1:

        - ''^shoot--dev--landscape-default-general-z1$''

        0:

        - ''.*''

        ', status: "{\n \"apiVersion\": \"autoscaler-priority.extensions.gardener.cloud/v1alpha1\",\n \"kind\": \"PriorityStatus\",\n \"applied\": true,\n \"checksum\": \"29f3d43eeebf567d\",\n \"pools\": [\n  {\n   \"name\": \"compute\",\n   \"priority\": 2,\n   \"nodeGroups\": [\n    \"shoot--dev--landscape-default-compute-z1\"\n   ],\n   \"reason\": \"cheapestFirst\",\n   \"maximum\": 9,\n   \"unitPrice\": \"0.0425\",\n   \"pricePer\": \"cpu\",\n   \"priceOrigin\": \"operator\"\n  },\n  {\n   \"name\": \"general\",\n   \"priority\": 1,\n   \"nodeGroups\": [\n    \"shoot--dev--landscape-default-general-z1\"\n   ],\n   \"reason\": \"cheapestFirst\",\n   \"maximum\": 9,\n   \"unitPrice\": \"0.05\",\n   \"pricePer\": \"cpu\",\n   \"priceOrigin\": \"operator\"\n  }\n ],\n \"correctedPools\": [],\n \"priorityClasses\": [\n  {\n   \"name\": \"shoot-platform-critical\",\n   \"value\": 999000000\n  },\n  {\n   \"name\": \"shoot-workload-critical\",\n   \"value\": 1000000\n  },\n  {\n   \"name\": \"acme-batch\",\n   \"value\": 100\n  }\n ],\n \"workloadRules\": 1,\n \"findings\": [\n  {\n   \"severity\": \"warning\",\n   \"code\": \"NoControlPlaneNodes\",\n   \"path\": \"defaultConfig.workloads[0].tolerateControlPlane\",\n   \"message\": \"only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field\"\n  }\n ],\n \"demotions\": [],\n \"fromDefault\": true\n}"}
  /api/v1/namespaces/kube-system/configmaps/cluster-autoscaler-priority-expander:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/keep-object: 'false', resources.gardener.cloud/origin: shoot--dev--landscape-default/extension-autoscaler-priority-ranking}
    data: {priorities: '2:

        - ''^shoot--dev--landscape-default-compute-z1$''

        1:

        - ''^shoot--dev--landscape-default-general-z1$''

        0:

        - ''.*''

        '}
  /apis/admissionregistration.k8s.io/v1/validatingadmissionpolicybindings/gardener-extension-autoscaler-priority-hand-edits:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--landscape-default/extension-autoscaler-priority-edits}
    spec:
      policyName: gardener-extension-autoscaler-priority-hand-edits
      validationActions: [Warn]
  /apis/admissionregistration.k8s.io/v1/validatingadmissionpolicies/gardener-extension-autoscaler-priority-hand-edits:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--landscape-default/extension-autoscaler-priority-edits}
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
      - {name: planned, expression: '(request.?subResource.orValue('''') == ''scale'' ? ''Deployment'' : request.kind.kind) + ''/'' + oldObject.metadata.name in ["ConfigMap/autoscaler-priority-status","ConfigMap/cluster-autoscaler-priority-expander","PriorityClass/acme-batch","PriorityClass/shoot-platform-critical","PriorityClass/shoot-workload-critical","MutatingWebhookConfiguration/gardener-extension-autoscaler-priority-shoot"]'}
      - {name: delivered, expression: 'request.?subResource.orValue('''') == ''scale'' || oldObject.metadata.?annotations[?"resources.gardener.cloud/origin"].orValue('''').contains("/extension-autoscaler-priority-")'}
      - {name: not-being-deleted, expression: '!has(oldObject.metadata.deletionTimestamp)'}
      - {name: by-hand, expression: '!["system:serviceaccount:kube-system:","gardener.cloud:system:"].exists(prefix, request.userInfo.username.startsWith(prefix))'}
providerStatus:
  apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
  applied: true
  checksum: 29f3d43eeebf567d
  correctedPools: []
  demotions: []
  findings:
  - {code: NoControlPlaneNodes, message: 'only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field', path: 'defaultConfig.workloads[0].tolerateControlPlane', severity: warning}
  fromDefault: true
  kind: PriorityStatus
  pools:
  - name: compute
    nodeGroups: [shoot--dev--landscape-default-compute-z1]
    priceOrigin: operator
    pricePer: cpu
    priority: 2
    reason: cheapestFirst
    unitPrice: '0.0425'
  - name: general
    nodeGroups: [shoot--dev--landscape-default-general-z1]
    priceOrigin: operator
    pricePer: cpu
    priority: 1
    reason: cheapestFirst
    unitPrice: '0.05'
  priorityClasses:
  - {name: shoot-platform-critical, value: 999000000}
  - {name: shoot-workload-critical, value: 1000000}
  - {name: acme-batch, value: 100}
  workloadRules: 1
left: {}

# Written by hack/capture_release.py. Any key in here is a throw-away one.
url: https://127.0.0.1:28828
garden:
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    generation: 2
    labels: {extensions.extensions.gardener.cloud/autoscaler-priority: 'true', name.seed.gardener.cloud/sandbox: 'true'}
    name: rule-withdrawn
    namespace: garden-dev
    uid: 9febec15-a3bd-4073-bc26-6569b76f32d8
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
      time: '2026-12-26T10:12:03Z'
    name: shoot--dev--rule-withdrawn
    uid: 8e6bf36c-8e61-404c-a2ed-8bcc95e6b3ce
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
        creationTimestamp: '2026-12-26T10:12:01Z'
        generation: 2
        labels: {extensions.extensions.gardener.cloud/autoscaler-priority: 'true', name.seed.gardener.cloud/sandbox: 'true'}
        name: rule-withdrawn
        namespace: garden-dev
        resourceVersion: '817'
        uid: 9febec15-a3bd-4073-bc26-6569b76f32d8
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
        lastOperation: {lastUpdateTime: '2026-12-26T10:12:03Z', state: Processing, type: Reconcile}
        observedGeneration: 2
        technicalID: shoot--dev--rule-withdrawn
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-classes-e9a9d617
    namespace: shoot--dev--rule-withdrawn
    uid: 8878458b-5678-40c1-8453-16017a512286
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "shoot-platform-critical", "annotations": {"resources.gardener.cloud/delete-on-invalid-update": "true"}}, "value": 999000000, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": "Add-ons that the cluster''s workloads depend on."}', 001-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "shoot-workload-critical", "annotations": {"resources.gardener.cloud/delete-on-invalid-update": "true"}}, "value": 1000000, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": "Workloads that must outlast ordinary ones."}', 002-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "batch", "annotations": {"resources.gardener.cloud/delete-on-invalid-update": "true"}}, "value": 100, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": ""}', 003-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "base", "annotations": {"resources.gardener.cloud/delete-on-invalid-update": "true"}}, "value": 5, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": true, "description": ""}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-ranking-5f92ab18
    namespace: shoot--dev--rule-withdrawn
    uid: 4ab1be7e-8b12-4c61-b912-5d1abadafdd9
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-configmap.json: '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "cluster-autoscaler-priority-expander", "namespace": "kube-system", "annotations": {"resources.gardener.cloud/keep-object": "false"}}, "data": {"priorities": "10:\n- ''^shoot--dev--rule-withdrawn-spot-z1$''\n1:\n- ''^shoot--dev--rule-withdrawn-cpu-z1$''\n0:\n- ''.*''\n"}}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-workloads-4bc9f73a
    namespace: shoot--dev--rule-withdrawn
    uid: 07711cbc-61ce-453b-b142-f66b772c7ca5
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-mutatingwebhookconfiguration.json: '{"apiVersion": "admissionregistration.k8s.io/v1", "kind": "MutatingWebhookConfiguration", "metadata": {"name": "gardener-extension-autoscaler-priority-shoot"}, "webhooks": [{"name": "rule-0.autoscaler-priority.extensions.gardener.cloud", "admissionReviewVersions": ["v1"], "clientConfig": {"url": "https://127.0.0.1:28828/pods/v1/class=shoot-platform-critical/spread/control-plane", "caBundle": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwVENDQVV1Z0F3SUJBZ0lVUGxyN2l6ck1lcit0RWY3YXFkRlpEYWhZai93d0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZemxtWkdNek9XTTJNMk16TkRJeVpHSmhNV001TTJRM05EZGxaV00zWmpZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXTTVabVJqTXpsak5qTmpNelF5TW1SaVlURmpPVE5rTnpRM1pXVmpOMlkyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRTZYemtPc3VGSHlDbktYWjBrVXFNZWhzTTY3TkJ1bDdEcWxGL2JyaXQ0TWdzbDJnKwpDRnpVZ1N4eEdNTEM1TGN6ZFM1M0ZwaHdGR2g0RW5iYUNyV2lNcU5GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGTTJaemRBVWFCdlBLczZhbXgyRDZUWnYKTFEzek1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lGL3NHcjkyZlVjU3VYcno1Qlh1VUtnY3BNQzRuOUpxVkppdQpmOG1FSXZScUFpRUFtVjV5Q3haMFpwL2pwendXK08xbk9taXdpd0ZXNjV2L0xrTmZDSDZoblN3PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="}, "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}], "namespaceSelector": {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "In", "values": ["upgrade-platform"]}]}, "objectSelector": {}, "failurePolicy": "Ignore", "timeoutSeconds": 3, "sideEffects": "None", "matchPolicy": "Exact", "reinvocationPolicy": "Never"}, {"name": "rule-0-cpu.autoscaler-priority.extensions.gardener.cloud", "admissionReviewVersions": ["v1"], "clientConfig": {"url": "https://127.0.0.1:28828/pods/v1/cpu=50m", "caBundle": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwVENDQVV1Z0F3SUJBZ0lVUGxyN2l6ck1lcit0RWY3YXFkRlpEYWhZai93d0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZemxtWkdNek9XTTJNMk16TkRJeVpHSmhNV001TTJRM05EZGxaV00zWmpZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXTTVabVJqTXpsak5qTmpNelF5TW1SaVlURmpPVE5rTnpRM1pXVmpOMlkyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRTZYemtPc3VGSHlDbktYWjBrVXFNZWhzTTY3TkJ1bDdEcWxGL2JyaXQ0TWdzbDJnKwpDRnpVZ1N4eEdNTEM1TGN6ZFM1M0ZwaHdGR2g0RW5iYUNyV2lNcU5GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGTTJaemRBVWFCdlBLczZhbXgyRDZUWnYKTFEzek1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lGL3NHcjkyZlVjU3VYcno1Qlh1VUtnY3BNQzRuOUpxVkppdQpmOG1FSXZScUFpRUFtVjV5Q3haMFpwL2pwendXK08xbk9taXdpd0ZXNjV2L0xrTmZDSDZoblN3PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="}, "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}], "namespaceSelector": {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "In", "values": ["upgrade-platform"]}]}, "objectSelector": {}, "failurePolicy": "Ignore", "timeoutSeconds": 3, "sideEffects": "None", "matchPolicy": "Exact", "reinvocationPolicy": "IfNeeded"}]}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-shoot-core-cluster-autoscaler-05955bfa
    namespace: shoot--dev--rule-withdrawn
    uid: 0bd4cf80-ee9c-4653-9af8-ecf31cbb2bbb
    managedFields:
    - manager: gardener-extension-autoscaler-priority
      operation: Apply
      apiVersion: v1
      time: '2026-12-26T10:12:03Z'
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:0.json: {}
  type: Opaque
  stringData: {0.json: '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"namespace": "kube-system", "name": "stand-in-for-autoscaler-rbac"}}'}
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/classes: shoot-platform-critical=999000000/PreemptLowerPriority shoot-workload-critical=1000000/PreemptLowerPriority batch=100/PreemptLowerPriority base=5/PreemptLowerPriority, autoscaler-priority.extensions.gardener.cloud/global-default: base, autoscaler-priority.extensions.gardener.cloud/settled-classes: base=5/PreemptLowerPriority batch=100/PreemptLowerPriority shoot-platform-critical=999000000/PreemptLowerPriority shoot-workload-critical=1000000/PreemptLowerPriority, reference.resources.gardener.cloud/secret-b18ac828: managedresource-extension-autoscaler-priority-classes-e9a9d617}
    finalizers: [resources.gardener.cloud/gardener-resource-manager]
    generation: 2
    labels: {origin: gardener-extension-autoscaler-priority}
    managedFields:
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:autoscaler-priority.extensions.gardener.cloud/classes: {}
            f:autoscaler-priority.extensions.gardener.cloud/global-default: {}
            f:autoscaler-priority.extensions.gardener.cloud/settled-classes: {}
            f:reference.resources.gardener.cloud/secret-b18ac828: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-26T10:12:02Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-26T10:12:02Z'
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
      time: '2026-12-26T10:12:03Z'
    name: extension-autoscaler-priority-classes
    namespace: shoot--dev--rule-withdrawn
    uid: 1be470bc-9bde-4fc3-88de-f5d75674d44e
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-classes-e9a9d617}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-26T10:12:03Z', lastUpdateTime: '2026-12-26T10:12:03Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-26T10:12:02Z', lastUpdateTime: '2026-12-26T10:12:02Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-26T10:12:02Z', lastUpdateTime: '2026-12-26T10:12:02Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 2
    resources:
    - annotations: {resources.gardener.cloud/delete-on-invalid-update: 'true'}
      apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: base
    - annotations: {resources.gardener.cloud/delete-on-invalid-update: 'true'}
      apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: batch
    - annotations: {resources.gardener.cloud/delete-on-invalid-update: 'true'}
      apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: shoot-platform-critical
    - annotations: {resources.gardener.cloud/delete-on-invalid-update: 'true'}
      apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: shoot-workload-critical
    secretsDataChecksum: a731839ad7b50749b8666c93a205e7c7618de22cb80dd692bb4f2513aede99c7
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {autoscaler-priority.extensions.gardener.cloud/guard: 'off', reference.resources.gardener.cloud/secret-a0d6ff93: managedresource-extension-autoscaler-priority-ranking-5f92ab18}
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
            f:reference.resources.gardener.cloud/secret-a0d6ff93: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-26T10:12:02Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-26T10:12:02Z'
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
      time: '2026-12-26T10:12:02Z'
    name: extension-autoscaler-priority-ranking
    namespace: shoot--dev--rule-withdrawn
    uid: 3e38bf69-953d-4bc9-bc9b-035bc29fb5db
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-ranking-5f92ab18}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-26T10:12:02Z', lastUpdateTime: '2026-12-26T10:12:02Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-26T10:12:02Z', lastUpdateTime: '2026-12-26T10:12:02Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-26T10:12:02Z', lastUpdateTime: '2026-12-26T10:12:02Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 1
    resources:
    - annotations: {resources.gardener.cloud/keep-object: 'false'}
      apiVersion: v1
      kind: ConfigMap
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: cluster-autoscaler-priority-expander
      namespace: kube-system
    secretsDataChecksum: e364eb1bd37da0d0d306009a8406dfc9585ecdb487a3fc67b56881f7ce43bb63
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {reference.resources.gardener.cloud/secret-c698ca86: managedresource-extension-autoscaler-priority-workloads-4bc9f73a}
    finalizers: [resources.gardener.cloud/gardener-resource-manager]
    generation: 2
    labels: {origin: gardener-extension-autoscaler-priority}
    managedFields:
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:reference.resources.gardener.cloud/secret-c698ca86: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-26T10:12:03Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-26T10:12:02Z'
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
      time: '2026-12-26T10:12:03Z'
    name: extension-autoscaler-priority-workloads
    namespace: shoot--dev--rule-withdrawn
    uid: dadb88f6-c94d-4315-bd88-4c974eeb81eb
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-workloads-4bc9f73a}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-26T10:12:03Z', lastUpdateTime: '2026-12-26T10:12:03Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-26T10:12:03Z', lastUpdateTime: '2026-12-26T10:12:03Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-26T10:12:03Z', lastUpdateTime: '2026-12-26T10:12:03Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 1
    resources:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: gardener-extension-autoscaler-priority-shoot
    secretsDataChecksum: c9800586d1334efd26cf790aed832a65160f011d6c3e4ef4ef8a20fd50509a72
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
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
      time: '2026-12-26T10:12:03Z'
    name: shoot-core-cluster-autoscaler
    namespace: shoot--dev--rule-withdrawn
    uid: 47c04e76-9256-457b-bdd6-01b2bbf1504d
  spec:
    secretRefs:
    - {name: managedresource-shoot-core-cluster-autoscaler-05955bfa}
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: MachineDeployment
  metadata:
    generation: 1
    labels: {worker.gardener.cloud/pool: cpu}
    name: shoot--dev--rule-withdrawn-cpu-z1
    namespace: shoot--dev--rule-withdrawn
    uid: 0979d70a-d2a2-4de8-8153-dcc3aafa22db
  spec:
    template: {}
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: MachineDeployment
  metadata:
    generation: 1
    labels: {worker.gardener.cloud/pool: spot}
    name: shoot--dev--rule-withdrawn-spot-z1
    namespace: shoot--dev--rule-withdrawn
    uid: 25304246-464a-48d4-b274-ec21d8d5fb7a
  spec:
    template: {}
- apiVersion: extensions.gardener.cloud/v1alpha1
  kind: Extension
  metadata:
    annotations: {gardener.cloud/timestamp: '2026-12-26T10:12:03.693801123Z'}
    finalizers: [extensions.gardener.cloud/autoscaler-priority]
    generation: 2
    name: autoscaler-priority
    namespace: shoot--dev--rule-withdrawn
    uid: 94f3d297-945d-4d43-8ad2-ea7f84bb8a52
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
    lastOperation: {description: Waiting for the resource manager to apply the objects, lastUpdateTime: '2026-12-26T10:12:03Z', progress: 1, state: Processing, type: Reconcile}
    observedGeneration: 1
    providerStatus:
      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
      applied: true
      checksum: 5b0672427bcae195
      correctedPools: []
      findings:
      - {code: NoControlPlaneNodes, message: 'only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field', path: 'spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane', severity: warning}
      kind: PriorityStatus
      pools:
      - name: spot
        nodeGroups: [shoot--dev--rule-withdrawn-spot-z1]
        priority: 10
        reason: priorities[0]
      - name: cpu
        nodeGroups: [shoot--dev--rule-withdrawn-cpu-z1]
        priority: 1
        reason: priorities[1]
      priorityClasses:
      - {name: shoot-platform-critical, value: 999000000}
      - {name: shoot-workload-critical, value: 1000000}
      - {name: batch, value: 100}
      - {name: base, value: 5}
      workloadRules: 2
shoot:
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: base
    uid: 05e232d4-8f87-40f3-a0f1-bb261cdb6293
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/delete-on-invalid-update: 'true', resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--rule-withdrawn/extension-autoscaler-priority-classes}
  value: 5
  globalDefault: true
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: batch
    uid: 1ac1a55f-f291-4dd3-9aa0-555bac28ed63
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/delete-on-invalid-update: 'true', resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--rule-withdrawn/extension-autoscaler-priority-classes}
  value: 100
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: shoot-platform-critical
    uid: bb28a3fc-765e-4e5a-a1c7-d9b3572d7cac
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/delete-on-invalid-update: 'true', resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--rule-withdrawn/extension-autoscaler-priority-classes}
  value: 999000000
  description: Add-ons that the cluster's workloads depend on.
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: shoot-workload-critical
    uid: a87b9da9-4184-40a0-9e71-02c08e6216fc
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/delete-on-invalid-update: 'true', resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--rule-withdrawn/extension-autoscaler-priority-classes}
  value: 1000000
  description: Workloads that must outlast ordinary ones.
  preemptionPolicy: PreemptLowerPriority
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: cluster-autoscaler-priority-expander
    namespace: kube-system
    uid: 0d52b275-0cee-471f-bbaf-0e983c77dbd5
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/keep-object: 'false', resources.gardener.cloud/origin: shoot--dev--rule-withdrawn/extension-autoscaler-priority-ranking}
  data: {priorities: '10:

      - ''^shoot--dev--rule-withdrawn-spot-z1$''

      1:

      - ''^shoot--dev--rule-withdrawn-cpu-z1$''

      0:

      - ''.*''

      '}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    name: gardener-extension-autoscaler-priority-shoot
    uid: 53e27bbc-1340-4c3c-a795-ae89d930bf76
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--rule-withdrawn/extension-autoscaler-priority-workloads}
  webhooks:
  - name: rule-0.autoscaler-priority.extensions.gardener.cloud
    clientConfig: {url: 'https://127.0.0.1:28828/pods/v1/class=shoot-platform-critical/spread/control-plane', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwVENDQVV1Z0F3SUJBZ0lVUGxyN2l6ck1lcit0RWY3YXFkRlpEYWhZai93d0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZemxtWkdNek9XTTJNMk16TkRJeVpHSmhNV001TTJRM05EZGxaV00zWmpZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXTTVabVJqTXpsak5qTmpNelF5TW1SaVlURmpPVE5rTnpRM1pXVmpOMlkyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRTZYemtPc3VGSHlDbktYWjBrVXFNZWhzTTY3TkJ1bDdEcWxGL2JyaXQ0TWdzbDJnKwpDRnpVZ1N4eEdNTEM1TGN6ZFM1M0ZwaHdGR2g0RW5iYUNyV2lNcU5GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGTTJaemRBVWFCdlBLczZhbXgyRDZUWnYKTFEzek1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lGL3NHcjkyZlVjU3VYcno1Qlh1VUtnY3BNQzRuOUpxVkppdQpmOG1FSXZScUFpRUFtVjV5Q3haMFpwL2pwendXK08xbk9taXdpd0ZXNjV2L0xrTmZDSDZoblN3PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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
    clientConfig: {url: 'https://127.0.0.1:28828/pods/v1/cpu=50m', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwVENDQVV1Z0F3SUJBZ0lVUGxyN2l6ck1lcit0RWY3YXFkRlpEYWhZai93d0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZemxtWkdNek9XTTJNMk16TkRJeVpHSmhNV001TTJRM05EZGxaV00zWmpZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXTTVabVJqTXpsak5qTmpNelF5TW1SaVlURmpPVE5rTnpRM1pXVmpOMlkyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRTZYemtPc3VGSHlDbktYWjBrVXFNZWhzTTY3TkJ1bDdEcWxGL2JyaXQ0TWdzbDJnKwpDRnpVZ1N4eEdNTEM1TGN6ZFM1M0ZwaHdGR2g0RW5iYUNyV2lNcU5GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGTTJaemRBVWFCdlBLczZhbXgyRDZUWnYKTFEzek1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lGL3NHcjkyZlVjU3VYcno1Qlh1VUtnY3BNQzRuOUpxVkppdQpmOG1FSXZScUFpRUFtVjV5Q3haMFpwL2pwendXK08xbk9taXdpd0ZXNjV2L0xrTmZDSDZoblN3PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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
    clientConfig: {url: 'https://127.0.0.1:28828/pods/v1/class=batch', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwVENDQVV1Z0F3SUJBZ0lVUGxyN2l6ck1lcit0RWY3YXFkRlpEYWhZai93d0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZemxtWkdNek9XTTJNMk16TkRJeVpHSmhNV001TTJRM05EZGxaV00zWmpZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXTTVabVJqTXpsak5qTmpNelF5TW1SaVlURmpPVE5rTnpRM1pXVmpOMlkyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRTZYemtPc3VGSHlDbktYWjBrVXFNZWhzTTY3TkJ1bDdEcWxGL2JyaXQ0TWdzbDJnKwpDRnpVZ1N4eEdNTEM1TGN6ZFM1M0ZwaHdGR2g0RW5iYUNyV2lNcU5GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGTTJaemRBVWFCdlBLczZhbXgyRDZUWnYKTFEzek1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lGL3NHcjkyZlVjU3VYcno1Qlh1VUtnY3BNQzRuOUpxVkppdQpmOG1FSXZScUFpRUFtVjV5Q3haMFpwL2pwendXK08xbk9taXdpd0ZXNjV2L0xrTmZDSDZoblN3PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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
courses:
  /apis/scheduling.k8s.io/v1/priorityclasses/base:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--rule-withdrawn/extension-autoscaler-priority-classes}
    value: 5
    globalDefault: true
    preemptionPolicy: PreemptLowerPriority
  /apis/scheduling.k8s.io/v1/priorityclasses/batch:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--rule-withdrawn/extension-autoscaler-priority-classes}
    value: 100
    preemptionPolicy: PreemptLowerPriority
  - null
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--rule-withdrawn/extension-autoscaler-priority-classes}
    value: 200
    preemptionPolicy: PreemptLowerPriority
  /apis/scheduling.k8s.io/v1/priorityclasses/shoot-platform-critical:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--rule-withdrawn/extension-autoscaler-priority-classes}
    value: 999000000
    description: Add-ons that the cluster's workloads depend on.
    preemptionPolicy: PreemptLowerPriority
  /apis/scheduling.k8s.io/v1/priorityclasses/shoot-workload-critical:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--rule-withdrawn/extension-autoscaler-priority-classes}
    value: 1000000
    description: Workloads that must outlast ordinary ones.
    preemptionPolicy: PreemptLowerPriority
  /api/v1/namespaces/kube-system/configmaps/cluster-autoscaler-priority-expander:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/keep-object: 'false', resources.gardener.cloud/origin: shoot--dev--rule-withdrawn/extension-autoscaler-priority-ranking}
    data: {priorities: '10:

        - ''^shoot--dev--rule-withdrawn-spot-z1$''

        1:

        - ''^shoot--dev--rule-withdrawn-cpu-z1$''

        0:

        - ''.*''

        '}
  /apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations/gardener-extension-autoscaler-priority-shoot:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--rule-withdrawn/extension-autoscaler-priority-workloads}
    webhooks:
    - name: rule-0.autoscaler-priority.extensions.gardener.cloud
      clientConfig: {url: 'https://127.0.0.1:28828/pods/v1/class=shoot-platform-critical/spread/control-plane', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwVENDQVV1Z0F3SUJBZ0lVUGxyN2l6ck1lcit0RWY3YXFkRlpEYWhZai93d0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZemxtWkdNek9XTTJNMk16TkRJeVpHSmhNV001TTJRM05EZGxaV00zWmpZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXTTVabVJqTXpsak5qTmpNelF5TW1SaVlURmpPVE5rTnpRM1pXVmpOMlkyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRTZYemtPc3VGSHlDbktYWjBrVXFNZWhzTTY3TkJ1bDdEcWxGL2JyaXQ0TWdzbDJnKwpDRnpVZ1N4eEdNTEM1TGN6ZFM1M0ZwaHdGR2g0RW5iYUNyV2lNcU5GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGTTJaemRBVWFCdlBLczZhbXgyRDZUWnYKTFEzek1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lGL3NHcjkyZlVjU3VYcno1Qlh1VUtnY3BNQzRuOUpxVkppdQpmOG1FSXZScUFpRUFtVjV5Q3haMFpwL2pwendXK08xbk9taXdpd0ZXNjV2L0xrTmZDSDZoblN3PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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
      clientConfig: {url: 'https://127.0.0.1:28828/pods/v1/cpu=50m', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwVENDQVV1Z0F3SUJBZ0lVUGxyN2l6ck1lcit0RWY3YXFkRlpEYWhZai93d0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZemxtWkdNek9XTTJNMk16TkRJeVpHSmhNV001TTJRM05EZGxaV00zWmpZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXTTVabVJqTXpsak5qTmpNelF5TW1SaVlURmpPVE5rTnpRM1pXVmpOMlkyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRTZYemtPc3VGSHlDbktYWjBrVXFNZWhzTTY3TkJ1bDdEcWxGL2JyaXQ0TWdzbDJnKwpDRnpVZ1N4eEdNTEM1TGN6ZFM1M0ZwaHdGR2g0RW5iYUNyV2lNcU5GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGTTJaemRBVWFCdlBLczZhbXgyRDZUWnYKTFEzek1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lGL3NHcjkyZlVjU3VYcno1Qlh1VUtnY3BNQzRuOUpxVkppdQpmOG1FSXZScUFpRUFtVjV5Q3haMFpwL2pwendXK08xbk9taXdpd0ZXNjV2L0xrTmZDSDZoblN3PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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
      clientConfig: {url: 'https://127.0.0.1:28828/pods/v1/class=batch', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwVENDQVV1Z0F3SUJBZ0lVUGxyN2l6ck1lcit0RWY3YXFkRlpEYWhZai93d0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZemxtWkdNek9XTTJNMk16TkRJeVpHSmhNV001TTJRM05EZGxaV00zWmpZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXTTVabVJqTXpsak5qTmpNelF5TW1SaVlURmpPVE5rTnpRM1pXVmpOMlkyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRTZYemtPc3VGSHlDbktYWjBrVXFNZWhzTTY3TkJ1bDdEcWxGL2JyaXQ0TWdzbDJnKwpDRnpVZ1N4eEdNTEM1TGN6ZFM1M0ZwaHdGR2g0RW5iYUNyV2lNcU5GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGTTJaemRBVWFCdlBLczZhbXgyRDZUWnYKTFEzek1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lGL3NHcjkyZlVjU3VYcno1Qlh1VUtnY3BNQzRuOUpxVkppdQpmOG1FSXZScUFpRUFtVjV5Q3haMFpwL2pwendXK08xbk9taXdpd0ZXNjV2L0xrTmZDSDZoblN3PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--rule-withdrawn/extension-autoscaler-priority-workloads}
    webhooks:
    - name: rule-0.autoscaler-priority.extensions.gardener.cloud
      clientConfig: {url: 'https://127.0.0.1:28828/pods/v1/class=shoot-platform-critical/spread/control-plane', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwVENDQVV1Z0F3SUJBZ0lVUGxyN2l6ck1lcit0RWY3YXFkRlpEYWhZai93d0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZemxtWkdNek9XTTJNMk16TkRJeVpHSmhNV001TTJRM05EZGxaV00zWmpZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXTTVabVJqTXpsak5qTmpNelF5TW1SaVlURmpPVE5rTnpRM1pXVmpOMlkyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRTZYemtPc3VGSHlDbktYWjBrVXFNZWhzTTY3TkJ1bDdEcWxGL2JyaXQ0TWdzbDJnKwpDRnpVZ1N4eEdNTEM1TGN6ZFM1M0ZwaHdGR2g0RW5iYUNyV2lNcU5GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGTTJaemRBVWFCdlBLczZhbXgyRDZUWnYKTFEzek1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lGL3NHcjkyZlVjU3VYcno1Qlh1VUtnY3BNQzRuOUpxVkppdQpmOG1FSXZScUFpRUFtVjV5Q3haMFpwL2pwendXK08xbk9taXdpd0ZXNjV2L0xrTmZDSDZoblN3PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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
      clientConfig: {url: 'https://127.0.0.1:28828/pods/v1/cpu=50m', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwVENDQVV1Z0F3SUJBZ0lVUGxyN2l6ck1lcit0RWY3YXFkRlpEYWhZai93d0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZemxtWkdNek9XTTJNMk16TkRJeVpHSmhNV001TTJRM05EZGxaV00zWmpZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXTTVabVJqTXpsak5qTmpNelF5TW1SaVlURmpPVE5rTnpRM1pXVmpOMlkyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRTZYemtPc3VGSHlDbktYWjBrVXFNZWhzTTY3TkJ1bDdEcWxGL2JyaXQ0TWdzbDJnKwpDRnpVZ1N4eEdNTEM1TGN6ZFM1M0ZwaHdGR2g0RW5iYUNyV2lNcU5GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGTTJaemRBVWFCdlBLczZhbXgyRDZUWnYKTFEzek1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lGL3NHcjkyZlVjU3VYcno1Qlh1VUtnY3BNQzRuOUpxVkppdQpmOG1FSXZScUFpRUFtVjV5Q3haMFpwL2pwendXK08xbk9taXdpd0ZXNjV2L0xrTmZDSDZoblN3PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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
    annotations: {resources.gardener.cloud/origin: shoot--dev--rule-withdrawn/extension-autoscaler-priority-workloads}
    webhooks:
    - name: rule-0.autoscaler-priority.extensions.gardener.cloud
      clientConfig: {url: 'https://127.0.0.1:28828/pods/v1/class=shoot-platform-critical/spread/control-plane', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwVENDQVV1Z0F3SUJBZ0lVUGxyN2l6ck1lcit0RWY3YXFkRlpEYWhZai93d0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZemxtWkdNek9XTTJNMk16TkRJeVpHSmhNV001TTJRM05EZGxaV00zWmpZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXTTVabVJqTXpsak5qTmpNelF5TW1SaVlURmpPVE5rTnpRM1pXVmpOMlkyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRTZYemtPc3VGSHlDbktYWjBrVXFNZWhzTTY3TkJ1bDdEcWxGL2JyaXQ0TWdzbDJnKwpDRnpVZ1N4eEdNTEM1TGN6ZFM1M0ZwaHdGR2g0RW5iYUNyV2lNcU5GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGTTJaemRBVWFCdlBLczZhbXgyRDZUWnYKTFEzek1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lGL3NHcjkyZlVjU3VYcno1Qlh1VUtnY3BNQzRuOUpxVkppdQpmOG1FSXZScUFpRUFtVjV5Q3haMFpwL2pwendXK08xbk9taXdpd0ZXNjV2L0xrTmZDSDZoblN3PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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
      clientConfig: {url: 'https://127.0.0.1:28828/pods/v1/cpu=50m', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwVENDQVV1Z0F3SUJBZ0lVUGxyN2l6ck1lcit0RWY3YXFkRlpEYWhZai93d0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZemxtWkdNek9XTTJNMk16TkRJeVpHSmhNV001TTJRM05EZGxaV00zWmpZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXTTVabVJqTXpsak5qTmpNelF5TW1SaVlURmpPVE5rTnpRM1pXVmpOMlkyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRTZYemtPc3VGSHlDbktYWjBrVXFNZWhzTTY3TkJ1bDdEcWxGL2JyaXQ0TWdzbDJnKwpDRnpVZ1N4eEdNTEM1TGN6ZFM1M0ZwaHdGR2g0RW5iYUNyV2lNcU5GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGTTJaemRBVWFCdlBLczZhbXgyRDZUWnYKTFEzek1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lGL3NHcjkyZlVjU3VYcno1Qlh1VUtnY3BNQzRuOUpxVkppdQpmOG1FSXZScUFpRUFtVjV5Q3haMFpwL2pwendXK08xbk9taXdpd0ZXNjV2L0xrTmZDSDZoblN3PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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
      clientConfig: {url: 'https://127.0.0.1:28828/pods/v1/class=batch', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwVENDQVV1Z0F3SUJBZ0lVUGxyN2l6ck1lcit0RWY3YXFkRlpEYWhZai93d0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRZemxtWkdNek9XTTJNMk16TkRJeVpHSmhNV001TTJRM05EZGxaV00zWmpZdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXTTVabVJqTXpsak5qTmpNelF5TW1SaVlURmpPVE5rTnpRM1pXVmpOMlkyTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRTZYemtPc3VGSHlDbktYWjBrVXFNZWhzTTY3TkJ1bDdEcWxGL2JyaXQ0TWdzbDJnKwpDRnpVZ1N4eEdNTEM1TGN6ZFM1M0ZwaHdGR2g0RW5iYUNyV2lNcU5GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGTTJaemRBVWFCdlBLczZhbXgyRDZUWnYKTFEzek1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lGL3NHcjkyZlVjU3VYcno1Qlh1VUtnY3BNQzRuOUpxVkppdQpmOG1FSXZScUFpRUFtVjV5Q3haMFpwL2pwendXK08xbk9taXdpd0ZXNjV2L0xrTmZDSDZoblN3PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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

# Written by hack/capture_release.py. Any key in here is a throw-away one.
url: https://127.0.0.1:28828
garden:
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    generation: 3
    labels: {name.seed.gardener.cloud/sandbox: 'true'}
    name: removed-asleep
    namespace: garden-dev
    uid: 523d7341-b3c2-45ba-a737-da6178b79c34
  spec:
    cloudProfile: {name: aws}
    credentialsBindingName: dev-aws
    extensions: []
    hibernation: {enabled: true}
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
    generation: 6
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
              f:hibernation:
                .: {}
                f:enabled: {}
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
      time: '2026-12-26T10:12:57Z'
    name: shoot--dev--removed-asleep
    uid: f524d563-2d99-4c24-b773-ae83f85b2992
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
        creationTimestamp: '2026-12-26T10:12:53Z'
        generation: 3
        labels: {name.seed.gardener.cloud/sandbox: 'true'}
        name: removed-asleep
        namespace: garden-dev
        resourceVersion: '1571'
        uid: 523d7341-b3c2-45ba-a737-da6178b79c34
      spec:
        cloudProfile: {name: aws}
        credentialsBindingName: dev-aws
        extensions: []
        hibernation: {enabled: true}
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
        hibernated: true
        lastOperation: {lastUpdateTime: '2026-12-26T10:12:57Z', state: Succeeded, type: Reconcile}
        observedGeneration: 3
        technicalID: shoot--dev--removed-asleep
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-extension-autoscaler-priority-classes-e9a9d617
    namespace: shoot--dev--removed-asleep
    uid: 7806b32f-418e-419e-9b56-ba1a46f7319d
    labels: {origin: gardener-extension-autoscaler-priority, resources.gardener.cloud/garbage-collectable-reference: 'true'}
  immutable: true
  type: Opaque
  stringData: {000-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "shoot-platform-critical", "annotations": {"resources.gardener.cloud/delete-on-invalid-update": "true"}}, "value": 999000000, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": "Add-ons that the cluster''s workloads depend on."}', 001-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "shoot-workload-critical", "annotations": {"resources.gardener.cloud/delete-on-invalid-update": "true"}}, "value": 1000000, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": "Workloads that must outlast ordinary ones."}', 002-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "batch", "annotations": {"resources.gardener.cloud/delete-on-invalid-update": "true"}}, "value": 100, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": false, "description": ""}', 003-priorityclass.json: '{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "base", "annotations": {"resources.gardener.cloud/delete-on-invalid-update": "true"}}, "value": 5, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": true, "description": ""}'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: managedresource-shoot-core-cluster-autoscaler-05955bfa
    namespace: shoot--dev--removed-asleep
    uid: acb87e59-8640-4bbc-84a3-e742da5794ef
    managedFields:
    - manager: gardener-extension-autoscaler-priority
      operation: Apply
      apiVersion: v1
      time: '2026-12-26T10:12:56Z'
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
      time: '2026-12-26T10:12:55Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-26T10:12:54Z'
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
      time: '2026-12-26T10:12:56Z'
    name: extension-autoscaler-priority-classes
    namespace: shoot--dev--removed-asleep
    uid: 068e3ac0-a76f-43f5-a145-88cb20295141
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-classes-e9a9d617}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-26T10:12:56Z', lastUpdateTime: '2026-12-26T10:12:56Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-26T10:12:55Z', lastUpdateTime: '2026-12-26T10:12:55Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-26T10:12:55Z', lastUpdateTime: '2026-12-26T10:12:55Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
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
    annotations: {autoscaler-priority.extensions.gardener.cloud/guard: 'off', reference.resources.gardener.cloud/secret-28e6c457: managedresource-extension-autoscaler-priority-ranking-6465484d}
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-26T10:12:57Z'
    finalizers: [resources.gardener.cloud/gardener-resource-manager]
    generation: 2
    labels: {origin: gardener-extension-autoscaler-priority}
    managedFields:
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:autoscaler-priority.extensions.gardener.cloud/guard: {}
            f:reference.resources.gardener.cloud/secret-28e6c457: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-26T10:12:54Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-26T10:12:54Z'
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
      time: '2026-12-26T10:12:55Z'
    name: extension-autoscaler-priority-ranking
    namespace: shoot--dev--removed-asleep
    uid: b7a8baf2-b99d-4c07-b23b-3f6be193fad0
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-ranking-6465484d}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-26T10:12:55Z', lastUpdateTime: '2026-12-26T10:12:55Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-26T10:12:55Z', lastUpdateTime: '2026-12-26T10:12:55Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-26T10:12:55Z', lastUpdateTime: '2026-12-26T10:12:55Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
    observedGeneration: 1
    resources:
    - annotations: {resources.gardener.cloud/keep-object: 'false'}
      apiVersion: v1
      kind: ConfigMap
      labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
      name: cluster-autoscaler-priority-expander
      namespace: kube-system
    secretsDataChecksum: 8f7995bdf4b6d43e7ded4fa615b045c34cb6cfd0c011c92e203da639319df087
- apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    annotations: {reference.resources.gardener.cloud/secret-0bb1b714: managedresource-extension-autoscaler-priority-workloads-32f0a03d}
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-26T10:12:57Z'
    finalizers: [resources.gardener.cloud/gardener-resource-manager]
    generation: 2
    labels: {origin: gardener-extension-autoscaler-priority}
    managedFields:
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:reference.resources.gardener.cloud/secret-0bb1b714: {}
          f:labels:
            f:origin: {}
        f:spec:
          f:injectLabels:
            f:shoot.gardener.cloud/no-cleanup: {}
          f:keepObjects: {}
          f:secretRefs: {}
      manager: gardener-extension-autoscaler-priority
      operation: Apply
      time: '2026-12-26T10:12:55Z'
    - apiVersion: resources.gardener.cloud/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"resources.gardener.cloud/gardener-resource-manager": {}
      manager: gardener-resource-manager
      operation: Update
      time: '2026-12-26T10:12:55Z'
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
      time: '2026-12-26T10:12:56Z'
    name: extension-autoscaler-priority-workloads
    namespace: shoot--dev--removed-asleep
    uid: 70dfce26-e530-4aa9-8cbb-50106daaef03
  spec:
    injectLabels: {shoot.gardener.cloud/no-cleanup: 'true'}
    keepObjects: false
    secretRefs:
    - {name: managedresource-extension-autoscaler-priority-workloads-32f0a03d}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-26T10:12:55Z', lastUpdateTime: '2026-12-26T10:12:55Z', message: All resources are healthy., reason: ResourcesHealthy, status: 'True', type: ResourcesHealthy}
    - {lastTransitionTime: '2026-12-26T10:12:56Z', lastUpdateTime: '2026-12-26T10:12:56Z', message: All resources have been fully rolled out., reason: ResourcesRolledOut, status: 'False', type: ResourcesProgressing}
    - {lastTransitionTime: '2026-12-26T10:12:55Z', lastUpdateTime: '2026-12-26T10:12:55Z', message: All resources are applied., reason: ApplySucceeded, status: 'True', type: ResourcesApplied}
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
      time: '2026-12-26T10:12:56Z'
    name: shoot-core-cluster-autoscaler
    namespace: shoot--dev--removed-asleep
    uid: a5623cb1-da41-44be-8bd4-a53607f69b63
  spec:
    secretRefs:
    - {name: managedresource-shoot-core-cluster-autoscaler-05955bfa}
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: MachineDeployment
  metadata:
    generation: 1
    labels: {worker.gardener.cloud/pool: cpu}
    name: shoot--dev--removed-asleep-cpu-z1
    namespace: shoot--dev--removed-asleep
    uid: 5206944f-679e-4953-aafe-3f9c01cb89c9
  spec:
    template: {}
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: MachineDeployment
  metadata:
    generation: 1
    labels: {worker.gardener.cloud/pool: spot}
    name: shoot--dev--removed-asleep-spot-z1
    namespace: shoot--dev--removed-asleep
    uid: 23e2e24e-e1c9-465d-8649-6087f642d7e3
  spec:
    template: {}
- apiVersion: extensions.gardener.cloud/v1alpha1
  kind: Extension
  metadata:
    annotations: {confirmation.gardener.cloud/deletion: 'true', gardener.cloud/timestamp: '2026-12-26T10:12:56.953972123Z'}
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-26T10:12:56Z'
    finalizers: [extensions.gardener.cloud/autoscaler-priority]
    generation: 2
    name: autoscaler-priority
    namespace: shoot--dev--removed-asleep
    uid: 2bf64b37-a7e1-45a7-a862-ae132ff38b96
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
    lastOperation: {description: The objects will be removed when the shoot wakes up, lastUpdateTime: '2026-12-26T10:12:57Z', progress: 1, state: Processing, type: Delete}
    observedGeneration: 1
    providerStatus:
      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
      applied: true
      checksum: 0561efb745507780
      correctedPools: []
      findings:
      - {code: NoControlPlaneNodes, message: 'only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field', path: 'spec.extensions[0].providerConfig.workloads[0].tolerateControlPlane', severity: warning}
      kind: PriorityStatus
      pools:
      - name: spot
        nodeGroups: [shoot--dev--removed-asleep-spot-z1]
        priority: 10
        reason: priorities[0]
      - name: cpu
        nodeGroups: [shoot--dev--removed-asleep-cpu-z1]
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
    uid: a91b34de-799b-4266-8041-5c02387dbfe0
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/delete-on-invalid-update: 'true', resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--removed-asleep/extension-autoscaler-priority-classes}
  value: 5
  globalDefault: true
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: batch
    uid: ecf1fe8b-e481-457f-9bd6-98c9e5f28f6d
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/delete-on-invalid-update: 'true', resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--removed-asleep/extension-autoscaler-priority-classes}
  value: 100
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: shoot-platform-critical
    uid: 5bea0889-d252-4337-bcc1-4f05b49fe295
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/delete-on-invalid-update: 'true', resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--removed-asleep/extension-autoscaler-priority-classes}
  value: 999000000
  description: Add-ons that the cluster's workloads depend on.
  preemptionPolicy: PreemptLowerPriority
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: shoot-workload-critical
    uid: 68afefd3-db3b-42bc-9804-a984a797f67a
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/delete-on-invalid-update: 'true', resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--removed-asleep/extension-autoscaler-priority-classes}
  value: 1000000
  description: Workloads that must outlast ordinary ones.
  preemptionPolicy: PreemptLowerPriority
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: cluster-autoscaler-priority-expander
    namespace: kube-system
    uid: 5697a526-1c07-401e-95a4-c0bb20bceedb
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/keep-object: 'false', resources.gardener.cloud/origin: shoot--dev--removed-asleep/extension-autoscaler-priority-ranking}
  data: {priorities: '10:

      - ''^shoot--dev--removed-asleep-spot-z1$''

      1:

      - ''^shoot--dev--removed-asleep-cpu-z1$''

      0:

      - ''.*''

      '}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    name: gardener-extension-autoscaler-priority-shoot
    uid: 314d9649-863f-4a45-bd30-02dc57a9fcc6
    generation: 1
    labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/description: 'DO NOT EDIT - This resource is managed by gardener-resource-manager.

        Any modifications are discarded and the resource is returned to the original state.', resources.gardener.cloud/origin: shoot--dev--removed-asleep/extension-autoscaler-priority-workloads}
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
    annotations: {resources.gardener.cloud/origin: shoot--dev--removed-asleep/extension-autoscaler-priority-classes}
    value: 5
    globalDefault: true
    preemptionPolicy: PreemptLowerPriority
  - null
  /apis/scheduling.k8s.io/v1/priorityclasses/batch:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--removed-asleep/extension-autoscaler-priority-classes}
    value: 100
    preemptionPolicy: PreemptLowerPriority
  - null
  /apis/scheduling.k8s.io/v1/priorityclasses/shoot-platform-critical:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--removed-asleep/extension-autoscaler-priority-classes}
    value: 999000000
    description: Add-ons that the cluster's workloads depend on.
    preemptionPolicy: PreemptLowerPriority
  - null
  /apis/scheduling.k8s.io/v1/priorityclasses/shoot-workload-critical:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--removed-asleep/extension-autoscaler-priority-classes}
    value: 1000000
    description: Workloads that must outlast ordinary ones.
    preemptionPolicy: PreemptLowerPriority
  - null
  /api/v1/namespaces/kube-system/configmaps/cluster-autoscaler-priority-expander:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/keep-object: 'false', resources.gardener.cloud/origin: shoot--dev--removed-asleep/extension-autoscaler-priority-ranking}
    data: {priorities: '10:

        - ''^shoot--dev--removed-asleep-spot-z1$''

        1:

        - ''^shoot--dev--removed-asleep-cpu-z1$''

        0:

        - ''.*''

        '}
  - null
  /apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations/gardener-extension-autoscaler-priority-shoot:
  - labels: {resources.gardener.cloud/managed-by: gardener, shoot.gardener.cloud/no-cleanup: 'true'}
    annotations: {resources.gardener.cloud/origin: shoot--dev--removed-asleep/extension-autoscaler-priority-workloads}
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
  - null

# What a garden holds before its first seed. The names fit the Shoots of tests/builders.py.
- {apiVersion: v1, kind: Namespace, metadata: {name: garden}}
- {apiVersion: v1, kind: Namespace, metadata: {name: gardener-system-public}}
- {apiVersion: v1, kind: Namespace, metadata: {name: gardener-system-seed-lease}}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: garden-dev
    labels: {gardener.cloud/role: project, project.gardener.cloud/name: dev}

- apiVersion: v1
  kind: ConfigMap
  metadata: {namespace: kube-system, name: cluster-identity}
  data: {cluster-identity: sandbox}
- apiVersion: v1
  kind: ConfigMap
  metadata: {namespace: gardener-system-public, name: gardener-info}
  data: {gardenerAPIServer: "version: $version"}

# Everyone may do this much. All other rights of gardenlets and extensions come from the seed authorizer.
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: public}
  rules:
  - apiGroups: [core.gardener.cloud]
    resources: [cloudprofiles, controllerregistrations, exposureclasses, seeds]
    verbs: [get, list, watch]
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [cluster-identity, gardener-info, kube-root-ca.crt]
    verbs: [get, list, watch]
  - {apiGroups: [authentication.k8s.io], resources: [tokenreviews], verbs: [create]}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: public}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: public}
  subjects:
  - {apiGroup: rbac.authorization.k8s.io, kind: Group, name: "system:authenticated"}

- apiVersion: v1
  kind: Secret
  metadata:
    namespace: garden
    name: monitoring
    labels: {gardener.cloud/role: global-monitoring}
  stringData: {username: nobody, password: unused, auth: unused}
- {apiVersion: v1, kind: Secret, metadata: {namespace: garden, name: dns}, stringData: {key: unused}}
- {apiVersion: v1, kind: Secret, metadata: {namespace: garden, name: backup}, stringData: {key: unused}}
- {apiVersion: v1, kind: Secret, metadata: {namespace: garden-dev, name: dev-aws}, stringData: {key: unused}}

# The provider's stand-in runs outside the seed, but gardenlet waits for an installation.
- apiVersion: core.gardener.cloud/v1
  kind: ControllerDeployment
  metadata: {name: provider}
  helm: {rawChart: $chart}
- apiVersion: core.gardener.cloud/v1beta1
  kind: ControllerRegistration
  metadata: {name: provider}
  spec:
    deployment:
      policy: Always
      deploymentRefs: [{name: provider}]
    resources:
    - {kind: BackupBucket, type: aws}
    - {kind: BackupEntry, type: aws}
    - {kind: ControlPlane, type: aws}
    - {kind: DNSRecord, type: aws}
    - {kind: Infrastructure, type: aws}
    - {kind: Worker, type: aws}
    - {kind: Network, type: calico}
    - {kind: OperatingSystemConfig, type: gardenlinux}

- apiVersion: core.gardener.cloud/v1beta1
  kind: CloudProfile
  metadata: {name: aws}
  spec:
    type: aws
    regions:
    - {name: eu-west-1, zones: [{name: a}]}
    kubernetes:
      versions: [{version: 1.34.3}]
    machineTypes:
    - {name: m6i.xlarge, cpu: "4", gpu: "0", memory: 16Gi}
    machineImages:
    - name: gardenlinux
      versions: [{version: 1877.4.0, cri: [{name: containerd}]}]
- apiVersion: core.gardener.cloud/v1beta1
  kind: Project
  metadata: {name: dev}
  spec: {namespace: garden-dev}
- apiVersion: security.gardener.cloud/v1alpha1
  kind: CredentialsBinding
  metadata: {namespace: garden-dev, name: dev-aws}
  provider: {type: aws}
  credentialsRef: {apiVersion: v1, kind: Secret, namespace: garden-dev, name: dev-aws}

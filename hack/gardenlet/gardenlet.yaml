# gardenlet's configuration. Periods are short where a test would wait for them.
apiVersion: gardenlet.config.gardener.cloud/v1alpha1
kind: GardenletConfiguration
gardenClientConnection: {qps: 100, burst: 130}
seedClientConnection: {qps: 100, burst: 130}
shootClientConnection: {qps: 100, burst: 130}
leaderElection: {leaderElect: false}
logging: {enabled: false}
monitoring: {shoot: {enabled: false}}
controllers:
  # Its caches wait for the CRDs that it installs itself, which is slow on a busy machine.
  cacheSyncTimeout: 15m
  controllerInstallationCare: {syncPeriod: 5s}
  # By default the Seed is reconciled every minute, and Shoots wait meanwhile.
  seed: {syncPeriod: 24h}
  seedCare: {syncPeriod: 15s}
  # gardenlet panics without this entry.
  shootStatus: {concurrentSyncs: 1}
seedConfig:
  metadata: {name: $name}
  spec:
    provider: {type: aws, region: eu-west-1, zones: [a]}
    # Only a seed with backups takes part in a migration.
    backup:
      provider: aws
      credentialsRef: {apiVersion: v1, kind: Secret, namespace: garden, name: backup}
    dns:
      provider: &dns
        type: aws
        credentialsRef: {apiVersion: v1, kind: Secret, namespace: garden, name: dns}
      internal:
        <<: *dns
        domain: internal.example
    ingress:
      domain: ingress.$name.example
      controller: {kind: nginx}
    networks:
      pods: $pods
      services: $services
      shootDefaults: {pods: 10.3.0.0/16, services: 10.4.0.0/16}
    settings:
      dependencyWatchdog: {weeder: {enabled: false}, prober: {enabled: false}}
      excessCapacityReservation: {enabled: false}

# Written by hack/capture_release.py. Any key in here is a throw-away one.
url: https://127.0.0.1:13268
settings:
  --default-prices:
    aws:
      eu-west-1: {m6i.xlarge: 0.2, c6i.xlarge: 0.17}
  --default-config:
    cheapestFirst: {per: cpu}
    priorityClasses:
    - {name: acme-batch, value: 100}
    workloads:
    - namespaces: [upgrade-platform]
      priorityClassName: shoot-platform-critical
      cpuRequest: 50m
      spread: true
      tolerateControlPlane: true
seed:
- apiVersion: v1
  kind: Secret
  metadata: {name: gardener-extension-autoscaler-priority-certificates, namespace: extension-autoscaler-priority-sandbox, uid: 69e4d9ed-2e0f-4f24-9d5d-73d97cc40eba}
  type: Opaque
  stringData: {ca.crt: '-----BEGIN CERTIFICATE-----

      MIIBpDCCAUugAwIBAgIUOsfuKWzMgw8wRMn9S7AEn7SuDvMwCgYIKoZIzj0EAwIw

      LjEsMCoGA1UEAwwjY2EtYWQ1OWFjZTcwNzZjNDY1Y2FmZWM2MzhmNDc0NWZjYTYw

      IBcNMjAwMTAxMDAwMDAwWhgPMjIyMDAxMDEwMDAwMDBaMC4xLDAqBgNVBAMMI2Nh

      LWFkNTlhY2U3MDc2YzQ2NWNhZmVjNjM4ZjQ3NDVmY2E2MFkwEwYHKoZIzj0CAQYI

      KoZIzj0DAQcDQgAEBpSurhfsHpptc3X/LP7dU1WXQ5q3gJXhSPgSLrZ/1LXjMBQH

      YIjVsQmr7kR5aSSKBfRijTYqRNlWbPrb8J4XjKNFMEMwEgYDVR0TAQH/BAgwBgEB

      /wIBADAOBgNVHQ8BAf8EBAMCAYYwHQYDVR0OBBYEFA7ia0P8w/1JBfY9gv8HuK45

      3NtfMAoGCCqGSM49BAMCA0cAMEQCIAidICIL6wmjQk6NV2lmhoRka/zTxaweTYIA

      yGZG6MIVAiAChQHhFe3eAkbHvZbzKZW6u8GlhWF01QxAGMOcP4DZZg==

      -----END CERTIFICATE-----

      ', ca.key: '-----BEGIN PRIVATE KEY-----

      MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgOkAzI7bb/v/en58O

      kjxu8RNuP5JVDVZ25TUlsfBLIk6hRANCAAQGlK6uF+wemm1zdf8s/t1TVZdDmreA

      leFI+BIutn/UteMwFAdgiNWxCavuRHlpJIoF9GKNNipE2VZs+tvwnheM

      -----END PRIVATE KEY-----

      ', tls.crt: '-----BEGIN CERTIFICATE-----

      MIIBmTCCAT6gAwIBAgIUYM6Djm1AtBl+jYzQu8n82txh4vEwCgYIKoZIzj0EAwIw

      LjEsMCoGA1UEAwwjY2EtYWQ1OWFjZTcwNzZjNDY1Y2FmZWM2MzhmNDc0NWZjYTYw

      IBcNMjAwMTAxMDAwMDAwWhgPMjIyMDAxMDEwMDAwMDBaMBIxEDAOBgNVBAMMB3dl

      Ymhvb2swWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAARpzbXMVAEeIcfwKr92IrKE

      RgQJl2WkiCQ429jizdLOMEsjHMX7W8imsF1nksiBA9Obnsu2EfdjHDBDHHNB/y0O

      o1QwUjAaBgNVHREEEzARhwR/AAABgglsb2NhbGhvc3QwEwYDVR0lBAwwCgYIKwYB

      BQUHAwEwHwYDVR0jBBgwFoAUDuJrQ/zD/UkF9j2C/we4rjnc218wCgYIKoZIzj0E

      AwIDSQAwRgIhAII8G82iAfLPFZ3ufGKAZKWQkqKhoDp9qhemgrS+5EgaAiEArzdX

      xE6i8kpvKRGjEZkbDOnmco1w6BcjrHw1R2XdWA4=

      -----END CERTIFICATE-----

      ', tls.key: '-----BEGIN PRIVATE KEY-----

      MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgJcluKV1facBj4jba

      L9Pjx2olqo7qXM0/lpJAgf8VLa6hRANCAARpzbXMVAEeIcfwKr92IrKERgQJl2Wk

      iCQ429jizdLOMEsjHMX7W8imsF1nksiBA9Obnsu2EfdjHDBDHHNB/y0O

      -----END PRIVATE KEY-----

      '}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: gardener-extension-autoscaler-priority-leader-election, namespace: extension-autoscaler-priority-sandbox, uid: 8e8a66bc-d9f5-43b8-9bdb-8b48a891818a}
  spec: {holderIdentity: '', leaseDurationSeconds: 60, acquireTime: '2026-12-30T05:01:07.483205Z', renewTime: '2026-12-30T05:05:35.642633Z', leaseTransitions: 0}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    name: gardener-extension-heartbeat
    namespace: extension-autoscaler-priority-sandbox
    uid: b09ced8c-e1dd-49dd-93cc-ccc2d1b851ce
    managedFields:
    - manager: gardener-extension-autoscaler-priority
      operation: Apply
      apiVersion: coordination.k8s.io/v1
      time: '2026-12-30T05:05:38Z'
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:holderIdentity: {}
          f:leaseDurationSeconds: {}
          f:renewTime: {}
  spec: {holderIdentity: autoscaler-priority, leaseDurationSeconds: 30, renewTime: '2026-12-30T05:05:38.024559Z'}

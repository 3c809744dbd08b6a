# Written by hack/capture_release.py. Any key in here is a throw-away one.
url: https://127.0.0.1:28828
seed:
- apiVersion: v1
  kind: Secret
  metadata: {name: gardener-extension-autoscaler-priority-certificates, namespace: extension-autoscaler-priority-sandbox, uid: 59f9e24f-b9fd-47db-b453-18c490c54041}
  type: Opaque
  stringData: {ca.crt: '-----BEGIN CERTIFICATE-----

      MIIBpTCCAUugAwIBAgIUPlr7izrMer+tEf7aqdFZDahYj/wwCgYIKoZIzj0EAwIw

      LjEsMCoGA1UEAwwjY2EtYzlmZGMzOWM2M2MzNDIyZGJhMWM5M2Q3NDdlZWM3ZjYw

      IBcNMjAwMTAxMDAwMDAwWhgPMjIyMDAxMDEwMDAwMDBaMC4xLDAqBgNVBAMMI2Nh

      LWM5ZmRjMzljNjNjMzQyMmRiYTFjOTNkNzQ3ZWVjN2Y2MFkwEwYHKoZIzj0CAQYI

      KoZIzj0DAQcDQgAE6XzkOsuFHyCnKXZ0kUqMehsM67NBul7DqlF/brit4Mgsl2g+

      CFzUgSxxGMLC5LczdS53FphwFGh4EnbaCrWiMqNFMEMwEgYDVR0TAQH/BAgwBgEB

      /wIBADAOBgNVHQ8BAf8EBAMCAYYwHQYDVR0OBBYEFM2ZzdAUaBvPKs6amx2D6TZv

      LQ3zMAoGCCqGSM49BAMCA0gAMEUCIF/sGr92fUcSuXrz5BXuUKgcpMC4n9JqVJiu

      f8mEIvRqAiEAmV5yCxZ0Zp/jpzwW+O1nOmiwiwFW65v/LkNfCH6hnSw=

      -----END CERTIFICATE-----

      ', ca.key: '-----BEGIN PRIVATE KEY-----

      MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgqPIl98Ec8ccBgVH/

      STfrwUFVFjGg8l0Ck7mB/13SwfyhRANCAATpfOQ6y4UfIKcpdnSRSox6Gwzrs0G6

      XsOqUX9uuK3gyCyXaD4IXNSBLHEYwsLktzN1LncWmHAUaHgSdtoKtaIy

      -----END PRIVATE KEY-----

      ', tls.crt: '-----BEGIN CERTIFICATE-----

      MIIBmDCCAT6gAwIBAgIUUYlCjFunzpp1Ewg9la8wa/boXYAwCgYIKoZIzj0EAwIw

      LjEsMCoGA1UEAwwjY2EtYzlmZGMzOWM2M2MzNDIyZGJhMWM5M2Q3NDdlZWM3ZjYw

      IBcNMjAwMTAxMDAwMDAwWhgPMjIyMDAxMDEwMDAwMDBaMBIxEDAOBgNVBAMMB3dl

      Ymhvb2swWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAATeFYUMSopL96Q2+TzsjjFS

      7uVU2AYTVs5Jcy2iTewuV3Ezm9gRXtC86QsuF+qKA21LXxuHCMqGUSfAhD+VmeT5

      o1QwUjAaBgNVHREEEzARhwR/AAABgglsb2NhbGhvc3QwEwYDVR0lBAwwCgYIKwYB

      BQUHAwEwHwYDVR0jBBgwFoAUzZnN0BRoG88qzpqbHYPpNm8tDfMwCgYIKoZIzj0E

      AwIDSAAwRQIgWuG9NNm2jG49HdFkcp6F7nBn5vbmidVnBHF0PrK12i8CIQDDjEuE

      MtQaQvF7cNlacad2QLsRYP3P+8Fxn0OynHdn3A==

      -----END CERTIFICATE-----

      ', tls.key: '-----BEGIN PRIVATE KEY-----

      MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgZLsSPA333inQ2M//

      QBPhxBJGJ/7UN6zqCds7E9usMVWhRANCAATeFYUMSopL96Q2+TzsjjFS7uVU2AYT

      Vs5Jcy2iTewuV3Ezm9gRXtC86QsuF+qKA21LXxuHCMqGUSfAhD+VmeT5

      -----END PRIVATE KEY-----

      '}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: gardener-extension-autoscaler-priority-leader-election, namespace: extension-autoscaler-priority-sandbox, uid: f026cd80-89a2-497c-9f09-a641e71f7876}
  spec: {holderIdentity: '', leaseDurationSeconds: 60, acquireTime: '2026-12-26T10:11:52.448809Z', renewTime: '2026-12-26T10:13:07.682233Z', leaseTransitions: 0}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    name: gardener-extension-heartbeat
    namespace: extension-autoscaler-priority-sandbox
    uid: b692a3b1-d855-4ff4-bb98-65087f9e64c0
    managedFields:
    - manager: gardener-extension-autoscaler-priority
      operation: Apply
      apiVersion: coordination.k8s.io/v1
      time: '2026-12-26T10:12:52Z'
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:holderIdentity: {}
          f:leaseDurationSeconds: {}
          f:renewTime: {}
  spec: {holderIdentity: autoscaler-priority, leaseDurationSeconds: 30, renewTime: '2026-12-26T10:12:52.567833Z'}

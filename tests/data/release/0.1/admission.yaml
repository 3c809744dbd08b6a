# Written by hack/capture_release.py. Any key in here is a throw-away one.
url: https://127.0.0.1:30977
seed:
- apiVersion: v1
  kind: Secret
  metadata: {name: gardener-extension-admission-autoscaler-priority-certificates, namespace: garden, uid: c98b4953-9408-4c37-a3fb-d458c88f917d}
  type: Opaque
  stringData: {ca.crt: '-----BEGIN CERTIFICATE-----

      MIIBpjCCAUugAwIBAgIUYWIt4e7p07tAm7Lxswzbg82Z1twwCgYIKoZIzj0EAwIw

      LjEsMCoGA1UEAwwjY2EtNTI2NTAwYjBiNDgwNDk0N2I5NDIzNjYxYTNkMTk1ODQw

      IBcNMjAwMTAxMDAwMDAwWhgPMjIyMDAxMDEwMDAwMDBaMC4xLDAqBgNVBAMMI2Nh

      LTUyNjUwMGIwYjQ4MDQ5NDdiOTQyMzY2MWEzZDE5NTg0MFkwEwYHKoZIzj0CAQYI

      KoZIzj0DAQcDQgAEQtB0jlpDrVo7Ga2djRIVbE0OVJTGoMC+a9l/Q4Z+F6nZ5yfK

      xmmnuCQItwYuZ6km/3C5WsSQ6dGMnqKL0NjaqKNFMEMwEgYDVR0TAQH/BAgwBgEB

      /wIBADAOBgNVHQ8BAf8EBAMCAYYwHQYDVR0OBBYEFMrXHzWrvEeqX9SDHLqbP3TR

      VYqVMAoGCCqGSM49BAMCA0kAMEYCIQCQfCdc9ZhgDbSgKrLT/lD5YpIE/C1jAv1Y

      y87jGcePEwIhAKQgAbZTsnNErE+HG8sLALuuLMkC4ZOch0lKUR8LFriS

      -----END CERTIFICATE-----

      ', ca.key: '-----BEGIN PRIVATE KEY-----

      MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQg/clvJmCNDEX/ZZWP

      slsye4csujaqrBa4WLLx4HFC+6+hRANCAARC0HSOWkOtWjsZrZ2NEhVsTQ5UlMag

      wL5r2X9Dhn4XqdnnJ8rGaae4JAi3Bi5nqSb/cLlaxJDp0YyeoovQ2Nqo

      -----END PRIVATE KEY-----

      ', tls.crt: '-----BEGIN CERTIFICATE-----

      MIIBmDCCAT6gAwIBAgIUeYL4SnFOwZ5ZT99R+q3g72chWQ8wCgYIKoZIzj0EAwIw

      LjEsMCoGA1UEAwwjY2EtNTI2NTAwYjBiNDgwNDk0N2I5NDIzNjYxYTNkMTk1ODQw

      IBcNMjAwMTAxMDAwMDAwWhgPMjIyMDAxMDEwMDAwMDBaMBIxEDAOBgNVBAMMB3dl

      Ymhvb2swWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAAQKUKaWuvMesT5UM6We11pH

      jNPLKC8xXRR4A0+edUA4q7ZZ4jwkv4ZzutrruJjkaHXinva5VDJTT7WjNiKzlYIP

      o1QwUjAaBgNVHREEEzARhwR/AAABgglsb2NhbGhvc3QwEwYDVR0lBAwwCgYIKwYB

      BQUHAwEwHwYDVR0jBBgwFoAUytcfNau8R6pf1IMcups/dNFVipUwCgYIKoZIzj0E

      AwIDSAAwRQIgQigBg0EH669Yq3MwE7sqeAoK2LWt98jlawGxgsklBxwCIQCq59ld

      aNnhdDnjgsn2mVIEZHITNReGPgtkMT1tlMkcWw==

      -----END CERTIFICATE-----

      ', tls.key: '-----BEGIN PRIVATE KEY-----

      MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgmqR6c4TkeocKwkt4

      NQ6LdsIBhzsVBDRUJK8vDMzmVjOhRANCAAQKUKaWuvMesT5UM6We11pHjNPLKC8x

      XRR4A0+edUA4q7ZZ4jwkv4ZzutrruJjkaHXinva5VDJTT7WjNiKzlYIP

      -----END PRIVATE KEY-----

      '}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: gardener-extension-admission-autoscaler-priority-leader-election, namespace: garden, uid: 989dbdea-29d8-4e09-9bf9-6c17b542bc7f}
  spec: {holderIdentity: '', leaseDurationSeconds: 60, acquireTime: '2026-12-26T10:13:12.966184Z', renewTime: '2026-12-26T10:13:12.966184Z', leaseTransitions: 0}
garden:
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    name: gardener-extension-autoscaler-priority
    uid: a99c5940-8ce8-450d-8d83-205c01f045bf
    generation: 1
    managedFields:
    - manager: gardener-extension-autoscaler-priority
      operation: Apply
      apiVersion: admissionregistration.k8s.io/v1
      time: '2026-12-26T10:13:12Z'
      fieldsType: FieldsV1
      fieldsV1:
        f:webhooks:
          k:{"name":"mutate.autoscaler-priority.extensions.gardener.cloud"}:
            .: {}
            f:admissionReviewVersions: {}
            f:clientConfig:
              f:caBundle: {}
              f:url: {}
            f:failurePolicy: {}
            f:matchConditions:
              k:{"name":"not-deleting"}:
                .: {}
                f:expression: {}
                f:name: {}
              k:{"name":"spec-changed"}:
                .: {}
                f:expression: {}
                f:name: {}
            f:name: {}
            f:objectSelector: {}
            f:rules: {}
            f:sideEffects: {}
            f:timeoutSeconds: {}
  webhooks:
  - name: mutate.autoscaler-priority.extensions.gardener.cloud
    clientConfig: {url: 'https://127.0.0.1:30977/webhooks/mutate', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwakNDQVV1Z0F3SUJBZ0lVWVdJdDRlN3AwN3RBbTdMeHN3emJnODJaMXR3d0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXROVEkyTlRBd1lqQmlORGd3TkRrME4ySTVOREl6TmpZeFlUTmtNVGsxT0RRdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxUVXlOalV3TUdJd1lqUTRNRFE1TkRkaU9UUXlNelkyTVdFelpERTVOVGcwTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRVF0QjBqbHBEclZvN0dhMmRqUklWYkUwT1ZKVEdvTUMrYTlsL1E0WitGNm5aNXlmSwp4bW1udUNRSXR3WXVaNmttLzNDNVdzU1E2ZEdNbnFLTDBOamFxS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGTXJYSHpXcnZFZXFYOVNESExxYlAzVFIKVllxVk1Bb0dDQ3FHU000OUJBTUNBMGtBTUVZQ0lRQ1FmQ2RjOVpoZ0RiU2dLckxUL2xENVlwSUUvQzFqQXYxWQp5ODdqR2NlUEV3SWhBS1FnQWJaVHNuTkVyRStIRzhzTEFMdXVMTWtDNFpPY2gwbEtVUjhMRnJpUwotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
    rules:
    - operations: [CREATE, UPDATE]
      apiGroups: [core.gardener.cloud]
      apiVersions: [v1beta1]
      resources: [shoots]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector:
      matchLabels: {extensions.extensions.gardener.cloud/autoscaler-priority: 'true'}
    sideEffects: None
    timeoutSeconds: 10
    admissionReviewVersions: [v1]
    reinvocationPolicy: Never
    matchConditions:
    - {name: not-deleting, expression: '!has(object.metadata.deletionTimestamp)'}
    - {name: spec-changed, expression: oldObject == null || object.spec != oldObject.spec}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    name: gardener-extension-autoscaler-priority
    uid: 6042e6cc-8839-4796-b51e-0df8d6b0b835
    generation: 1
    managedFields:
    - manager: gardener-extension-autoscaler-priority
      operation: Apply
      apiVersion: admissionregistration.k8s.io/v1
      time: '2026-12-26T10:13:13Z'
      fieldsType: FieldsV1
      fieldsV1:
        f:webhooks:
          k:{"name":"validate.autoscaler-priority.extensions.gardener.cloud"}:
            .: {}
            f:admissionReviewVersions: {}
            f:clientConfig:
              f:caBundle: {}
              f:url: {}
            f:failurePolicy: {}
            f:matchConditions:
              k:{"name":"not-deleting"}:
                .: {}
                f:expression: {}
                f:name: {}
              k:{"name":"spec-changed"}:
                .: {}
                f:expression: {}
                f:name: {}
            f:name: {}
            f:objectSelector: {}
            f:rules: {}
            f:sideEffects: {}
            f:timeoutSeconds: {}
  webhooks:
  - name: validate.autoscaler-priority.extensions.gardener.cloud
    clientConfig: {url: 'https://127.0.0.1:30977/webhooks/validate', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwakNDQVV1Z0F3SUJBZ0lVWVdJdDRlN3AwN3RBbTdMeHN3emJnODJaMXR3d0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXROVEkyTlRBd1lqQmlORGd3TkRrME4ySTVOREl6TmpZeFlUTmtNVGsxT0RRdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxUVXlOalV3TUdJd1lqUTRNRFE1TkRkaU9UUXlNelkyTVdFelpERTVOVGcwTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRVF0QjBqbHBEclZvN0dhMmRqUklWYkUwT1ZKVEdvTUMrYTlsL1E0WitGNm5aNXlmSwp4bW1udUNRSXR3WXVaNmttLzNDNVdzU1E2ZEdNbnFLTDBOamFxS05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGTXJYSHpXcnZFZXFYOVNESExxYlAzVFIKVllxVk1Bb0dDQ3FHU000OUJBTUNBMGtBTUVZQ0lRQ1FmQ2RjOVpoZ0RiU2dLckxUL2xENVlwSUUvQzFqQXYxWQp5ODdqR2NlUEV3SWhBS1FnQWJaVHNuTkVyRStIRzhzTEFMdXVMTWtDNFpPY2gwbEtVUjhMRnJpUwotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
    rules:
    - operations: [CREATE, UPDATE]
      apiGroups: [core.gardener.cloud]
      apiVersions: [v1beta1]
      resources: [shoots]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector:
      matchLabels: {extensions.extensions.gardener.cloud/autoscaler-priority: 'true'}
    sideEffects: None
    timeoutSeconds: 10
    admissionReviewVersions: [v1]
    matchConditions:
    - {name: not-deleting, expression: '!has(object.metadata.deletionTimestamp)'}
    - {name: spec-changed, expression: oldObject == null || object.spec != oldObject.spec}

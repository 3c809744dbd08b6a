# Written by hack/capture_release.py. Any key in here is a throw-away one.
url: https://127.0.0.1:12781
seed:
- apiVersion: v1
  kind: Secret
  metadata:
    name: gardener-extension-admission-autoscaler-priority-certificates
    namespace: garden
    uid: 14ba9f32-bead-4dbc-93ed-e145b87eb43e
    ownerReferences:
    - {apiVersion: rbac.authorization.k8s.io/v1, kind: Role, name: gardener-extension-admission-autoscaler-priority, uid: e2729df9-2c36-4852-a940-aa9caf1e8c6d}
  type: Opaque
  stringData: {ca.crt: '-----BEGIN CERTIFICATE-----

      MIIBpTCCAUugAwIBAgIUGpvQo65jFaFRYQuT6hM/8SQ84TUwCgYIKoZIzj0EAwIw

      LjEsMCoGA1UEAwwjY2EtZWRlNDFjNzFkYjcyNDJmODk0Yzc3YmRhOTdhMWE2ODUw

      IBcNMjAwMTAxMDAwMDAwWhgPMjIyMDAxMDEwMDAwMDBaMC4xLDAqBgNVBAMMI2Nh

      LWVkZTQxYzcxZGI3MjQyZjg5NGM3N2JkYTk3YTFhNjg1MFkwEwYHKoZIzj0CAQYI

      KoZIzj0DAQcDQgAED6f6Lrp42yzvnTVPr0WGS7jjb7smqTn1jD4GzJF4iPlSWiES

      4Ep+GYVVfixcxnl6X3X7gtJlR2Y9VJmff4dGxKNFMEMwEgYDVR0TAQH/BAgwBgEB

      /wIBADAOBgNVHQ8BAf8EBAMCAYYwHQYDVR0OBBYEFE8wbfm2cJY7J1ZphtP6leyO

      gPuNMAoGCCqGSM49BAMCA0gAMEUCIQDYI66fhGsoHTElm1yxj1kIRnc7HyEaxlU/

      LCgHDHOmpQIgRmiSawJ12ibB0yniQE4RUSdzhe1IX+pmd9F7wIxmtqw=

      -----END CERTIFICATE-----

      ', ca.key: '-----BEGIN PRIVATE KEY-----

      MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgq+6dCvrq1Dn+h3EI

      4hPiHJbCXnTGw4xYQbByly8MX/ahRANCAAQPp/ouunjbLO+dNU+vRYZLuONvuyap

      OfWMPgbMkXiI+VJaIRLgSn4ZhVV+LFzGeXpfdfuC0mVHZj1UmZ9/h0bE

      -----END PRIVATE KEY-----

      ', tls.crt: '-----BEGIN CERTIFICATE-----

      MIIBmTCCAT6gAwIBAgIUbgPKAXYB+gOSU7Msc/igmxo1z8kwCgYIKoZIzj0EAwIw

      LjEsMCoGA1UEAwwjY2EtZWRlNDFjNzFkYjcyNDJmODk0Yzc3YmRhOTdhMWE2ODUw

      IBcNMjAwMTAxMDAwMDAwWhgPMjIyMDAxMDEwMDAwMDBaMBIxEDAOBgNVBAMMB3dl

      Ymhvb2swWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAAQ+E3qNTKuyV59ing9AKPp5

      t5e4UNEa9K36i0fVcUBytus7LVDfk1VQJtgSt1e6eKcN6SbNorSgZYmPgedNbqTK

      o1QwUjAaBgNVHREEEzARhwR/AAABgglsb2NhbGhvc3QwEwYDVR0lBAwwCgYIKwYB

      BQUHAwEwHwYDVR0jBBgwFoAUTzBt+bZwljsnVmmG0/qV7I6A+40wCgYIKoZIzj0E

      AwIDSQAwRgIhAPFWYRqeNahuiw0A7hXpTS/8E/+Z7rZ+fOp31qqjMm+oAiEAgl74

      bgU+ma5TA+X60Qixibavt5ipP6f0ZwuJelugqkI=

      -----END CERTIFICATE-----

      ', tls.key: '-----BEGIN PRIVATE KEY-----

      MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgkWBNFl03CGpm+PeJ

      diHIfQ9i7fJaM7SlfqP/mVYYxC2hRANCAAQ+E3qNTKuyV59ing9AKPp5t5e4UNEa

      9K36i0fVcUBytus7LVDfk1VQJtgSt1e6eKcN6SbNorSgZYmPgedNbqTK

      -----END PRIVATE KEY-----

      '}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    name: gardener-extension-admission-autoscaler-priority-leader-election
    namespace: garden
    uid: e554e25f-e4c1-4cdf-a1d9-016dfe12e2b6
    ownerReferences:
    - {apiVersion: rbac.authorization.k8s.io/v1, kind: Role, name: gardener-extension-admission-autoscaler-priority, uid: e2729df9-2c36-4852-a940-aa9caf1e8c6d}
  spec: {holderIdentity: '', leaseDurationSeconds: 60, acquireTime: '2026-12-30T05:05:47.432950Z', renewTime: '2026-12-30T05:05:47.432950Z', leaseTransitions: 0}
garden:
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    name: gardener-extension-autoscaler-priority
    uid: cdfcd9ba-4cfc-41e5-8c25-cce743e4a6f4
    generation: 1
    managedFields:
    - manager: gardener-extension-autoscaler-priority
      operation: Apply
      apiVersion: admissionregistration.k8s.io/v1
      time: '2026-12-30T05:05:47Z'
      fieldsType: FieldsV1
      fieldsV1:
        f:webhooks:
          k:{"name":"mutate-default.autoscaler-priority.extensions.gardener.cloud"}:
            .: {}
            f:admissionReviewVersions: {}
            f:clientConfig:
              f:caBundle: {}
              f:url: {}
            f:failurePolicy: {}
            f:matchConditions:
              k:{"name":"changed"}:
                .: {}
                f:expression: {}
                f:name: {}
              k:{"name":"has-no-section"}:
                .: {}
                f:expression: {}
                f:name: {}
              k:{"name":"not-deleting"}:
                .: {}
                f:expression: {}
                f:name: {}
            f:name: {}
            f:objectSelector: {}
            f:rules: {}
            f:sideEffects: {}
            f:timeoutSeconds: {}
          k:{"name":"mutate.autoscaler-priority.extensions.gardener.cloud"}:
            .: {}
            f:admissionReviewVersions: {}
            f:clientConfig:
              f:caBundle: {}
              f:url: {}
            f:failurePolicy: {}
            f:matchConditions:
              k:{"name":"has-section"}:
                .: {}
                f:expression: {}
                f:name: {}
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
    clientConfig: {url: 'https://127.0.0.1:12781/webhooks/mutate', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwVENDQVV1Z0F3SUJBZ0lVR3B2UW82NWpGYUZSWVF1VDZoTS84U1E4NFRVd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRaV1JsTkRGak56RmtZamN5TkRKbU9EazBZemMzWW1SaE9UZGhNV0UyT0RVdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXVmtaVFF4WXpjeFpHSTNNalF5WmpnNU5HTTNOMkprWVRrM1lURmhOamcxTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUQ2ZjZMcnA0Mnl6dm5UVlByMFdHUzdqamI3c21xVG4xakQ0R3pKRjRpUGxTV2lFUwo0RXArR1lWVmZpeGN4bmw2WDNYN2d0SmxSMlk5VkptZmY0ZEd4S05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGRTh3YmZtMmNKWTdKMVpwaHRQNmxleU8KZ1B1Tk1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lRRFlJNjZmaEdzb0hURWxtMXl4ajFrSVJuYzdIeUVheGxVLwpMQ2dIREhPbXBRSWdSbWlTYXdKMTJpYkIweW5pUUU0UlVTZHpoZTFJWCtwbWQ5Rjd3SXhtdHF3PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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
    - {name: has-section, expression: 'has(object.spec.extensions) && object.spec.extensions.exists(e, e.type == ''autoscaler-priority'' && has(e.providerConfig) && !(has(e.disabled) && e.disabled))'}
  - name: mutate-default.autoscaler-priority.extensions.gardener.cloud
    clientConfig: {url: 'https://127.0.0.1:12781/webhooks/mutate', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwVENDQVV1Z0F3SUJBZ0lVR3B2UW82NWpGYUZSWVF1VDZoTS84U1E4NFRVd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRaV1JsTkRGak56RmtZamN5TkRKbU9EazBZemMzWW1SaE9UZGhNV0UyT0RVdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXVmtaVFF4WXpjeFpHSTNNalF5WmpnNU5HTTNOMkprWVRrM1lURmhOamcxTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUQ2ZjZMcnA0Mnl6dm5UVlByMFdHUzdqamI3c21xVG4xakQ0R3pKRjRpUGxTV2lFUwo0RXArR1lWVmZpeGN4bmw2WDNYN2d0SmxSMlk5VkptZmY0ZEd4S05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGRTh3YmZtMmNKWTdKMVpwaHRQNmxleU8KZ1B1Tk1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lRRFlJNjZmaEdzb0hURWxtMXl4ajFrSVJuYzdIeUVheGxVLwpMQ2dIREhPbXBRSWdSbWlTYXdKMTJpYkIweW5pUUU0UlVTZHpoZTFJWCtwbWQ5Rjd3SXhtdHF3PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
    rules:
    - operations: [CREATE, UPDATE]
      apiGroups: [core.gardener.cloud]
      apiVersions: [v1beta1]
      resources: [shoots]
      scope: '*'
    failurePolicy: Ignore
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector:
      matchLabels: {extensions.extensions.gardener.cloud/autoscaler-priority: 'true'}
    sideEffects: None
    timeoutSeconds: 3
    admissionReviewVersions: [v1]
    reinvocationPolicy: Never
    matchConditions:
    - {name: not-deleting, expression: '!has(object.metadata.deletionTimestamp)'}
    - {name: changed, expression: 'oldObject == null || object.spec != oldObject.spec || oldObject.metadata.?annotations[?''autoscaler-priority.extensions.gardener.cloud/manages-expander''].hasValue() && !object.metadata.?annotations[?''autoscaler-priority.extensions.gardener.cloud/manages-expander''].hasValue() || object.metadata.?annotations[?''gardener.cloud/operation''].orValue('''').contains(''reconcile'')'}
    - {name: has-no-section, expression: '!(has(object.spec.extensions) && object.spec.extensions.exists(e, e.type == ''autoscaler-priority'' && has(e.providerConfig) && !(has(e.disabled) && e.disabled)))'}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    name: gardener-extension-autoscaler-priority
    uid: da7f8559-e814-403a-8ee5-63e451e3bc3a
    generation: 1
    managedFields:
    - manager: gardener-extension-autoscaler-priority
      operation: Apply
      apiVersion: admissionregistration.k8s.io/v1
      time: '2026-12-30T05:05:47Z'
      fieldsType: FieldsV1
      fieldsV1:
        f:webhooks:
          k:{"name":"validate-default.autoscaler-priority.extensions.gardener.cloud"}:
            .: {}
            f:admissionReviewVersions: {}
            f:clientConfig:
              f:caBundle: {}
              f:url: {}
            f:failurePolicy: {}
            f:matchConditions:
              k:{"name":"changed"}:
                .: {}
                f:expression: {}
                f:name: {}
              k:{"name":"has-no-section"}:
                .: {}
                f:expression: {}
                f:name: {}
              k:{"name":"not-deleting"}:
                .: {}
                f:expression: {}
                f:name: {}
            f:name: {}
            f:objectSelector: {}
            f:rules: {}
            f:sideEffects: {}
            f:timeoutSeconds: {}
          k:{"name":"validate.autoscaler-priority.extensions.gardener.cloud"}:
            .: {}
            f:admissionReviewVersions: {}
            f:clientConfig:
              f:caBundle: {}
              f:url: {}
            f:failurePolicy: {}
            f:matchConditions:
              k:{"name":"has-section"}:
                .: {}
                f:expression: {}
                f:name: {}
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
    clientConfig: {url: 'https://127.0.0.1:12781/webhooks/validate', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwVENDQVV1Z0F3SUJBZ0lVR3B2UW82NWpGYUZSWVF1VDZoTS84U1E4NFRVd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRaV1JsTkRGak56RmtZamN5TkRKbU9EazBZemMzWW1SaE9UZGhNV0UyT0RVdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXVmtaVFF4WXpjeFpHSTNNalF5WmpnNU5HTTNOMkprWVRrM1lURmhOamcxTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUQ2ZjZMcnA0Mnl6dm5UVlByMFdHUzdqamI3c21xVG4xakQ0R3pKRjRpUGxTV2lFUwo0RXArR1lWVmZpeGN4bmw2WDNYN2d0SmxSMlk5VkptZmY0ZEd4S05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGRTh3YmZtMmNKWTdKMVpwaHRQNmxleU8KZ1B1Tk1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lRRFlJNjZmaEdzb0hURWxtMXl4ajFrSVJuYzdIeUVheGxVLwpMQ2dIREhPbXBRSWdSbWlTYXdKMTJpYkIweW5pUUU0UlVTZHpoZTFJWCtwbWQ5Rjd3SXhtdHF3PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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
    - {name: has-section, expression: 'has(object.spec.extensions) && object.spec.extensions.exists(e, e.type == ''autoscaler-priority'' && has(e.providerConfig) && !(has(e.disabled) && e.disabled))'}
  - name: validate-default.autoscaler-priority.extensions.gardener.cloud
    clientConfig: {url: 'https://127.0.0.1:12781/webhooks/validate', caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwVENDQVV1Z0F3SUJBZ0lVR3B2UW82NWpGYUZSWVF1VDZoTS84U1E4NFRVd0NnWUlLb1pJemowRUF3SXcKTGpFc01Db0dBMVVFQXd3alkyRXRaV1JsTkRGak56RmtZamN5TkRKbU9EazBZemMzWW1SaE9UZGhNV0UyT0RVdwpJQmNOTWpBd01UQXhNREF3TURBd1doZ1BNakl5TURBeE1ERXdNREF3TURCYU1DNHhMREFxQmdOVkJBTU1JMk5oCkxXVmtaVFF4WXpjeFpHSTNNalF5WmpnNU5HTTNOMkprWVRrM1lURmhOamcxTUZrd0V3WUhLb1pJemowQ0FRWUkKS29aSXpqMERBUWNEUWdBRUQ2ZjZMcnA0Mnl6dm5UVlByMFdHUzdqamI3c21xVG4xakQ0R3pKRjRpUGxTV2lFUwo0RXArR1lWVmZpeGN4bmw2WDNYN2d0SmxSMlk5VkptZmY0ZEd4S05GTUVNd0VnWURWUjBUQVFIL0JBZ3dCZ0VCCi93SUJBREFPQmdOVkhROEJBZjhFQkFNQ0FZWXdIUVlEVlIwT0JCWUVGRTh3YmZtMmNKWTdKMVpwaHRQNmxleU8KZ1B1Tk1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lRRFlJNjZmaEdzb0hURWxtMXl4ajFrSVJuYzdIeUVheGxVLwpMQ2dIREhPbXBRSWdSbWlTYXdKMTJpYkIweW5pUUU0UlVTZHpoZTFJWCtwbWQ5Rjd3SXhtdHF3PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
    rules:
    - operations: [CREATE, UPDATE]
      apiGroups: [core.gardener.cloud]
      apiVersions: [v1beta1]
      resources: [shoots]
      scope: '*'
    failurePolicy: Ignore
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector:
      matchLabels: {extensions.extensions.gardener.cloud/autoscaler-priority: 'true'}
    sideEffects: None
    timeoutSeconds: 3
    admissionReviewVersions: [v1]
    matchConditions:
    - {name: not-deleting, expression: '!has(object.metadata.deletionTimestamp)'}
    - {name: changed, expression: oldObject == null || object.spec != oldObject.spec}
    - {name: has-no-section, expression: '!(has(object.spec.extensions) && object.spec.extensions.exists(e, e.type == ''autoscaler-priority'' && has(e.providerConfig) && !(has(e.disabled) && e.disabled)))'}

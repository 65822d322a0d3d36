version: 1
profiles:
  sealed-secrets:
    title: Sealed Secrets
    source: 'bitnami-labs/sealed-secrets: cmd/controller/main.go, pkg/controller/main.go'
    method: read
    releases: [0.18.0, 0.36.6]
    images: [sealed-secrets-controller, bitnami/sealed-secrets, bitnamilegacy/sealed-secrets]
    daemon: [controller]
    since: 0.9.8
    settings:
      all: {flags: [all-namespaces], env: [SEALED_SECRETS_ALL_NAMESPACES], switch: true, fallback: "true"}
      scope: {flags: [additional-namespaces], env: [SEALED_SECRETS_ADDITIONAL_NAMESPACES]}
    watches:
      - {resources: [sealedsecrets.bitnami.com], scope: $cluster, when: {all: true, scope: false}}
      - {resources: [sealedsecrets.bitnami.com], scope: $own, when: {all: false}}
      - {resources: [sealedsecrets.bitnami.com], when: {scope: true}}
    needs:
      - {verbs: [list], resources: [secrets], why: finding its keys}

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
      leaves_secrets: {flags: [skip-recreate], env: [SEALED_SECRETS_SKIP_RECREATE], switch: true}
      follows_keys: {flags: [watch-for-secrets], env: [SEALED_SECRETS_WATCH_FOR_SECRETS], switch: true}
    watches:
      - {resources: [sealedsecrets.bitnami.com], scope: $cluster, when: {all: true, scope: false}}
      - {resources: [sealedsecrets.bitnami.com], scope: $own, when: {all: false}}
      - {resources: [sealedsecrets.bitnami.com], when: {scope: true}}
      - {resources: [secrets], scope: $cluster, since: 0.19.0, when: {leaves_secrets: false, all: true, scope: false}}
      - {resources: [secrets], scope: $own, since: 0.19.0, when: {leaves_secrets: false, all: false}}
      - {resources: [secrets], since: 0.19.0, when: {leaves_secrets: false, scope: true}}
      - {resources: [secrets], scope: $own, since: 0.31.0, level: likely, when: {follows_keys: true}}
    needs:
      - {verbs: [list], resources: [secrets], why: finding its keys}

version: 1
profiles:
  secret-generator:
    title: Kubernetes Secret Generator
    source: "mittwald/kubernetes-secret-generator: cmd/manager, pkg/controller"
    method: read
    releases: [3.3.4, 3.4.1]
    images: [kubernetes-secret-generator]
    daemon: [kubernetes-secret-generator]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      plain: {switch: true, flags: [disable-crd-support], env: [DISABLE_CRD_SUPPORT], since: 3.4.0}
    watches:
      - resources: [secrets]
      - when: {plain: false}
        since: 3.3.3
        resources:
          [basicauths.secretgenerator.mittwald.de, sshkeypairs.secretgenerator.mittwald.de,
           stringsecrets.secretgenerator.mittwald.de]

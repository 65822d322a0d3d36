version: 1
profiles:
  # Each team's credentials are in a namespace of its own.
  concourse-web:
    title: Concourse web node
    source: "concourse/concourse: atc/creds/kubernetes"
    method: read
    releases: [7.11.2, 8.2.5]
    images: [concourse]
    when: {word: [web, quickstart], credentials: true}
    settings:
      credentials: {switch: true, flags: [kubernetes-in-cluster], env: [CONCOURSE_KUBERNETES_IN_CLUSTER]}
    needs:
      - verbs: [get]
        resources: [secrets]
        scope: $anywhere
        name: $any
        level: likely
        why: looking up a pipeline's credentials

version: 1
profiles:
  pipelines-as-code-controller:
    title: Pipelines as Code controller
    source: "openshift-pipelines/pipelines-as-code: pkg/params, pkg/matcher"
    method: read
    releases: [0.32.0, 0.43.0]
    images: [pipelines-as-code-controller]
    settings:
      home: {env: [SYSTEM_NAMESPACE], fallback: $own}
    needs:
      - verbs: [get, list, watch]
        resources: [configmaps]
        scope: $home
        name: $any
        level: likely
        why: its configuration
      - verbs: [list]
        resources: [repositories.pipelinesascode.tekton.dev]
        scope: $cluster
        level: likely
        why: matching an event to its repository

  pipelines-as-code-watcher:
    title: Pipelines as Code watcher
    source: "openshift-pipelines/pipelines-as-code: pkg/reconciler"
    method: read
    releases: [0.32.0, 0.43.0]
    images: [pipelines-as-code-watcher]
    watches:
      - resources: [pipelineruns.tekton.dev, repositories.pipelinesascode.tekton.dev]

  pipelines-as-code-webhook:
    title: Pipelines as Code webhook
    source: "openshift-pipelines/pipelines-as-code: pkg/webhook"
    method: read
    releases: [0.32.0, 0.43.0]
    images: [pipelines-as-code-webhook]
    settings:
      home: {env: [SYSTEM_NAMESPACE], fallback: $own}
    watches:
      - resources: [repositories.pipelinesascode.tekton.dev]
      - {resources: [secrets], scope: $home}

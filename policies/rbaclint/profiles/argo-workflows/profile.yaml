version: 1
profiles:
  argo-workflows:
    title: Argo Workflows
    source: 'argoproj/argo-workflows: cmd/workflow-controller/main.go, docs/workflow-rbac.md'
    method: read
    releases: [3.0.0, 4.1.2]
    images: [argoproj/workflow-controller, argo-workflow-controller, argocli, argo-workflow-cli]
    generic_images: [workflow-controller]
    signs: {flags: [executor-image, configmap], env: [LEADER_ELECTION_IDENTITY], groups: [argoproj.io]}
    recognised: a Workflow, CronWorkflow or WorkflowTemplate that names its account
    daemon: [workflow-controller, argo]
    since: 2.5.0
    settings:
      alone: {env: [LEADER_ELECTION_DISABLE]}
      home: {flags: [namespace, "n"], fallback: $own}
      map: {flags: [configmap], fallback: workflow-controller-configmap}
      namespaced: {flags: [namespaced], env: [ARGO_NAMESPACED], switch: true}
      scope:
        flags: [managed-namespace]
        env: [ARGO_MANAGED_NAMESPACE]
        fallback: $home
        narrow: pass --namespaced --managed-namespace=%s
        cluster_unless: {namespaced: true}
    # The Lease's name ends in an instance ID from the controller's ConfigMap.
    election:
      - {scope: $home, since: 3.0.0, unless: {alone: true, image: [argocli, argo-workflow-cli]}, long_standing: true}
    watches:
      - {resources: [workflows.argoproj.io], level: likely, when: {image: [argocli, argo-workflow-cli], word: server}}
      - {resources: [workflowtemplates.argoproj.io], since: 3.7.0, level: likely, when: {image: [argocli, argo-workflow-cli], word: server}}
      - resources: [pods, workflows.argoproj.io, workflowtemplates.argoproj.io, cronworkflows.argoproj.io]
        unless: {image: [argocli, argo-workflow-cli]}
      - resources: [configmaps, workflowtasksets.argoproj.io, workflowtaskresults.argoproj.io, workflowartifactgctasks.argoproj.io]
        since: 3.4.0
        unless: {image: [argocli, argo-workflow-cli]}
        long_standing: true
    needs:
      - verbs: [get]
        resources: [configmaps]
        scope: $home
        name: $map
        since: 3.4.0
        unless: {image: [argocli, argo-workflow-cli]}
        why: its configuration
      - verbs: [get]
        resources: [configmaps]
        scope: $home
        name: $any
        since: 3.4.0
        level: likely
        when: {image: [argocli, argo-workflow-cli], word: server}
        why: the controller's configuration

version: 1
profiles:
  # Its images are named PROGRAM-HASH, after the import path.
  tekton-pipelines:
    title: Tekton Pipelines controller
    source: "tektoncd/pipeline: cmd/controller, pkg/reconciler"
    method: read
    releases: [0.61.0, 1.15.0]
    recognised: the flag -workingdirinit-image
    flags: [workingdirinit-image]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass -namespace=%s"}
      alone: {switch: true, flags: [disable-ha]}
      home: {env: [SYSTEM_NAMESPACE], fallback: $own}
    election:
      - {scope: $home, when: {alone: false}}
    watches:
      - resources:
          [taskruns.tekton.dev, pipelineruns.tekton.dev, customruns.tekton.dev, verificationpolicies.tekton.dev,
           resolutionrequests.resolution.tekton.dev, pods, limitranges]
      - {resources: [configmaps, secrets], scope: $home}

  tekton-events:
    title: Tekton events controller
    source: "tektoncd/pipeline: cmd/events"
    method: read
    releases: [1.15.0]
    images: [events-a9042f7efb0cbade2a868a1ee5ddd52c]
    generic_images: [cmd/events]
    signs: {groups: [tekton.dev]}
    settings:
      home: {env: [SYSTEM_NAMESPACE], fallback: $own}
    watches:
      - resources: [customruns.tekton.dev]
      - {resources: [configmaps], scope: $home}

  tekton-resolvers:
    title: Tekton resolvers
    source: "tektoncd/pipeline: cmd/resolvers"
    method: read
    releases: [1.15.0]
    images: [resolvers-ff86b24f130c42b88983d3c13993056d]
    generic_images: [cmd/resolvers]
    signs: {groups: [resolution.tekton.dev]}
    settings:
      home: {env: [SYSTEM_NAMESPACE], fallback: $own}
    watches:
      - {resources: [resolutionrequests.resolution.tekton.dev], level: likely}
      - {resources: [configmaps], scope: $home}

  tekton-triggers:
    title: Tekton Triggers controller
    source: "tektoncd/triggers: cmd/controller, pkg/reconciler"
    method: read
    releases: [0.37.0]
    recognised: the flag -el-readtimeout
    flags: [el-readtimeout]
    watches:
      - resources:
          [eventlisteners.triggers.tekton.dev, interceptors.triggers.tekton.dev, clusterinterceptors.triggers.tekton.dev,
           deployments.apps, services]

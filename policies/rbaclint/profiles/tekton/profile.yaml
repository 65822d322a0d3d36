version: 1
profiles:
  # Its images are named controller-HASH and webhook-HASH.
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

version: 1
profiles:
  castai-agent:
    title: CAST AI agent
    source: "castai/k8s-agent: cmd, internal/config, internal/services/controller"
    method: read
    releases: [0.64.0, 0.123.1]
    images: [castai/k8s-agent]
    generic_images: [library/agent, library/agent-rh-ubi]
    signs: {env: [SELF_POD_NAMESPACE, LEADER_ELECTION_NAMESPACE]}
    unless: {word: [monitor, dump-snapshot], mode: monitor}
    hidden_by: [file]
    settings:
      mode: {env: [MODE]}
      file: {env: [CONFIG_PATH]}
      elect: {env: [LEADER_ELECTION_ENABLED], fallback: "true"}
      lock: {env: [LEADER_ELECTION_LOCK_NAME], fallback: agent-leader-election-lock}
      home: {env: [LEADER_ELECTION_NAMESPACE], fallback: castai-agent}
    election:
      - {name: $lock, scope: $home, when: {elect: true}}
    # It watches further kinds only where it may.
    watches:
      - resources:
          [nodes, pods, namespaces, persistentvolumes, persistentvolumeclaims, replicationcontrollers, deployments.apps,
           daemonsets.apps, statefulsets.apps, jobs.batch, storageclasses.storage.k8s.io]

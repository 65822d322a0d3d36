version: 1
profiles:
  # Single files were read, of no known release, so nothing is more than likely.
  teleport-agent:
    title: Teleport agent
    source: "gravitational/teleport 0c448a7: lib/backend/kubernetes/kubernetes.go"
    method: read
    images:
      [gravitational/teleport, gravitational/teleport-ent, teleport-distroless, teleport-ent-distroless,
       teleport-ent-fips-distroless]
    daemon: [teleport]
    when: {replica: true, home: true}
    settings:
      replica: {env: [TELEPORT_REPLICA_NAME]}
      home: {env: [KUBE_NAMESPACE]}
    needs:
      - {verbs: [get], resources: [secrets], scope: $home, name: $any, level: likely, why: keeping its identity}
      - {verbs: [create], resources: [secrets], scope: $home, level: likely, why: keeping its identity}

  teleport-operator:
    title: Teleport operator
    source: "gravitational/teleport 134d9a2: integrations/operator"
    method: read
    images: [teleport-operator]
    daemon: [teleport-operator]
    settings:
      scope: {flags: [namespace], fallback: $own}
      lock: {flags: [leader-election-id], fallback: 431e83f4.teleport.dev}
    election:
      - {name: $lock, scope: $scope, level: likely}
    watches:
      - level: likely
        resources:
          [teleportroles.resources.teleport.dev, teleportusers.resources.teleport.dev,
           teleportgithubconnectors.resources.teleport.dev, teleportprovisiontokens.resources.teleport.dev]

  teleport-agent-updater:
    title: Teleport agent updater
    source: "gravitational/teleport 0629ea3: integrations/kube-agent-updater/cmd"
    method: read
    images: [teleport-kube-agent-updater]
    when: {agent: true, scope: true}
    settings:
      agent: {flags: [agent-name]}
      scope: {flags: [agent-namespace]}
      alone: {switch: true, flags: [disable-leader-election]}
    election:
      - {name: $agent, when: {alone: false}, level: likely}
    watches:
      - {resources: [deployments.apps, statefulsets.apps], name: $agent, level: likely}

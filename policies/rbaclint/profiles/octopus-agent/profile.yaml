version: 1
profiles:
  octopus-agent:
    title: Octopus Kubernetes agent
    source: "OctopusDeploy/OctopusTentacle: source/Octopus.Tentacle/Kubernetes"
    method: read
    releases: [8.1.1717, 9.2.4285]
    images: [kubernetes-agent-tentacle]
    settings:
      scope: {env: [OCTOPUS__K8STENTACLE__NAMESPACE], fallback: $own}
    needs:
      - {verbs: [get, patch], resources: [configmaps, secrets], scope: $scope, name: $any, level: likely,
         why: its configuration}
      - {verbs: [create, list, watch, delete], resources: [pods], scope: $scope, level: likely, why: running scripts}
      - {verbs: [get], resources: [pods/log], scope: $scope, level: likely, why: a script's output}

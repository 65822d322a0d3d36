version: 1
profiles:
  nifi:
    title: NiFi
    source: "apache/nifi: nifi-framework-kubernetes-bundle, nifi-docker/dockerhub/sh/start.sh"
    method: read
    releases: [2.0.0, 2.11.0]
    images: [apache/nifi]
    since: 2.0.0
    settings:
      clustered: {env: [NIFI_CLUSTER_IS_NODE]}
      election: {env: [NIFI_CLUSTER_LEADER_ELECTION_IMPLEMENTATION]}
      state: {env: [NIFI_STATE_MANAGEMENT_PROVIDER_CLUSTER]}
    when: {clustered: true}
    needs:
      - {verbs: [get], resources: [leases.coordination.k8s.io], name: $any, level: likely,
         when: {election: KubernetesLeaderElectionManager}, why: leader election}
      - {verbs: [create], resources: [leases.coordination.k8s.io], level: likely,
         when: {election: KubernetesLeaderElectionManager}, why: leader election}
      - {verbs: [get, create, update], resources: [configmaps], level: likely, when: {state: kubernetes-provider},
         why: its cluster's state}

  nifi-1:
    title: NiFi
    source: "apache/nifi: pom.xml"
    method: read
    releases: [1.28.1]
    images: [apache/nifi]
    before: 2.0.0-alpha
    no_requests: true

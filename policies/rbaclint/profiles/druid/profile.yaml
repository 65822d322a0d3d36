version: 1
profiles:
  druid-discovery:
    title: Druid
    source: "apache/druid 02c5146: extensions-core/kubernetes-extensions (DefaultK8sApiClient); 247734f: its leader elector;
      at no known commit, distribution/docker/druid.sh"
    method: read
    images: [apache/druid]
    when: {discovery: k8s}
    settings:
      discovery: {env: [druid_discovery_type]}
    needs:
      - {verbs: [list, watch], resources: [pods], level: likely, why: finding its peers}
      - {verbs: [patch], resources: [pods], name: $any, level: likely, why: announcing itself}
      - {verbs: [get, update], resources: [configmaps], scope: $anywhere, name: $any, level: likely,
         when: {word: [coordinator, overlord]}, why: leader election}

version: 1
profiles:
  logdna-agent:
    title: Mezmo agent
    source: "logdna/logdna-agent-v2: bin/src, common/k8s/src"
    method: read
    releases: [3.9.1, 3.11.2]
    images: [logdna/logdna-agent, logdna-agent-v2]
    since: 2.2.0
    settings:
      enrich: {env: [MZ_USE_K8S_LOG_ENRICHMENT, LOGDNA_USE_K8S_LOG_ENRICHMENT], fallback: always}
      events: {env: [MZ_LOG_K8S_EVENTS, LOGDNA_LOG_K8S_EVENTS]}
    # It ships logs without what it is refused.
    watches:
      - {resources: [pods], when: {enrich: [always, Always]}, level: likely, why: labelling logs}
      - {resources: [events], when: {events: [always, Always]}, level: likely, why: logging events}

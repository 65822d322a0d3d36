version: 1
profiles:
  gravitee-gateway:
    title: Gravitee gateway
    source: "gravitee-io/gravitee-api-management: gravitee-apim-gateway-services-sync (ConfigMapEventFetcher)"
    method: read
    releases: [4.0.0, 4.12.17]
    images: [graviteeio/apim-gateway]
    since: 4.0.0
    when: {sync: true}
    config: file
    settings:
      file: {fallback: gravitee.yml}
      sync: {key: [services, sync, kubernetes, enabled]}
    watches:
      - {resources: [configmaps], scope: $anywhere, level: likely, why: the API definitions of its operator}

  gravitee-ui:
    title: Gravitee's web interfaces
    source: "gravitee-io/gravitee-api-management 2b94b4c: gravitee-apim-console-webui/docker, gravitee-apim-portal-webui/docker"
    method: read
    images: [apim-management-ui, apim-portal-ui]
    no_requests: true

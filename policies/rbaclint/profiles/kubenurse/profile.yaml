version: 1
profiles:
  kubenurse:
    title: kubenurse
    source: "postfinance/kubenurse: main.go, internal/servicecheck"
    method: read
    releases: [1.14.2, 1.15.3]
    images: [postfinance/kubenurse]
    settings:
      scope: {env: [KUBENURSE_NAMESPACE], fallback: $cluster}
      neighbours: {env: [KUBENURSE_CHECK_NEIGHBOURHOOD], fallback: "true"}
      any_node: {env: [KUBENURSE_ALLOW_UNSCHEDULABLE]}
    watches:
      - {resources: [pods], when: {neighbours: true}, why: finding its neighbours}
      - {resources: [nodes], when: {neighbours: true, any_node: false}, why: skipping unschedulable nodes}

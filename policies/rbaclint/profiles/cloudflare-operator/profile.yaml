version: 1
profiles:
  cloudflare-operator:
    title: Cloudflare Operator
    source: "adyanth/cloudflare-operator: cmd/main.go, internal/controller"
    method: read
    releases: [0.10.4, 0.13.1]
    images: [adyanth/cloudflare-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect], fallback: "true"}
      home: {flags: [cluster-resource-namespace], fallback: cloudflare-operator-system}
    election:
      - {name: 9f193cf8.cfargotunnel.com, scope: $home, when: {elect: true}}
    watches:
      - resources:
          [tunnels.networking.cfargotunnel.com, clustertunnels.networking.cfargotunnel.com,
           tunnelbindings.networking.cfargotunnel.com, configmaps, secrets, deployments.apps]
      - {resources: [accesstunnels.networking.cfargotunnel.com], since: 0.12.0}

version: 1
profiles:
  # Its plugins act as the users and groups that its configuration names.
  botkube:
    title: Botkube
    source: "kubeshop/botkube: cmd/botkube-agent, internal/storage, internal/config/reloader"
    method: read
    releases: [1.0.0, 1.14.0]
    images: [kubeshop/botkube]
    since: 1.0.0
    settings:
      home: {env: [BOTKUBE_SETTINGS_SYSTEM__CONFIG__MAP_NAMESPACE], fallback: botkube}
      watched: {env: [BOTKUBE_CONFIG__WATCHER_DEPLOYMENT_NAMESPACE]}
      cloud: {env: [CONFIG_PROVIDER_IDENTIFIER]}
    needs:
      - {verbs: [get], resources: [configmaps], scope: $home, name: $any, why: its record of the greetings that it sent}
    watches:
      - resources: [configmaps, secrets]
        scope: $watched
        when: {watched: true, cloud: false}
        condition: unless its configuration turns the watcher off
        why: reloading its configuration

version: 1
profiles:
  barman-cloud-plugin:
    title: CloudNativePG Barman Cloud plugin
    source: "cloudnative-pg/plugin-barman-cloud: internal/cnpgi/operator, internal/controller"
    method: read
    releases: [0.5.0, 0.14.0]
    images: [plugin-barman-cloud]
    daemon: [manager]
    when: {word: operator}
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 822e3f5c.cnpg.io, when: {elect: true}}
    watches:
      - resources: [objectstores.barmancloud.cnpg.io]

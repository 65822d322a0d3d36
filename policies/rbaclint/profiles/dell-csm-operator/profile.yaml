version: 1
profiles:
  dell-csm-operator:
    title: Dell Container Storage Modules operator
    source: "dell/csm-operator: main.go, controllers"
    method: read
    releases: [1.2.0, 1.12.1]
    images: [dell-csm-operator]
    daemon: [manager]
    settings:
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: 090cae6a.dell.com, when: {elect: true}}
    watches:
      - resources: [containerstoragemodules.storage.dell.com]
      - {resources: [pods, deployments.apps, daemonsets.apps], level: likely}

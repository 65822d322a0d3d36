version: 1
profiles:
  intel-device-plugins-operator:
    title: Intel device plugins operator
    source: "intel/intel-device-plugins-for-kubernetes: cmd/operator, pkg/controllers/reconciler.go"
    method: read
    releases: [0.30.0, 0.36.0]
    images: [intel-deviceplugin-operator]
    settings:
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: d1c7b6d5.intel.com, when: {elect: true}}
    watches:
      - resources: [daemonsets.apps]

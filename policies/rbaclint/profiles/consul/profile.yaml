version: 1
profiles:
  consul-connect-injector:
    title: Consul connect injector
    source: "hashicorp/consul-k8s: control-plane/subcommand/inject-connect, control-plane/connect-inject"
    method: read
    releases: [2.0.3]
    images: [consul-k8s-control-plane]
    when: {word: inject-connect}
    election:
      - name: consul-controller-lock
    watches:
      - resources: [endpoints]

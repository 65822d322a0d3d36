version: 1
profiles:
  kube-vip:
    title: kube-vip
    source: "kube-vip/kube-vip: pkg/manager, pkg/services"
    method: read
    releases: [0.8.0, 1.2.3]
    images: [kube-vip, kube-vip-iptables]
    daemon: [kube-vip]
    when: {word: manager}
    hidden_by: [admin, config]
    settings:
      admin: {mount: ^/etc/kubernetes, flags: [k8sConfigPath], env: [k8s_config_file]}
      config: {flags: [config-file], env: [config_file]}
      services: {switch: true, flags: [services], env: [svc_enable]}
      scope: {flags: [serviceNamespace], env: [svc_namespace], fallback: $cluster, narrow: "set svc_namespace to %s"}
      plane: {switch: true, flags: [controlplane], env: [cp_enable]}
      elect: {switch: true, flags: [leaderElection], env: [vip_leaderelection]}
      arp: {switch: true, flags: [arp], env: [vip_arp]}
      each: {switch: true, flags: [servicesElection], env: [svc_election]}
      home: {flags: [namespace], env: [cp_namespace], fallback: kube-system}
    election:
      - {scope: $home, when: {plane: true, elect: true}, level: likely}
      # Where this lock is differs between releases.
      - {name: $any, scope: $anywhere, when: {services: true, arp: true, each: false}, level: likely}
    watches:
      # It opens the watch without a list.
      - {verbs: [watch], resources: [services], when: {services: true}}

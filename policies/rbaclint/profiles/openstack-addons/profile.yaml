version: 1
profiles:
  k8s-keystone-auth:
    title: Keystone webhook
    source: "kubernetes/cloud-provider-openstack: pkg/identity/keystone"
    method: read
    releases: [1.31.1, 1.36.0]
    images: [k8s-keystone-auth]
    daemon: [k8s-keystone-auth]
    settings:
      policy: {flags: [policy-configmap-name], env: [KEYSTONE_POLICY_CONFIGMAP_NAME]}
      sync: {flags: [sync-configmap-name]}
    watches:
      - {resources: [configmaps], when: {policy: true}, level: likely}
      - {resources: [configmaps], when: {sync: true}, level: likely}
    needs:
      - verbs: [get]
        resources: [configmaps]
        scope: kube-system
        name: $policy
        when: {policy: true}
        why: reading its policy
      - verbs: [get]
        resources: [configmaps]
        scope: kube-system
        name: $sync
        when: {sync: true}
        why: reading what to synchronise

  octavia-ingress-controller:
    title: Octavia ingress controller
    source: "kubernetes/cloud-provider-openstack: pkg/ingress/controller"
    method: read
    releases: [1.31.1, 1.36.0]
    images: [octavia-ingress-controller]
    daemon: [octavia-ingress-controller]
    watches:
      # Its configuration may name a kubeconfig.
      - {resources: [ingresses.networking.k8s.io, services, nodes], level: likely}

  magnum-auto-healer:
    title: Magnum auto healer
    source: "kubernetes/cloud-provider-openstack: pkg/autohealing"
    method: read
    releases: [1.31.1, 1.36.0]
    images: [magnum-auto-healer]
    daemon: [magnum-auto-healer]
    needs:
      # Its configuration may name a kubeconfig.
      - {verbs: [list, update], resources: [nodes], scope: $cluster, level: likely, why: repairing nodes}

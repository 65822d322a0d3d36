version: 1
profiles:
  kubewarden-controller:
    title: Kubewarden controller
    source: "kubewarden/kubewarden-controller: cmd/controller/main.go, internal/controller"
    method: read
    releases: [1.20.1, 1.35.0]
    images: [kubewarden-controller]
    daemon: [controller, manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
      home: {flags: [deployments-namespace], fallback: $own}
    election:
      - {name: a4ddbf36.kubewarden.io, when: {elect: true}}
    watches:
      - resources:
          [policyservers.policies.kubewarden.io, admissionpolicies.policies.kubewarden.io,
           clusteradmissionpolicies.policies.kubewarden.io, mutatingwebhookconfigurations.admissionregistration.k8s.io,
           validatingwebhookconfigurations.admissionregistration.k8s.io]
      - {resources: [admissionpolicygroups.policies.kubewarden.io, clusteradmissionpolicygroups.policies.kubewarden.io], since: 1.17.0}
      - {resources: [pods], scope: $home}

  kubewarden-audit-scanner:
    title: Kubewarden audit scanner
    source: "kubewarden/kubewarden-controller: cmd/audit-scanner, internal/audit-scanner"
    method: read
    releases: [1.20.0, 1.35.0]
    images: [kubewarden/audit-scanner]
    settings:
      one: {flags: [namespace, n]}
      cluster_only: {switch: true, flags: [cluster, c]}
    needs:
      - {verbs: [list], resources: [clusteradmissionpolicies.policies.kubewarden.io], scope: $cluster, why: finding the policies}
      - {verbs: [list], resources: [clusteradmissionpolicygroups.policies.kubewarden.io], scope: $cluster, since: 1.17.0,
         why: finding the policies}
      - {verbs: [list], resources: [namespaces], when: {one: false, cluster_only: false}, why: finding what to scan}

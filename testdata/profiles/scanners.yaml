- name: kubescape-operator
  image: kubescape/operator:v0.2.142
  needs:
    - required list,watch operatorcommands.kubescape.io in apps
    - likely list namespaces,pods

- name: kubescape-node-agent
  image: kubescape/node-agent:v0.3.195
  files:
    /etc/config/config.json: |
      {"runtimeDetectionEnabled":true}
  needs:
    - required list,watch pods
    - likely list,watch runtimerulealertbindings.kubescape.io

- name: kubescape-storage
  image: kubescape/storage:v0.0.297
  needs:
    - likely list pods,deployments.apps

- name: kubescape-scanner
  image: kubescape/kubescape:v4.0.12
  needs:
    - likely list namespaces,nodes

- name: kubevuln
  image: kubevuln:v0.3.159
  files:
    /etc/config/clusterData.json: |
      {"storage":true}
  needs:
    - likely create sbomsyfts.spdx.softwarecomposition.kubescape.io in apps
    - likely create vulnerabilitymanifests.spdx.softwarecomposition.kubescape.io in apps

- name: kubescape-synchronizer
  image: kubescape/synchronizer:v0.0.133
  command: /usr/bin/client
  needs:
    - optional list nodes

- name: kubescape-exporter
  image: kubescape/prometheus-exporter:v0.2.22
  needs:
    - required list configurationscansummaries.spdx.softwarecomposition.kubescape.io
    - required list vulnerabilitysummaries.spdx.softwarecomposition.kubescape.io

- name: tetragon-operator
  image: tetragon-operator:v1.7.0
  args: serve
  files:
    /etc/tetragon/skip-crd-creation: |
      false
  needs:
    - required get customresourcedefinitions.apiextensions.k8s.io
    - likely create customresourcedefinitions.apiextensions.k8s.io

- name: tetragon-operator with CRDs from elsewhere
  image: tetragon-operator:v1.7.0
  args: serve
  files:
    /etc/tetragon/skip-crd-creation: |
      true

- name: falco-talon
  image: falco-talon:0.3.0
  args: server
  env: {NAMESPACE: apps}
  needs:
    - likely create leases.coordination.k8s.io in apps
    - likely get,update leases.coordination.k8s.io named falco-talon in apps

- name: falco-operator
  image: falcosecurity/falco-operator:0.4.1
  needs:
    - required list,watch configmaps,secrets,serviceaccounts,services,daemonsets.apps,deployments.apps
    - required list,watch plugins.artifact.falcosecurity.dev,rulesfiles.artifact.falcosecurity.dev
    - required list,watch components.instance.falcosecurity.dev,falcos.instance.falcosecurity.dev
    - required list,watch clusterrolebindings.rbac.authorization.k8s.io,clusterroles.rbac.authorization.k8s.io
    - required list,watch rolebindings.rbac.authorization.k8s.io,roles.rbac.authorization.k8s.io

- name: kubearmor
  image: kubearmor/kubearmor:v1.7.4
  needs:
    - required list,watch nodes
    - likely list,watch namespaces,pods,kubearmorclusterpolicies.security.kubearmor.com
    - likely list,watch kubearmorpolicies.security.kubearmor.com

- name: kubearmor-controller
  image: kubearmor-controller:v1.7.4
  args: --leader-elect
  needs:
    - required list,watch nodes,kubearmorhostpolicies.security.kubearmor.com,kubearmorpolicies.security.kubearmor.com
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 191ee55f.kubearmor.com in apps

- name: kubearmor-operator
  image: kubearmor-operator:v1.7.4
  needs:
    - required list,watch nodes
    - required list,watch kubearmorconfigs.operator.kubearmor.com in apps

- name: kubearmor-relay
  image: kubearmor-relay-server:v1.4.10
  needs:
    - required list,watch pods
    - likely list,watch services

- name: kubewarden-controller
  image: kubewarden-controller:v1.35.0
  args: --leader-elect --deployments-namespace=apps
  needs:
    - required list,watch pods in apps
    - required list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch admissionpolicies.policies.kubewarden.io,admissionpolicygroups.policies.kubewarden.io
    - required list,watch clusteradmissionpolicies.policies.kubewarden.io
    - required list,watch clusteradmissionpolicygroups.policies.kubewarden.io,policyservers.policies.kubewarden.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named a4ddbf36.kubewarden.io in apps

- name: kubewarden-audit-scanner
  image: kubewarden/audit-scanner:v1.35.0
  needs:
    - required list clusteradmissionpolicies.policies.kubewarden.io,clusteradmissionpolicygroups.policies.kubewarden.io
    - required list namespaces

- name: neuvector-controller
  image: neuvector/controller:5.6.0
  needs:
    - required watch namespaces,nodes,pods,services
    - likely watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - likely watch customresourcedefinitions.apiextensions.k8s.io,clusterrolebindings.rbac.authorization.k8s.io
    - likely watch clusterroles.rbac.authorization.k8s.io

- name: snyk-monitor
  image: snyk/kubernetes-monitor:2.23.12
  env: {SNYK_WATCH_NAMESPACE: shop}
  needs:
    - required list,watch pods in shop
    - likely list,watch replicationcontrollers,daemonsets.apps,deployments.apps,replicasets.apps in shop
    - likely list,watch statefulsets.apps,cronjobs.batch in shop

- name: falcon-operator
  image: crowdstrike/falcon-operator:1.13.0
  args: --leader-elect
  needs:
    - required list,watch configmaps,namespaces,resourcequotas,secrets,serviceaccounts,services
    - required list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch validatingwebhookconfigurations.admissionregistration.k8s.io,daemonsets.apps,deployments.apps
    - required list,watch falconadmissions.falcon.crowdstrike.com,falconcontainers.falcon.crowdstrike.com
    - required list,watch falconimageanalyzers.falcon.crowdstrike.com,falconnodesensors.falcon.crowdstrike.com
    - required list,watch clusterrolebindings.rbac.authorization.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named falcon-operator-lock in apps

- name: tracee
  image: aquasec/tracee:0.24.1
  needs:
    - optional list policies.tracee.aquasec.com

- name: tracee-operator
  image: aquasec/tracee:0.24.1
  command: /tracee/tracee-operator
  needs:
    - required list,watch policies.tracee.aquasec.com

- name: starboard-operator
  image: starboard-operator:0.15.37
  needs:
    - required list,watch jobs.batch in apps
    - required get configmaps,secrets named starboard in apps

- name: security-profiles-operator
  image: security-profiles-operator:v1.0.0
  args: manager
  needs:
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named security-profiles-operator-lock in apps
    - likely list,watch pods,daemonsets.apps,profilerecordings.security-profiles-operator.x-k8s.io
    - likely list,watch securityprofilenodestatuses.security-profiles-operator.x-k8s.io
    - likely list,watch securityprofilesoperatordaemons.security-profiles-operator.x-k8s.io

- name: ratify
  image: ratify-project/ratify:v1.4.0
  args: serve --enable-crd-manager
  needs:
    - required list,watch certificatestores.config.ratify.deislabs.io,keymanagementproviders.config.ratify.deislabs.io
    - required list,watch namespacedkeymanagementproviders.config.ratify.deislabs.io
    - required list,watch namespacedpolicies.config.ratify.deislabs.io,namespacedstores.config.ratify.deislabs.io
    - required list,watch namespacedverifiers.config.ratify.deislabs.io,policies.config.ratify.deislabs.io
    - required list,watch stores.config.ratify.deislabs.io,verifiers.config.ratify.deislabs.io

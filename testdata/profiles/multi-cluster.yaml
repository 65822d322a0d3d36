- name: hnc
  image: hnc-manager:v1.1.0
  command: /manager
  args: --enable-hrq
  needs:
    - required list,watch namespaces,resourcequotas,hierarchicalresourcequotas.hnc.x-k8s.io
    - required list,watch hierarchyconfigurations.hnc.x-k8s.io,hncconfigurations.hnc.x-k8s.io
    - required list,watch subnamespaceanchors.hnc.x-k8s.io

- name: karmada-operator
  image: karmada/karmada-operator:v1.18.2
  command: /bin/karmada-operator
  needs:
    - required list,watch karmadas.operator.karmada.io
    - required create leases.coordination.k8s.io in karmada-system
    - required get,update leases.coordination.k8s.io named karmada-operator in karmada-system

- name: ocm-cluster-manager
  image: open-cluster-management/registration-operator:v1.3.1
  args: /registration-operator hub
  needs:
    - required list,watch configmaps,secrets,deployments.apps,clustermanagers.operator.open-cluster-management.io

- name: ocm-klusterlet
  image: open-cluster-management/registration-operator:v1.3.1
  args: /registration-operator klusterlet
  needs:
    - required list,watch secrets,namespaces,deployments.apps,klusterlets.operator.open-cluster-management.io

- name: liqo-controller-manager
  image: liqotech/liqo-controller-manager:v1.2.0
  command: /usr/bin/liqo-controller-manager
  args: --enable-leader-election
  needs:
    - required list,watch nodes,foreignclusters.core.liqo.io
    - required create leases.coordination.k8s.io in liqo
    - required get,update leases.coordination.k8s.io named 66cf253f.ctrlmgr.liqo.io in liqo

- name: liqo-webhook
  image: liqotech/webhook:v1.2.0
  command: /usr/bin/webhook
  args: --secret-name=certs
  needs:
    - required list,watch tenants.authentication.liqo.io
    - required get secrets named certs in liqo

- name: liqo-fabric
  image: liqotech/fabric:v1.2.0
  command: /usr/bin/fabric
  needs:
    - required list,watch firewallconfigurations.networking.liqo.io,routeconfigurations.networking.liqo.io

- name: liqo-ipam
  image: liqotech/ipam:v1.2.0
  command: /usr/bin/ipam
  needs:
    - required list ips.ipam.liqo.io,networks.ipam.liqo.io

- name: liqo-crd-replicator
  image: liqotech/crd-replicator:v1.2.0
  command: /usr/bin/crd-replicator
  needs:
    - required list,watch secrets

- name: sveltos-addon-controller
  image: projectsveltos/addon-controller:v1.14.0
  command: /manager
  args: --shard-key= --version=v1.14.0
  needs:
    - required list,watch configmaps,secrets,clusterprofiles.config.projectsveltos.io
    - required list,watch clustersummaries.config.projectsveltos.io,profiles.config.projectsveltos.io
    - required list,watch clustersets.lib.projectsveltos.io,sets.lib.projectsveltos.io
    - required list,watch sveltosclusters.lib.projectsveltos.io

- name: kubeedge-cloudcore
  image: kubeedge/cloudcore:v1.23.1
  needs:
    - likely list,watch configmaps,nodes,pods,secrets,devicemodels.devices.kubeedge.io,devices.devices.kubeedge.io
    - likely list,watch clusterobjectsyncs.reliablesyncs.kubeedge.io,objectsyncs.reliablesyncs.kubeedge.io
    - likely list,watch ruleendpoints.rules.kubeedge.io,rules.rules.kubeedge.io

- name: kubeedge-controller-manager
  image: kubeedge/controller-manager:v1.23.1
  needs:
    - required list,watch nodes,pods,edgeapplications.apps.kubeedge.io,nodegroups.apps.kubeedge.io

- name: kubeedge-iptables-manager
  image: kubeedge/iptables-manager:v1.23.1
  command: iptables-manager
  needs:
    - required list,watch configmaps

- name: kubeedge-admission
  image: kubeedge/admission:v1.23.1
  needs:
    - required get mutatingwebhookconfigurations.admissionregistration.k8s.io
    - required get validatingwebhookconfigurations.admissionregistration.k8s.io

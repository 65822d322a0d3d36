- name: castai-agent
  image: castai-hub/library/agent:v0.123.1
  env: {LEADER_ELECTION_NAMESPACE: apps}
  needs:
    - required list,watch namespaces,nodes,persistentvolumeclaims,persistentvolumes,pods,replicationcontrollers
    - required list,watch daemonsets.apps,deployments.apps,statefulsets.apps,jobs.batch,storageclasses.storage.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named agent-leader-election-lock in apps

- name: castai-agent as its monitor
  image: castai-hub/library/agent:v0.123.1
  args: monitor
  env: {SELF_POD_NAMESPACE: apps}
  needs: []

- name: cloudability-metrics-agent
  image: cloudability/metrics-agent:2.14.14
  needs:
    - required list,watch namespaces,nodes,persistentvolumeclaims,persistentvolumes,pods,replicationcontrollers,services
    - required list,watch daemonsets.apps,deployments.apps,replicasets.apps,cronjobs.batch,jobs.batch
    - likely get nodes/stats

- name: finops-agent
  image: ibm-finops/agent:v1.0.20
  needs:
    - likely list,watch namespaces,nodes,persistentvolumeclaims,persistentvolumes,pods,replicationcontrollers,services
    - likely list,watch daemonsets.apps,deployments.apps,replicasets.apps,statefulsets.apps,jobs.batch
    - likely list,watch poddisruptionbudgets.policy,storageclasses.storage.k8s.io

- name: opencost as Kubecost's aggregator
  image: kubecost/cost-model:2.8.0
  args: waterfowl
  needs: []

- name: cloudzero-backfill
  image: cloudzero-agent:1.2.13
  command: /app/cloudzero-webhook
  args: -backfill
  needs:
    - required list namespaces

- name: cloudzero-certificate
  image: cloudzero-agent:1.2.13
  command: /app/cloudzero-certifik8s
  args: generate --secret-name=tls --webhook-name=labels
  needs:
    - likely patch validatingwebhookconfigurations.admissionregistration.k8s.io named labels
    - likely patch secrets named tls in apps

- name: kube-resource-report
  image: hjacobs/kube-resource-report:20.10.0
  needs:
    - required list namespaces,nodes,pods
    - optional list nodes.metrics.k8s.io,pods.metrics.k8s.io

- name: krr
  image: robustadev/krr:v1.24.0
  needs:
    - likely list daemonsets.apps,deployments.apps,statefulsets.apps,jobs.batch in apps

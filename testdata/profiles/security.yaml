- name: cert-manager repackaged
  image: bitnami/cert-manager:1.18.2-debian-12-r0
  args: --leader-election-namespace=apps --controllers=issuers
  needs:
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named cert-manager-controller in apps

- name: cert-manager cainjector repackaged
  image: vendor/cainjector:1.5.2-distro-r0
  args: --leader-election-namespace=apps
  needs:
    - required list,watch secrets,customresourcedefinitions.apiextensions.k8s.io
    - required list,watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io,apiservices.apiregistration.k8s.io
    - likely list,watch certificates.cert-manager.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named cert-manager-cainjector-leader-election in apps

- name: cert-manager-webhook
  image: cert-manager-webhook:v1.18.0
  args: --dynamic-serving-ca-secret-namespace=apps --dynamic-serving-ca-secret-name=ca
  needs:
    - required list,watch secrets named ca in apps
    - likely update secrets named ca in apps

- name: trust-manager
  image: trust-manager:v0.18.0
  args: --trust-namespace=apps
  needs:
    - required list,watch configmaps,namespaces,bundles.trust.cert-manager.io
    - required list,watch configmaps,secrets in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named trust-manager-leader-election in apps

- name: kube-webhook-certgen
  image: kube-webhook-certgen:v1.5.0
  args: create --namespace=apps --secret-name=hook
  needs:
    - required create secrets in apps
    - required get secrets named hook in apps

- name: kube-rbac-proxy with client certificates
  image: kube-rbac-proxy:v0.19.0
  args: --client-ca-file=/ca.crt
  needs:
    - required create subjectaccessreviews.authorization.k8s.io
    - likely create tokenreviews.authentication.k8s.io

- name: vault-agent-injector
  image: hashicorp/vault-k8s:1.7.0
  args: agent-inject
  env: {AGENT_INJECT_TLS_AUTO: injector, AGENT_INJECT_USE_LEADER_ELECTOR: "true"}
  needs:
    - required list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch secrets in apps
    - required patch mutatingwebhookconfigurations.admissionregistration.k8s.io named injector

- name: vault-secrets-operator
  image: hashicorp/vault-secrets-operator:0.10.0
  needs:
    - required list,watch secrets,secrettransformations.secrets.hashicorp.com,vaultauths.secrets.hashicorp.com
    - required list,watch vaultauthglobals.secrets.hashicorp.com,vaultconnections.secrets.hashicorp.com
    - required list,watch vaultdynamicsecrets.secrets.hashicorp.com,vaultpkisecrets.secrets.hashicorp.com
    - required list,watch vaultstaticsecrets.secrets.hashicorp.com,hcpauths.secrets.hashicorp.com
    - required list,watch hcpvaultsecretsapps.secrets.hashicorp.com
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named b0d477c0.hashicorp.com in apps

- name: trivy-operator
  image: aquasec/trivy-operator:0.27.0
  env: {OPERATOR_TARGET_NAMESPACES: shop}
  needs:
    - required list,watch jobs.batch in apps
    - required get configmaps,secrets named trivy-operator in apps
    - likely list,watch pods,replicasets.apps,vulnerabilityreports.aquasecurity.github.io in shop
    - likely list,watch exposedsecretreports.aquasecurity.github.io,sbomreports.aquasecurity.github.io in shop
    - likely list,watch configauditreports.aquasecurity.github.io,rbacassessmentreports.aquasecurity.github.io in shop
    - likely list,watch services,configmaps,resourcequotas,limitranges,ingresses.networking.k8s.io in shop
    - likely list,watch networkpolicies.networking.k8s.io,roles.rbac.authorization.k8s.io in shop
    - likely list,watch rolebindings.rbac.authorization.k8s.io in shop
    - likely list,watch clusterroles.rbac.authorization.k8s.io,clusterrolebindings.rbac.authorization.k8s.io
    - likely list,watch customresourcedefinitions.apiextensions.k8s.io,nodes
    - likely list,watch clusterrbacassessmentreports.aquasecurity.github.io
    - likely list,watch clusterconfigauditreports.aquasecurity.github.io
    - likely list,watch clusterinfraassessmentreports.aquasecurity.github.io
    - likely list,watch clustercompliancereports.aquasecurity.github.io

- name: trivy-operator that only audits
  image: aquasec/trivy-operator:0.31.1
  env: {OPERATOR_VULNERABILITY_SCANNER_ENABLED: "false", OPERATOR_CONFIG_AUDIT_SCANNER_ENABLED: "true"}
  needs:
    - required get configmaps,secrets named trivy-operator in apps
    - likely list,watch configauditreports.aquasecurity.github.io,rbacassessmentreports.aquasecurity.github.io,services
    - likely list,watch configmaps,resourcequotas,limitranges,ingresses.networking.k8s.io
    - likely list,watch networkpolicies.networking.k8s.io,roles.rbac.authorization.k8s.io
    - likely list,watch rolebindings.rbac.authorization.k8s.io,clusterroles.rbac.authorization.k8s.io
    - likely list,watch clusterrolebindings.rbac.authorization.k8s.io,customresourcedefinitions.apiextensions.k8s.io,nodes
    - likely list,watch clusterrbacassessmentreports.aquasecurity.github.io
    - likely list,watch clusterconfigauditreports.aquasecurity.github.io
    - likely list,watch clusterinfraassessmentreports.aquasecurity.github.io
    - likely list,watch clustercompliancereports.aquasecurity.github.io

- name: falco-metacollector
  image: falcosecurity/k8s-metacollector:0.1.1
  needs:
    - required list,watch endpoints,namespaces,pods,replicationcontrollers,services,daemonsets.apps,deployments.apps
    - required list,watch replicasets.apps,endpointslices.discovery.k8s.io

- name: policy-reporter
  image: kyverno/policy-reporter:3.9.0
  needs:
    - likely list,watch policyreports.wgpolicyk8s.io

- name: reflector
  image: emberstack/kubernetes-reflector:10.0.1
  needs:
    - required watch configmaps,namespaces,secrets
    - likely list configmaps,namespaces,secrets

- name: kubernetes-replicator
  image: mittwald/kubernetes-replicator:v2.12.0
  args: -replicate-roles=false -replicate-role-bindings=false
  needs:
    - required list,watch configmaps,namespaces,secrets,serviceaccounts

- name: rbac-manager
  image: reactiveops/rbac-manager:v1.10.0
  needs:
    - required list,watch namespaces,rbacdefinitions.rbacmanager.reactiveops.io
    - required watch serviceaccounts,clusterrolebindings.rbac.authorization.k8s.io
    - required watch rolebindings.rbac.authorization.k8s.io

- name: eks-pod-identity-webhook
  image: amazon/amazon-eks-pod-identity-webhook:v0.6.17
  needs:
    - required list,watch serviceaccounts

- name: azure-workload-identity
  image: workload-identity/webhook:v1.6.0
  needs:
    - required list,watch secrets in apps
    - likely list,watch serviceaccounts,mutatingwebhookconfigurations.admissionregistration.k8s.io

- name: vault
  image: hashicorp/vault:2.0.1
  command: vault server
  files:
    /vault/config/vault.hcl: |
      service_registration "kubernetes" {}
  needs:
    - required get,patch pods in apps

- name: vault-csi-provider
  image: hashicorp/vault-csi-provider:1.7.4
  needs:
    - optional get secrets in apps

- name: tetragon
  image: cilium/tetragon:v1.7.0
  needs:
    - likely list,watch pods,customresourcedefinitions.apiextensions.k8s.io,tracingpolicies.cilium.io
    - likely list,watch tracingpoliciesnamespaced.cilium.io

- name: cert-manager-startupapicheck
  image: cert-manager-startupapicheck:v1.21.1
  args: check api --wait=1m
  needs:
    - required create certificaterequests.cert-manager.io in apps

- name: polaris-dashboard
  image: fairwinds/polaris:10.2.2
  command: polaris dashboard
  needs:
    - likely list nodes,namespaces,pods

- name: kyverno admission controller
  image: kyverno/kyverno:v1.19.0
  env: {KYVERNO_NAMESPACE: apps}
  needs:
    - required list,watch namespaces,configmaps,validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io,clusterpolicies.kyverno.io
    - required list,watch policies.kyverno.io,updaterequests.kyverno.io,globalcontextentries.kyverno.io
    - required list,watch clusterroles.rbac.authorization.k8s.io,clusterrolebindings.rbac.authorization.k8s.io
    - required list,watch rolebindings.rbac.authorization.k8s.io,validatingpolicies.policies.kyverno.io
    - required list,watch imagevalidatingpolicies.policies.kyverno.io,mutatingpolicies.policies.kyverno.io
    - required list,watch generatingpolicies.policies.kyverno.io,policyexceptions.policies.kyverno.io
    - required list,watch namespacedvalidatingpolicies.policies.kyverno.io
    - required list,watch namespacedimagevalidatingpolicies.policies.kyverno.io
    - required list,watch namespacedmutatingpolicies.policies.kyverno.io,namespacedgeneratingpolicies.policies.kyverno.io
    - required list,watch secrets,deployments.apps,leases.coordination.k8s.io in apps
    - required list,watch configmaps named kyverno in apps
    - required list,watch configmaps named kyverno-metrics in apps
    - likely list,watch ephemeralreports.reports.kyverno.io,clusterephemeralreports.reports.kyverno.io
    - required get customresourcedefinitions.apiextensions.k8s.io
    - likely create,update mutatingwebhookconfigurations.admissionregistration.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kyverno in apps

- name: onepassword-operator
  image: 1password/onepassword-operator:1.12.0
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch onepassworditems.onepassword.com,deployments.apps in shop

- name: kubelet-csr-approver
  image: postfinance/kubelet-csr-approver:v1.2.14
  needs:
    - required list,watch certificatesigningrequests.certificates.k8s.io
    - likely update certificatesigningrequests.certificates.k8s.io/approval

- name: aws-privateca-issuer
  image: cert-manager-aws-privateca-issuer:v1.9.0
  needs:
    - required list,watch certificaterequests.cert-manager.io,awspcaissuers.awspca.cert-manager.io
    - required list,watch awspcaclusterissuers.awspca.cert-manager.io

- name: approver-policy
  image: jetstack/cert-manager-approver-policy:v0.27.0
  needs:
    - required list,watch certificaterequests.cert-manager.io,certificaterequestpolicies.policy.cert-manager.io
    - required get,update leases.coordination.k8s.io named policy.cert-manager.io in apps
    - required create leases.coordination.k8s.io in apps

- name: kube2iam
  image: jtblin/kube2iam:0.15.0
  needs:
    - required list,watch pods,namespaces

- name: secrets-store-aws-provider
  image: secrets-store-csi-driver-provider-aws:3.1.1
  needs:
    - likely get nodes
    - likely get serviceaccounts,pods in apps

- name: capsule
  image: projectcapsule/capsule:v0.14.0
  needs:
    - likely list,watch tenants.capsule.clastix.io,limitranges,networkpolicies.networking.k8s.io
    - likely list,watch rolebindings.rbac.authorization.k8s.io

- name: kyverno-hooks
  image: kyverno/readiness-checker:v1.19.0
  args: delete-webhooks
  needs:
    - required list mutatingwebhookconfigurations.admissionregistration.k8s.io
    - required list validatingwebhookconfigurations.admissionregistration.k8s.io

- name: kyverno-hooks scaling down
  image: kyverno/readiness-checker:v1.19.0
  args: scale-deploy
  needs:
    - likely list deployments.apps in kyverno

- name: kyverno-migrate
  image: kyverno/kyverno-cli:v1.19.0
  args: migrate --resource policies.kyverno.io
  needs:
    - required get customresourcedefinitions.apiextensions.k8s.io

- name: vault-secrets-operator-crds
  image: hashicorp/vault-secrets-operator:1.4.1
  command: /scripts/upgrade-crds
  needs:
    - required get customresourcedefinitions.apiextensions.k8s.io
    - likely patch customresourcedefinitions.apiextensions.k8s.io

- name: istio-csr
  image: jetstack/cert-manager-istio-csr:v0.17.0
  needs:
    - likely list,watch configmaps,namespaces
    - likely get,update leases.coordination.k8s.io named istio-csr in istio-system
    - likely create leases.coordination.k8s.io in istio-system

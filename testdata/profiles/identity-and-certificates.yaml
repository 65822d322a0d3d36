- name: vault-secrets-webhook
  image: vault-secrets-webhook:v1.23.1
  needs:
    - likely create,get configmaps in apps
    - likely get serviceaccounts,secrets in apps

- name: vault-secrets-reloader
  image: vault-secrets-reloader:v0.5.0
  needs:
    - required list,watch daemonsets.apps,deployments.apps,statefulsets.apps

- name: bank-vaults
  image: bank-vaults/bank-vaults:v1.33.1
  args: unseal --k8s-secret-name=vault-unseal-keys --k8s-secret-namespace=apps
  needs:
    - required get secrets named vault-unseal-keys in apps

- name: authentik-worker
  image: goauthentik/server:2026.8.0
  args: worker
  needs:
    - likely create,get secrets,services,deployments.apps in apps

- name: dex
  image: dexidp/dex:v2.45.1
  command: dex
  args: serve /etc/dex/config.yaml
  files:
    /etc/dex/config.yaml: |
      {"storage":{"type":"kubernetes","config":{"inCluster":true}}}
  needs:
    - required list connectors.dex.coreos.com in apps
    - likely get signingkeies.dex.coreos.com in apps
    - likely create,list authcodes.dex.coreos.com,authrequests.dex.coreos.com in apps

- name: dex-with-database
  image: dexidp/dex:v2.45.1
  args: dex serve /etc/dex/config.yaml
  files:
    /etc/dex/config.yaml: |
      {"storage":{"type":"postgres"}}
  no_requests: true

- name: spire-server
  image: spire-server:1.15.3
  args: -config /run/spire/server.conf
  files:
    /run/spire/server.conf: |
      {"plugins":{"NodeAttestor":[{"k8s_psat":{}}]}}
  needs:
    - required get pods in apps
    - required get nodes
    - required create tokenreviews.authentication.k8s.io

- name: spire-agent
  image: spire-agent:1.15.3
  args: -config /run/spire/agent.conf
  files:
    /run/spire/agent.conf: |
      {"plugins":{"WorkloadAttestor":[{"k8s":{}}]}}
  needs:
    - likely get nodes/proxy

- name: cert-manager-csi-driver
  image: cert-manager-csi-driver:v0.16.0
  needs:
    - required create certificaterequests.cert-manager.io in apps
    - required list,watch certificaterequests.cert-manager.io
    - likely delete certificaterequests.cert-manager.io in apps

- name: cert-manager-csi-driver-spiffe
  image: cert-manager-csi-driver-spiffe:v0.15.0
  needs:
    - required list,watch certificaterequests.cert-manager.io
    - likely delete certificaterequests.cert-manager.io in apps

- name: cert-manager-csi-driver-spiffe-approver
  image: cert-manager-csi-driver-spiffe-approver:v0.15.0
  needs:
    - required update certificaterequests.cert-manager.io/status in apps
    - required list,watch certificaterequests.cert-manager.io
    - required create leases.coordination.k8s.io in cert-manager
    - required get,update leases.coordination.k8s.io named spiffe.csi.cert-manager.io in cert-manager

- name: cert-manager-webhook-hetzner
  image: cert-manager-webhook-hetzner:v0.9.0
  needs:
    - required create subjectaccessreviews.authorization.k8s.io,tokenreviews.authentication.k8s.io
    - required get,list,watch configmaps named extension-apiserver-authentication in kube-system
    - likely get secrets in apps

- name: cert-manager-webhook-godaddy
  image: cert-manager-webhook-godaddy:0.8.0
  needs:
    - required create subjectaccessreviews.authorization.k8s.io,tokenreviews.authentication.k8s.io
    - required get,list,watch configmaps named extension-apiserver-authentication in kube-system
    - likely get secrets in apps

- name: cert-manager-webhook-alidns
  image: cert-manager-alidns-webhook:0.3.1
  needs:
    - required create subjectaccessreviews.authorization.k8s.io,tokenreviews.authentication.k8s.io
    - required get,list,watch configmaps named extension-apiserver-authentication in kube-system
    - likely get secrets in apps

- name: cert-manager-webhook-gandi
  image: cert-manager-webhook-gandi:0.1.1
  needs:
    - required create subjectaccessreviews.authorization.k8s.io,tokenreviews.authentication.k8s.io
    - required get,list,watch configmaps named extension-apiserver-authentication in kube-system

- name: cert-manager-webhook-ovh
  image: cert-manager-webhook-ovh:0.9.16
  needs:
    - required create subjectaccessreviews.authorization.k8s.io,tokenreviews.authentication.k8s.io
    - required get,list,watch configmaps named extension-apiserver-authentication in kube-system

- name: origin-ca-issuer
  image: origin-ca-issuer:v0.7.0
  needs:
    - required list,watch certificaterequests.cert-manager.io,originissuers.cert-manager.k8s.cloudflare.com
    - likely update certificaterequests.cert-manager.io/status in apps

- name: autocert
  image: autocert-controller:0.20.6
  needs:
    - required create secrets in apps
    - likely delete secrets in apps

- name: teleport-agent
  image: teleport-distroless:17.0.0
  env: {KUBE_NAMESPACE: apps, TELEPORT_REPLICA_NAME: agent-0}
  needs:
    - likely create,get secrets in apps

- name: teleport-operator
  image: teleport-operator:17.0.0
  needs:
    - likely list,watch teleportgithubconnectors.resources.teleport.dev in apps
    - likely list,watch teleportprovisiontokens.resources.teleport.dev,teleportroles.resources.teleport.dev in apps
    - likely list,watch teleportusers.resources.teleport.dev in apps
    - likely create leases.coordination.k8s.io in apps
    - likely get,update leases.coordination.k8s.io named 431e83f4.teleport.dev in apps

- name: teleport-agent-updater
  image: teleport-kube-agent-updater:17.0.0
  args: --agent-name=agent --agent-namespace=apps
  needs:
    - likely create leases.coordination.k8s.io in apps
    - likely list,watch deployments.apps,statefulsets.apps named agent in apps
    - likely get,update leases.coordination.k8s.io named agent in apps

- name: pinniped-concierge
  image: pinniped-server:v0.39.0
  command: pinniped-concierge
  needs:
    - required get,list,watch pods,deployments.apps in apps
    - required get replicasets.apps in apps
    - required create subjectaccessreviews.authorization.k8s.io,tokenreviews.authentication.k8s.io
    - required list,watch secrets,services in apps
    - required list,watch configmaps in kube-public
    - required list,watch pods in kube-system
    - required create,get,update leases.coordination.k8s.io in apps
    - required get,list,watch configmaps named extension-apiserver-authentication in kube-system
    - likely list,watch jwtauthenticators.authentication.concierge.pinniped.dev
    - likely list,watch webhookauthenticators.authentication.concierge.pinniped.dev
    - likely list,watch credentialissuers.config.concierge.pinniped.dev

- name: pinniped-supervisor
  image: pinniped-server:v0.39.0
  command: pinniped-supervisor
  needs:
    - required get pods,deployments.apps,replicasets.apps in apps
    - required create subjectaccessreviews.authorization.k8s.io,tokenreviews.authentication.k8s.io
    - required list,watch secrets in apps
    - required create,get,update leases.coordination.k8s.io in apps
    - required get,list,watch configmaps named extension-apiserver-authentication in kube-system
    - likely list,watch federationdomains.config.supervisor.pinniped.dev in apps
    - likely list,watch oidcclients.config.supervisor.pinniped.dev in apps
    - likely list,watch activedirectoryidentityproviders.idp.supervisor.pinniped.dev in apps
    - likely list,watch ldapidentityproviders.idp.supervisor.pinniped.dev in apps
    - likely list,watch oidcidentityproviders.idp.supervisor.pinniped.dev in apps

- name: aws-iam-authenticator
  image: aws-iam-authenticator:v0.7.18
  args: server --backend-mode=CRD,EKSConfigMap
  needs:
    - required list,watch iamidentitymappings.iamauthenticator.k8s.aws
    - required watch configmaps named aws-auth in kube-system

- name: kube-oidc-proxy
  image: kube-oidc-proxy:1.0.11
  needs:
    - required impersonate groups,users

- name: kiam-server
  image: uswitch/kiam:v4.2
  command: /kiam
  args: server
  needs:
    - required list,watch namespaces,pods

- name: capsule-proxy
  image: capsule-proxy:v0.14.0
  args: --enable-leader-election
  needs:
    - required list,watch capsuleconfigurations.capsule.clastix.io,tenants.capsule.clastix.io
    - likely create tokenreviews.authentication.k8s.io
    - likely list,watch proxysettings.capsule.clastix.io

- name: edp-keycloak-operator
  image: epamedp/keycloak-operator:1.35.0
  args: --leader-elect
  env: {WATCH_NAMESPACE: apps}
  needs:
    - required list,watch keycloakauthflows.v1.edp.epam.com,keycloakclients.v1.edp.epam.com in apps
    - required list,watch keycloakclientscopes.v1.edp.epam.com,keycloakrealmcomponents.v1.edp.epam.com in apps
    - required list,watch keycloakrealmgroups.v1.edp.epam.com,keycloakrealmidentityproviders.v1.edp.epam.com in apps
    - required list,watch keycloakrealmrolebatches.v1.edp.epam.com,keycloakrealmroles.v1.edp.epam.com in apps
    - required list,watch keycloakrealms.v1.edp.epam.com,keycloakrealmusers.v1.edp.epam.com in apps
    - required list,watch keycloaks.v1.edp.epam.com in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named edp-keycloak-operator-lock in apps

- name: openbao
  image: openbao/openbao:2.6.2
  args: server
  files:
    /openbao/config/main.hcl: |
      service_registration "kubernetes" {}
  needs:
    - required get,patch pods in apps

- name: akv2k8s-injector
  image: azure-keyvault-webhook:1.8.0
  needs:
    - likely create secrets in apps
    - likely get pods in apps

- name: clustersecret
  image: clustersecret/clustersecret:0.0.14
  needs:
    - required list,watch namespaces,clustersecrets.clustersecret.io
    - likely patch clustersecrets.clustersecret.io

- name: imagepullsecret-patcher
  image: imagepullsecret-patcher:v0.14
  needs:
    - required create,get secrets in apps
    - required list namespaces
    - likely list,patch serviceaccounts in apps

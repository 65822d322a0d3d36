# Operators and applications that GitOps repositories install most.
- name: external-secrets with every controller
  image: external-secrets/external-secrets:v2.9.0
  needs:
    - required list,watch secretstores.external-secrets.io,externalsecrets.external-secrets.io,secrets,namespaces
    - required list,watch clustersecretstores.external-secrets.io,clusterexternalsecrets.external-secrets.io
    - required list,watch pushsecrets.external-secrets.io,clusterpushsecrets.external-secrets.io
    - required list,watch generatorstates.generators.external-secrets.io

- name: external-secrets in one namespace
  image: external-secrets/external-secrets:v2.9.0
  args: >-
    --namespace=shop --enable-cluster-store-reconciler=false --enable-cluster-external-secret-reconciler=false
    --enable-cluster-push-secret-reconciler=false --enable-push-secret-reconciler=false --enable-generator-state=false
  needs:
    - required list,watch secretstores.external-secrets.io,externalsecrets.external-secrets.io,secrets in shop
    - required list,watch generatorstates.generators.external-secrets.io in shop

- name: external-secrets before generator states
  image: external-secrets/external-secrets:v0.9.0
  needs:
    - required list,watch secretstores.external-secrets.io,externalsecrets.external-secrets.io,secrets
    - required list,watch clustersecretstores.external-secrets.io,clusterexternalsecrets.external-secrets.io
    - required list,watch pushsecrets.external-secrets.io

- {name: external-secrets-webhook, image: "external-secrets/external-secrets:v2.9.0", args: webhook, no_requests: true}

- name: external-secrets-metrics of the webhook
  image: external-secrets/external-secrets:v2.9.0
  args: webhook --metrics-auth --metrics-secure
  needs:
    - likely create tokenreviews.authentication.k8s.io,subjectaccessreviews.authorization.k8s.io

- name: flux-operator without its lock
  image: controlplaneio-fluxcd/flux-operator:v0.58.1
  args: --enable-leader-election=false
  needs:
    - required list,watch resourcesets.fluxcd.controlplane.io,resourcesetinputproviders.fluxcd.controlplane.io,namespaces
    - required list,watch configmaps,secrets
    - required list,watch fluxinstances.fluxcd.controlplane.io,fluxreports.fluxcd.controlplane.io named flux

- name: flux-operator-wait
  image: controlplaneio-fluxcd/flux-operator-cli:v0.49.0
  args: wait instance flux --namespace=flux-system
  needs:
    - required get fluxinstances.fluxcd.controlplane.io in flux-system

- {name: spegel-without-election, image: "spegel-org/spegel:v0.7.4", args: registry, no_requests: true}

- name: tuppr
  image: home-operations/tuppr:0.5.0
  args: --leader-elect=true --webhook-secret-name=certs --webhook-config-name=checks
  needs:
    - required list,watch talosupgrades.tuppr.home-operations.com,kubernetesupgrades.tuppr.home-operations.com
    - required list,watch jobs.batch,pods,nodes,validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch secrets in apps
    - likely update secrets named certs in apps
    - required update validatingwebhookconfigurations.admissionregistration.k8s.io named checks
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named bea89bcd.home-operations.com in apps

- name: tuppr before it made its certificate
  image: home-operations/tuppr:0.0.51
  needs:
    - required list,watch talosupgrades.tuppr.home-operations.com,kubernetesupgrades.tuppr.home-operations.com,jobs.batch

- name: litellm-operator
  image: home-operations/litellm-operator:0.0.9
  args: --webhook-secret-name=certs --webhook-config-name=checks --webhook-service-name=hooks
  needs:
    - required list,watch litellmproxies.litellm.home-operations.com,litellmmodels.litellm.home-operations.com
    - required list,watch litellmguardrails.litellm.home-operations.com,litellmmcpservers.litellm.home-operations.com
    - required list,watch deployments.apps,services,configmaps,validatingwebhookconfigurations.admissionregistration.k8s.io
    - likely update secrets named certs in apps

- name: llmkube at the edge
  image: defilantech/llmkube-controller:0.9.19
  args: --federation-role=edge
  needs:
    - required list,watch models.inference.llmkube.dev,inferenceservices.inference.llmkube.dev,modelrouters.inference.llmkube.dev
    - required list,watch gpuquotas.inference.llmkube.dev,loraadapters.inference.llmkube.dev,modelpools.inference.llmkube.dev
    - required list,watch deployments.apps,services,pods,configmaps
    - required list,watch horizontalpodautoscalers.autoscaling,endpointslices.discovery.k8s.io

- name: llmkube-foreman
  image: defilantech/llmkube-foreman-operator:0.9.19
  needs:
    - required list,watch agents.foreman.llmkube.dev,agentictasks.foreman.llmkube.dev,fleetnodes.foreman.llmkube.dev
    - required list,watch workloads.foreman.llmkube.dev,agentreleases.foreman.llmkube.dev

- name: toolhive-operator in two namespaces
  image: toolhive/operator:v0.20.0
  env: {WATCH_NAMESPACE: "shop,till"}
  needs:
    - required list,watch mcpservers.toolhive.stacklok.dev,mcptoolconfigs.toolhive.stacklok.dev,deployments.apps in shop
    - required list,watch mcpremoteproxies.toolhive.stacklok.dev,mcpexternalauthconfigs.toolhive.stacklok.dev,services in shop
    - required list,watch mcpservers.toolhive.stacklok.dev,mcptoolconfigs.toolhive.stacklok.dev,deployments.apps in till
    - required list,watch mcpremoteproxies.toolhive.stacklok.dev,mcpexternalauthconfigs.toolhive.stacklok.dev,services in till

- name: toolhive-operator without its server controllers
  image: toolhive/operator:v0.20.0
  env: {ENABLE_SERVER: "false"}

- name: miroir-controller with gateways
  image: home-operations/miroir-controller:0.11.22
  args: --mode=controller --namespace=storage --gateway-image=gateway
  needs:
    - required list,watch miroirvolumes.miroir.home-operations.com,miroirnodes.miroir.home-operations.com
    - required list,watch miroirnodegroups.miroir.home-operations.com,nodes
    - required list,watch deployments.apps,services in storage

- name: miroir-agent
  image: home-operations/miroir-agent:0.11.22
  args: --mode=agent
  needs:
    - required get miroirnodes.miroir.home-operations.com
    - likely list,watch miroirvolumes.miroir.home-operations.com,miroirsnapshots.miroir.home-operations.com
    - likely list,watch miroirsnapshotgroups.miroir.home-operations.com

- name: kopiur in one namespace
  image: home-operations/kopiur-controller:0.9.0
  args: --namespace=shop
  needs:
    - likely list,watch snapshots.kopiur.home-operations.com,snapshotpolicies.kopiur.home-operations.com,jobs.batch in shop
    - likely list,watch snapshotschedules.kopiur.home-operations.com,repositories.kopiur.home-operations.com,configmaps in shop

- name: pocket-id-operator
  image: aclerici38/pocket-id-operator:v0.14.1
  needs:
    - required list,watch pocketidinstances.pocketid.internal,pocketidusers.pocketid.internal,pocketidapis.pocketid.internal
    - required list,watch pocketidusergroups.pocketid.internal,pocketidoidcclients.pocketid.internal
    - required list,watch deployments.apps,statefulsets.apps,services,persistentvolumeclaims,secrets

- name: intel-gpu-resource-driver
  image: intel/intel-gpu-resource-driver:v0.11.0
  command: /kubelet-gpu-plugin
  needs:
    - required list,watch,create resourceslices.resource.k8s.io

- name: mc-router that wakes servers
  image: itzg/mc-router:1.46.4
  env: {IN_KUBE_CLUSTER: "true", KUBE_NAMESPACE: games, AUTO_SCALE_UP: "true"}
  needs:
    - required list,watch services,statefulsets.apps in games

- {name: mc-router with fixed routes, image: "itzg/mc-router:1.46.4"}

- name: dozzle
  image: amir20/dozzle:v10.7.3
  env: {DOZZLE_MODE: k8s, DOZZLE_NAMESPACE: shop}
  needs:
    - required list nodes
    - required list,watch pods in shop
    - likely get pods/log in shop
    - likely list pods.metrics.k8s.io in shop

- {name: dozzle for Docker, image: "amir20/dozzle:v10.7.3"}

- name: glance-k8s
  image: glance-k8s/glance-k8s:v0.5.5
  needs:
    - likely list deployments.apps,statefulsets.apps,daemonsets.apps,services,ingresses.networking.k8s.io
    - likely list nodes,nodes.metrics.k8s.io

- {name: prowlarr, image: prowlarr, no_requests: true}
- {name: radarr, image: radarr, no_requests: true}
- {name: sonarr, image: sonarr, no_requests: true}
- {name: bazarr, image: bazarr, no_requests: true}
- {name: recyclarr, image: recyclarr, no_requests: true}
- {name: seerr, image: seerr-team/seerr, no_requests: true}
- {name: qbittorrent, image: qbittorrent, no_requests: true}
- {name: qui, image: autobrr/qui, no_requests: true}
- {name: autobrr, image: autobrr, no_requests: true}
- {name: sabnzbd, image: sabnzbd, no_requests: true}
- {name: slskd, image: slskd, no_requests: true}
- {name: flaresolverr, image: flaresolverr, no_requests: true}
- {name: audiobookshelf, image: audiobookshelf, no_requests: true}
- {name: navidrome, image: navidrome, no_requests: true}
- {name: go2rtc, image: go2rtc, no_requests: true}
- {name: zwave-js-ui, image: zwave-js-ui, no_requests: true}
- {name: atuin, image: atuin, no_requests: true}
- {name: maddy, image: foxcpp/maddy, no_requests: true}
- {name: thelounge, image: thelounge, no_requests: true}
- {name: searxng, image: searxng, no_requests: true}
- {name: glance, image: glanceapp/glance, no_requests: true}
- {name: syncthing, image: syncthing, no_requests: true}
- {name: kopia, image: kopia/kopia, no_requests: true}
- {name: pocket-id, image: pocket-id, no_requests: true}
- {name: lldap, image: lldap, no_requests: true}
- {name: anubis, image: techarohq/anubis, no_requests: true}
- {name: gluetun, image: gluetun, no_requests: true}
- {name: error-pages, image: tarampampam/error-pages, no_requests: true}
- {name: http-https-echo, image: http-https-echo, no_requests: true}
- {name: unpoller, image: unpoller, no_requests: true}
- {name: nut-exporter, image: druggeri/nut_exporter, no_requests: true}
- {name: speedtest-exporter, image: miguelndecarvalho/speedtest-exporter, no_requests: true}
- {name: kromgo, image: home-operations/kromgo, no_requests: true}
- {name: etcd-defrag, image: ahrtr/etcd-defrag, no_requests: true}
- {name: postgres-init, image: home-operations/postgres-init, no_requests: true}
- {name: github-mcp-server, image: github-mcp-server, no_requests: true}
- {name: mcp-grafana, image: mcp-grafana, no_requests: true}
- {name: longhorn-ui, image: longhorn-ui, no_requests: true}
- {name: cilium-envoy, image: cilium-envoy, no_requests: true}
- {name: glance of OpenStack, image: openstackhelm/glance}

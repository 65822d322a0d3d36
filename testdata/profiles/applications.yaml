- {name: keycloak, image: "keycloak/keycloak:26.3.5", args: start, no_requests: true}
- {name: keycloak without preview features, image: "keycloak/keycloak:26.5.5", args: start, no_requests: true}
- {name: keycloak with preview features, image: "keycloak/keycloak:26.5.5", args: start --features=preview}
- {name: keycloak that can read the issuer's keys, image: "keycloak/keycloak:26.6.0", args: start}
- name: keycloak-kube-ping
  image: jboss/keycloak:16.1.1
  env: {JGROUPS_DISCOVERY_PROTOCOL: kubernetes.KUBE_PING, KUBERNETES_NAMESPACE: shop}
  needs:
    - likely list pods in shop

- name: apisix
  image: apache/apisix:3.18.0-debian
  files: {/usr/local/apisix/conf/config.yaml: "apisix:\n  node_listen: 9080\n"}
  no_requests: true
- {name: apisix with its configuration out of sight, image: "apache/apisix:3.18.0-debian"}
- name: apisix-discovery
  image: apache/apisix:3.2.0-debian
  files: {/usr/local/apisix/conf/config.yaml: "apisix: {}\ndiscovery:\n  dns: {}\n  kubernetes: {}\n"}
  needs:
    - likely list,watch endpoints
- name: apisix-discovery with slices
  image: apache/apisix:3.18.0-debian
  files: {/usr/local/apisix/conf/config.yaml: "apisix: {}\ndiscovery:\n  kubernetes:\n    watch_endpoint_slices: true\n"}
  needs:
    - likely list,watch endpointslices.discovery.k8s.io
- name: apisix-discovery in other clusters
  image: apache/apisix:3.18.0-debian
  files: {/usr/local/apisix/conf/config.yaml: "apisix: {}\ndiscovery:\n  kubernetes:\n    - id: east\n"}

- name: druid-discovery
  image: apache/druid:31.0.0
  args: broker
  env: {druid_discovery_type: k8s}
  needs:
    - likely list,watch,patch pods in apps
- name: druid-discovery in the coordinator
  image: apache/druid:31.0.0
  args: coordinator
  env: {druid_discovery_type: k8s}
  needs:
    - likely get,update configmaps in apps
    - likely list,watch,patch pods in apps
- {name: druid-discovery with ZooKeeper, image: "apache/druid:31.0.0", args: broker}

- name: nifi
  image: apache/nifi:2.11.0
  env:
    NIFI_CLUSTER_IS_NODE: "true"
    NIFI_CLUSTER_LEADER_ELECTION_IMPLEMENTATION: KubernetesLeaderElectionManager
    NIFI_STATE_MANAGEMENT_PROVIDER_CLUSTER: kubernetes-provider
  needs:
    - likely create,get leases.coordination.k8s.io in apps
    - likely create,get,update configmaps in apps
- {name: nifi with ZooKeeper, image: "apache/nifi:2.11.0", env: {NIFI_CLUSTER_IS_NODE: "true"}}
- {name: nifi-1, image: "apache/nifi:1.28.1", no_requests: true}

- {name: garage without a role for its nodes, image: "dxflrs/garage:v2.0.0"}

- name: enterprise-gateway
  image: elyra/enterprise-gateway:3.3.0
  needs:
    - likely create,list,delete pods in apps
    - likely create,delete namespaces
- name: enterprise-gateway in one namespace
  image: elyra/enterprise-gateway:3.3.0
  env: {EG_SHARED_NAMESPACE: "True"}
  needs:
    - likely create,list,delete pods in apps
- {name: kernel-image-puller, image: "elyra/kernel-image-puller:3.3.0", no_requests: true}
- name: kernel-image-puller that reads a ConfigMap
  image: elyra/kernel-image-puller:3.3.0
  env: {KIP_IMAGE_FETCHER: ConfigMapImagesFetcher}

- name: clearml-agent
  image: allegroai/clearml-agent-k8s-base
  env: {K8S_GLUE_QUEUE: default}
  needs:
    - likely create,get,list,delete pods in apps
- name: clearml-agent with jobs
  image: allegroai/clearml-agent-k8s-base
  env: {K8S_GLUE_QUEUE: default, CLEARML_K8S_GLUE_KIND: job}
  needs:
    - likely create,get,list,delete jobs.batch in apps
- {name: clearml-server, image: "allegroai/clearml:2.0.0", args: apiserver, no_requests: true}

- name: gocd-server
  image: gocd/gocd-server:v25.3.0
  env: {GOCD_PLUGIN_INSTALL_kubernetes-elastic-agents: plugin.jar}
  needs:
    - likely create,get,list,delete pods in apps
- {name: gocd-server without the plugin, image: "gocd/gocd-server:v25.3.0"}

- name: gravitee-gateway
  image: graviteeio/apim-gateway:4.12.17
  files: {/opt/graviteeio-gateway/config/gravitee.yml: "services: {sync: {kubernetes: {enabled: true}}}"}
  needs:
    - likely list,watch configmaps in apps
- name: gravitee-gateway without the operator
  image: graviteeio/apim-gateway:4.12.17
  files: {/opt/graviteeio-gateway/config/gravitee.yml: "services: {sync: {kubernetes: {enabled: false}}}"}
- {name: gravitee-ui, image: graviteeio/apim-portal-ui, no_requests: true}

- name: devtron
  image: devtron/hyperion
  needs:
    - likely list,watch namespaces
- name: devtron-kubelink
  image: devtron/kubelink
  needs:
    - likely list,watch secrets
- {name: devtron-kubelink without its cache, image: devtron/kubelink, env: {ENABLE_HELM_RELEASE_CACHE: "false"}}
# The profile of the other Kubewatch matches this name too, and finds no configuration.
- name: devtron-kubewatch
  image: devtron/kubewatch
  env: {ACD_NAMESPACE: shop}
  needs:
    - likely list,watch applications.argoproj.io in shop
- {name: devtron-services, image: devtron/git-sensor, no_requests: true}

- {name: spinnaker-services, image: spinnaker/gate, no_requests: true}
- {name: spinnaker-services in the older registry, image: docker/gate, env: {SPRING_PROFILES_ACTIVE: local}, no_requests: true}
- {name: spinnaker-services is not any gate, image: docker/gate}

- name: pyroscope
  image: grafana/pyroscope:1.14.0
  args: -config.file=/etc/pyroscope/config.yaml
  files: {/etc/pyroscope/config.yaml: "{}"}
  no_requests: true
- name: pyroscope-metastore
  image: grafana/pyroscope:2.2.1
  args: -config.file=/etc/pyroscope/config.yaml -metastore.address=kubernetes:///metastore.apps:9095
  files: {/etc/pyroscope/config.yaml: "{}"}
  needs:
    - likely watch endpoints in apps
- name: pyroscope-metastore with the older storage
  image: grafana/pyroscope:2.2.1
  args: -architecture.storage=v1 -metastore.address=kubernetes:///metastore.apps:9095
- name: pyroscope with a metastore found by DNS
  image: grafana/pyroscope:2.2.1
  args: -config.file=/etc/pyroscope/config.yaml -metastore.address=dnssrvnoa+_grpc._tcp.metastore
  files: {/etc/pyroscope/config.yaml: "{}"}
  no_requests: true
- name: pyroscope-without-metastore
  image: grafana/pyroscope:2.2.1
  args: -target=distributor -metastore.address=kubernetes:///metastore.apps:9095
  no_requests: true

- {name: nacos, image: "nacos/nacos-server:v3.0.3", no_requests: true}
- name: nacos with its own properties
  image: nacos/nacos-server:v3.0.3
  files: {/home/nacos/conf/application.properties: nacos.k8s.sync.enabled=true}
- name: nacos-sync
  image: nacos/nacos-server:v3.0.3
  env: {NACOS_K8S_SYNC_ENABLED: "true"}
  needs:
    - likely list,watch services,endpoints

- {name: neo4j, image: "neo4j:5.26.25", no_requests: true}
- {name: neo4j enterprise, image: "neo4j:5.26.25-enterprise", env: {NEO4J_ACCEPT_LICENSE_AGREEMENT: "yes"}}
- {name: localstack, image: "localstack/localstack:4.14.0", no_requests: true}
- {name: localstack with a licence, image: "localstack/localstack:4.14.0", env: {LOCALSTACK_AUTH_TOKEN: example}}

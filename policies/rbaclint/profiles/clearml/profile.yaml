version: 1
profiles:
  clearml-agent:
    title: ClearML agent
    source: "allegroai/clearml-agent 47d35ef: clearml_agent/glue/k8s.py, docker/k8s-glue"
    method: read
    images: [clearml-agent-k8s, clearml-agent-k8s-base]
    when: {queue: true}
    settings:
      queue: {env: [K8S_GLUE_QUEUE]}
      kind: {env: [CLEARML_K8S_GLUE_KIND], fallback: pod}
    needs:
      - {verbs: [create, get, list, delete], resources: [pods], scope: $anywhere, level: likely, when: {kind: pod},
         why: running tasks}
      - {verbs: [create, get, list, delete], resources: [jobs.batch], scope: $anywhere, level: likely, when: {kind: job},
         why: running tasks}

  clearml-server:
    title: ClearML server
    source: "allegroai/clearml-server 2976ce6: apiserver, fileserver"
    method: read
    images: [allegroai/clearml, clearml/server]
    no_requests: true

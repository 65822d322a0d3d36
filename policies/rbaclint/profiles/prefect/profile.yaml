version: 1
profiles:
  # The integration is released apart from the image, and a work pool says where jobs run.
  prefect-worker:
    title: Prefect worker
    source: "PrefectHQ/prefect 3.1.0 and 3.8.3: src/integrations/prefect-kubernetes"
    method: read
    images: [prefecthq/prefect]
    when: {word: worker, type: kubernetes}
    settings:
      type: {flags: [type, t]}
      observe: {env: [PREFECT_INTEGRATIONS_KUBERNETES_OBSERVER_ENABLED], fallback: "true"}
      scope: {env: [PREFECT_INTEGRATIONS_KUBERNETES_OBSERVER_NAMESPACES], fallback: $anywhere}
    watches:
      - {resources: [pods, jobs.batch], since: 3.4.1, when: {observe: true}, level: likely}
    needs:
      - {verbs: [create], resources: [jobs.batch], scope: $anywhere, level: likely, why: running a flow}

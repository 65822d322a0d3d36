version: 1
profiles:
  connaisseur:
    title: Connaisseur
    source: "sse-secure-systems/connaisseur: cmd/connaisseur, internal/kubernetes"
    method: read
    releases: [2.8.1, 3.10.0]
    images: [securesystemsengineering/connaisseur]
    settings:
      children: {env: [AUTOMATIC_CHILD_APPROVAL], switch: true}
    needs:
      - verbs: [get]
        resources: [deployments.apps, replicasets.apps, daemonsets.apps, statefulsets.apps, jobs.batch, cronjobs.batch]
        scope: $cluster
        when: {children: true}
        level: likely
        why: approving the images of a workload's owner

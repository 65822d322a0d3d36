version: 1
profiles:
  # It runs kubectl, on one object by name or on those of a selector.
  k8s-wait-for:
    title: k8s-wait-for
    source: "groundnuty/k8s-wait-for: wait_for.sh"
    method: read
    releases: [1.6.0, 2.0.0]
    images: [k8s-wait-for]
    settings:
      scope: {flags: [namespace, "n"], fallback: $own}
      selector: {pattern: '^(l.*|selector)$', switch: true}
    needs:
      - verbs: [get]
        resources: [pods]
        scope: $scope
        name: $any
        when: {word: [pod, pod-we, pod-wr], selector: false}
        why: waiting for a pod
      - verbs: [list]
        resources: [pods]
        scope: $scope
        when: {word: [pod, pod-we, pod-wr], selector: true}
        why: waiting for pods
      - verbs: [get]
        resources: [jobs.batch]
        scope: $scope
        name: $any
        when: {word: [job, job-we, job-wr], selector: false}
        why: waiting for a Job
      - verbs: [list]
        resources: [jobs.batch]
        scope: $scope
        when: {word: [job, job-we, job-wr], selector: true}
        why: waiting for Jobs
      - verbs: [get]
        resources: [services]
        scope: $scope
        name: $any
        when: {word: service, selector: false}
        why: waiting for a Service
      - verbs: [list]
        resources: [services]
        scope: $scope
        when: {word: service, selector: true}
        why: waiting for Services
      - {verbs: [list], resources: [pods], scope: $scope, when: {word: service}, why: waiting for a Service's pods}

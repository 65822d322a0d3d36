version: 1
profiles:
  gitlab-runner:
    title: GitLab Runner
    source: "gitlabhq/gitlab-runner: executors/kubernetes"
    method: read
    releases: [17.0.0, 19.3.0]
    images: [gitlab-runner]
    when: {executor: kubernetes}
    settings:
      executor: {env: [RUNNER_EXECUTOR]}
    # Its configuration says where jobs run.
    needs:
      - {verbs: [create, get, delete], resources: [pods], scope: $anywhere, level: likely, why: running a job}
      - {verbs: [create, update, delete], resources: [secrets], scope: $anywhere, level: likely, why: running a job}
      - {verbs: [create], resources: [pods/exec], scope: $anywhere, level: likely, why: running a job}

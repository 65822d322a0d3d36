version: 1
profiles:
  dagster-daemon:
    title: Dagster daemon
    source: "dagster-io/dagster 0572036: python_modules/libraries/dagster-k8s/dagster_k8s/launcher.py"
    method: read
    programs: [dagster-daemon]
    daemon: [dagster-daemon]
    when: {launcher: true, elsewhere: false}
    config: file
    settings:
      file: {fallback: dagster.yaml}
      launcher: {text: '\bK8sRunLauncher\b'}
      elsewhere: {text: "load_incluster_config: *[fF]alse"}
    needs:
      - verbs: [create, delete]
        resources: [jobs.batch]
        scope: $anywhere
        level: likely
        why: launching and ending runs

  dagster-webserver:
    title: Dagster web server
    source: "dagster-io/dagster 0572036: dagster_k8s/launcher.py; run termination in dagster-graphql"
    method: read
    programs: [dagster-webserver]
    daemon: [dagster-webserver]
    when: {launcher: true, elsewhere: false, read_only: false}
    config: file
    settings:
      file: {fallback: dagster.yaml}
      launcher: {text: '\bK8sRunLauncher\b'}
      elsewhere: {text: "load_incluster_config: *[fF]alse"}
      read_only: {flags: [read-only], switch: true}
    needs:
      - {verbs: [delete], resources: [jobs.batch], scope: $anywhere, level: likely, why: ending runs}

version: 1
profiles:
  dash0-operator:
    title: Dash0 operator
    source: "dash0hq/dash0-operator: internal/startup, internal/controller"
    method: read
    releases: [0.44.0, 0.153.0]
    images: [dash0hq/operator-controller]
    unless: {job: true}
    settings:
      job: {switch: true, pattern: '^(uninstrument-all|delete-allowlist-synchronizer|.*-(available|ready)-check)$'}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 5ae7ac41.dash0.com, when: {elect: true}}
    watches:
      - {resources: [dash0monitorings.operator.dash0.com, dash0operatorconfigurations.operator.dash0.com]}

  dash0-cleanup:
    title: Dash0 clean-up job
    source: "dash0hq/dash0-operator: internal/predelete"
    method: read
    releases: [0.44.0, 0.153.0]
    images: [dash0hq/operator-controller]
    when: {cleanup: true}
    settings:
      cleanup: {switch: true, flags: [uninstrument-all]}
    needs:
      - {verbs: [list], resources: [dash0monitorings.operator.dash0.com], scope: $cluster, why: removing its instrumentation}
      - {verbs: [deletecollection], resources: [dash0monitorings.operator.dash0.com], scope: $cluster, level: likely,
         why: removing its instrumentation}

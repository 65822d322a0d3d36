version: 1
profiles:
  jobset:
    title: JobSet
    source: "kubernetes-sigs/jobset: main.go, pkg/controllers"
    method: read
    releases: [0.5.0, 0.12.0]
    images: [jobset]
    daemon: [manager]
    watches:
      - resources: [jobsets.jobset.x-k8s.io, jobs.batch, services, pods]

  # Apart from the above, which holds with no configuration file too.
  jobset-configured:
    title: JobSet
    source: "kubernetes-sigs/jobset: main.go, api/config, pkg/util/cert"
    method: read
    releases: [0.12.0]
    images: [jobset]
    daemon: [manager]
    since: 0.7.3
    when: {file: true}
    config: file
    settings:
      file: {flags: [config]}
      rotates: {key: [internalCertManagement, enable], fallback: "true"}
      elect: {switch: true, flags: [leader-elect]}
      # The flag wins over the file, also where it is false.
      allowed: {switch: true, flags: [leader-elect], fallback: "true"}
      filed: {key: [leaderElection, leaderElect]}
      lock: {key: [leaderElection, resourceName], fallback: 6d4f6a47.jobset.x-k8s.io}
      home: {key: [leaderElection, resourceNamespace], fallback: $own}
    election:
      - {when: {elect: true}}
      - {name: $lock, scope: $home, when: {filed: true, elect: false, allowed: true}}
    watches:
      - {resources: [secrets], scope: $own, when: {rotates: true}}
      - resources:
          [mutatingwebhookconfigurations.admissionregistration.k8s.io,
           validatingwebhookconfigurations.admissionregistration.k8s.io]
        when: {rotates: true}

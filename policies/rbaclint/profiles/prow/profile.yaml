version: 1
profiles:
  # Prow's configuration names the namespace of its jobs and locks. Its tags are dates, so nothing is more than likely.
  prow-controller-manager:
    title: Prow controller manager
    source: "kubernetes-sigs/prow a619408: cmd/prow-controller-manager, pkg/plank"
    method: read
    images: [prow-controller-manager]
    when: {dry: false}
    settings:
      dry: {switch: true, flags: [dry-run], fallback: "true"}
    election:
      - {name: prow-controller-manager-leader-lock, scope: $anywhere, level: likely}
    watches:
      - {resources: [prowjobs.prow.k8s.io], scope: $anywhere, level: likely}

  prow-sinker:
    title: Prow's Sinker
    source: "kubernetes-sigs/prow a619408: cmd/sinker"
    method: read
    generic_images: [sinker]
    signs: {flags: [config-path]}
    when: {dry: false}
    settings:
      dry: {switch: true, flags: [dry-run], fallback: "true"}
    election:
      - {name: prow-sinker-leaderlock, scope: $anywhere, level: likely}
    watches:
      - {resources: [prowjobs.prow.k8s.io], scope: $anywhere, level: likely}

  prow-triggers:
    title: Prow's Horologium or Tide
    source: "kubernetes-sigs/prow a619408: cmd/horologium, cmd/tide, pkg/tide"
    method: read
    generic_images: [horologium, tide]
    signs: {flags: [config-path]}
    when: {dry: false}
    settings:
      dry: {switch: true, flags: [dry-run], fallback: "true"}
    watches:
      - {resources: [prowjobs.prow.k8s.io], scope: $anywhere, level: likely}
    needs:
      - {verbs: [create], resources: [prowjobs.prow.k8s.io], scope: $anywhere, level: likely, why: starting a job}

  prow-reporters:
    title: Prow's Crier or Deck
    source: "kubernetes-sigs/prow a619408: cmd/crier, cmd/deck, pkg/crier"
    method: read
    generic_images: [crier, deck]
    signs: {flags: [config-path]}
    watches:
      - {resources: [prowjobs.prow.k8s.io], scope: $anywhere, level: likely}

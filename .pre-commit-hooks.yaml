- id: rbaclint
  name: rbaclint
  description: Find the Kubernetes Forbidden error before the deploy.
  entry: rbaclint check
  language: golang
  files: (?i)\.(ya?ml|json|tpl)$
  # A role, its binding and its workload are often in different files, so the changed ones are not enough.
  pass_filenames: false

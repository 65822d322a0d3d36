version: 1
profiles:
  # Receptor, beside it in the pod, makes most of these calls. A container group says where jobs run.
  awx-task:
    title: AWX
    source: "ansible/awx: awx/main/tasks, awx/main/scheduler/kubernetes.py; ansible/receptor 52be401: pkg/workceptor"
    method: read
    releases: [22.3.0, 24.6.1]
    images: [ansible/awx]
    when: {word: launch_awx_task.sh}
    needs:
      - {verbs: [create, get, list, watch, delete], resources: [pods], scope: $anywhere, level: likely, why: running jobs}
      - {verbs: [create], resources: [pods/attach], scope: $anywhere, level: likely, why: sending a job its input}
      - {verbs: [get], resources: [pods/log], scope: $anywhere, level: likely, why: reading a job's output}

package shell

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

const tektonDefinitions = `apiVersion: tekton.dev/v1
kind: Task
metadata: {name: tidy}
spec:
  params: [{name: kind, default: pods}, {name: name}]
  steps:
    - script: |
        echo start
        kubectl delete $(params.kind) $(params.name)
---
apiVersion: tekton.dev/v1
kind: Task
metadata: {name: any}
spec:
  params: [{name: words, type: array, default: [version]}]
  steps:
    - {image: "example.com/kubectl:1", args: ["$(params.words[*])"]}
---
apiVersion: tekton.dev/v1beta1
kind: StepAction
metadata: {name: look}
spec:
  params: [{name: kind}]
  env: [{name: KIND, value: $(params.kind)}]
  script: kubectl get "$KIND"
---
apiVersion: tekton.dev/v1
kind: Pipeline
metadata: {name: nightly}
spec:
  params: [{name: target, default: old}]
  tasks:
    - {name: first, taskRef: {name: tidy}, params: [{name: name, value: $(params.target)}]}
    - {name: maybe, taskRef: {name: any}, when: [{input: a, operator: in, values: [b]}]}
  finally:
    - {name: last, taskSpec: {steps: [{script: "kubectl get job $(params.target)", onError: continue}]}}
`

func inRun(t failer, run string) []model.Command {
	parsed, err := manifest.Parse("ci.yaml", []byte(tektonDefinitions+"---\n"+run))
	if err != nil {
		t.Fatal(err)
	}
	return Find(parsed.Objects, len(parsed.Objects)-1, "")
}

func tektonRun(kind, spec string) string {
	return fmt.Sprintf("{apiVersion: tekton.dev/v1, kind: %s, metadata: {name: run}, spec: {%s}}", kind, spec)
}

func embeddedStep(step string) string {
	return tektonRun("TaskRun", "serviceAccountName: ci, taskSpec: {steps: ["+step+"]}")
}

var tektonExamples = map[string]string{
	tektonRun("TaskRun", "serviceAccountName: ci, taskRef: {name: tidy}, params: [{name: name, value: web}]"):         "ci: delete pods web",
	tektonRun("TaskRun", "taskRef: {name: tidy}, params: [{name: name, value: web}]"):                                 "default: ?delete pods web",
	tektonRun("TaskRun", "serviceAccountName: ci, taskRef: {name: any}, params: [{name: words, value: [get, pods]}]"): "ci: get pods",
	tektonRun("TaskRun", "serviceAccountName: ci, taskRef: {resolver: git}"):                                          "",

	embeddedStep(`{command: [kubectl], args: [get, pods, -n, $(context.taskRun.namespace)]}`): "ci: get pods -n own",
	embeddedStep(`{command: [bash, -c, "kubectl get pods"], when: [{input: a}]}`):             "ci: ?get pods",
	embeddedStep(`{ref: {name: look}, params: [{name: kind, value: jobs}]}`):                  "ci: get jobs",
	embeddedStep(`{script: "#!/usr/bin/env bash\nkubectl get $1", args: [pods]}`):             "ci: get pods",
	embeddedStep(`{script: "#!/usr/bin/env python3\nrun('kubectl')"}`):                        "ci: !",
	embeddedStep(`{script: kubectl get pods, volumeMounts: [{mountPath: /root/.kube}]}`):      "ci: get pods map[KUBECONFIG:${KUBECONFIG}]",

	tektonRun("PipelineRun", `pipelineRef: {name: nightly}, taskRunTemplate: {serviceAccountName: ci},
		taskRunSpecs: [{pipelineTaskName: maybe, serviceAccountName: other}]`): "ci: delete pods old; other: ?version; ci: ~get job old",

	trigger("ci"):                   "ci: get pods",
	trigger("$(tt.params.account)"): "!",
}

func trigger(account string) string {
	run := tektonRun("TaskRun", "serviceAccountName: "+account+", taskSpec: {steps: [{script: kubectl get pods}]}")
	return "{apiVersion: triggers.tekton.dev/v1beta1, kind: TriggerTemplate, metadata: {name: t}, spec: {resourcetemplates: [" + run + "]}}"
}

func TestTektonStepsRunAsTheirRunsAccount(t *testing.T) {
	for run, want := range tektonExamples {
		var got []string
		for _, command := range inRun(t, strings.ReplaceAll(run, "\t", " ")) {
			line := summary([]model.Command{command})
			if command.RunsAs != nil {
				line = command.RunsAs.Name + ": " + line
			}
			got = append(got, line)
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s\n got %q\nwant %q", run, got, want)
		}
	}
}

func TestTektonCommandIsLocatedInItsTask(t *testing.T) {
	found := inRun(t, tektonRun("TaskRun", "taskRef: {name: tidy}"))
	if len(found) != 1 || found[0].Location.Line != 9 || !unresolved(found[0].Args[2]) {
		t.Errorf("got %+v, want one command on line 9 with an unknown name", found)
	}
}

func TestTektonTaskWithoutARunIsAProblem(t *testing.T) {
	found := inRun(t, `{apiVersion: tekton.dev/v1, kind: Task, metadata: {name: t}, spec: {steps: [{script: kubectl get pods}]}}`)
	if len(found) != 1 || !strings.Contains(found[0].Problem, "which account") {
		t.Errorf("got %+v", found)
	}
}

func FuzzTekton(f *testing.F) {
	for run := range tektonExamples {
		f.Add(strings.ReplaceAll(run, "\t", " "))
	}
	f.Fuzz(func(t *testing.T, run string) {
		parsed, err := manifest.Parse("ci.yaml", []byte(tektonDefinitions+"---\n"+run))
		if err != nil {
			return
		}
		for _, command := range Find(parsed.Objects, 0, "") {
			if command.Location.Line == 0 || command.Object >= len(parsed.Objects) {
				t.Errorf("a command has no place: %+v", command)
			}
		}
	})
}

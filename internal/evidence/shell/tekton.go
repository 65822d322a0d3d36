package shell

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// A Tekton step is a container, but its script is in a Task and its account is in the TaskRun or PipelineRun. This
// file joins the two. Tasks that a remote resolver fetches are not in the input, and are left out.

type tektonRef struct{ Name, Kind string }

// taskUse is a TaskRun's spec, or one task of a Pipeline.
type taskUse struct {
	Name             string
	TaskRef          tektonRef
	Params           []param
	When, Conditions []struct{}
	Matrix           struct{ Params []param }
	OnError          string
}

type runSpec struct {
	taskUse
	PipelineRef        tektonRef
	ServiceAccountName string
	TaskRunTemplate    struct{ ServiceAccountName string }
	TaskRunSpecs       []struct{ PipelineTaskName, ServiceAccountName, TaskServiceAccountName string }
}

// accountFor returns the account of one of a pipeline's tasks; empty if the cluster's default applies.
func (s runSpec) accountFor(task string) string {
	for _, own := range s.TaskRunSpecs {
		if account := cmp.Or(own.ServiceAccountName, own.TaskServiceAccountName); own.PipelineTaskName == task && account != "" {
			return account
		}
	}
	return cmp.Or(s.TaskRunTemplate.ServiceAccountName, s.ServiceAccountName)
}

// node is a place in an object.
type node struct {
	object *manifest.Object
	path   manifest.Path
}

func (n node) key(name string) node { return node{n.object, n.path.Key(name)} }

func (n node) exists() bool {
	if n.object == nil {
		return false
	}
	_, found := n.object.Lookup(n.path)
	return found
}

func (n node) items() (items []node) {
	for index := 0; ; index++ {
		item := node{n.object, n.path.Index(index)}
		if !item.exists() {
			return items
		}
		items = append(items, item)
	}
}

func read[T any](n node) (value T) {
	if n.object != nil {
		raw, _ := n.object.Lookup(n.path)
		decode(raw, &value)
	}
	return value
}

// tekton holds the input's Tasks, Pipelines and StepActions.
type tekton struct {
	definitions map[tektonRef][]*manifest.Object
	used        map[*manifest.Object]bool
	configMaps  configMaps
}

func isTekton(object *manifest.Object) bool {
	group, _, _ := strings.Cut(object.APIVersion, "/")
	return group == "tekton.dev" || group == "triggers.tekton.dev"
}

func tektonCommands(objects []*manifest.Object, first int, configMaps configMaps) []model.Command {
	t := tekton{map[tektonRef][]*manifest.Object{}, map[*manifest.Object]bool{}, configMaps}
	for _, object := range objects {
		if isTekton(object) {
			ref := tektonRef{object.Name, object.Kind}
			t.definitions[ref] = append(t.definitions[ref], object)
		}
	}
	var found []model.Command
	for id := first; id < len(objects); id++ {
		for _, run := range runsIn(objects[id]) {
			for _, command := range t.commandsOf(run) {
				command.Object, command.Path = id, run.path.Key("spec")
				found = append(found, command)
			}
		}
	}
	for id := first; id < len(objects); id++ {
		found = append(found, t.neverRun(id, objects[id])...)
	}
	return found
}

// runsIn returns the object itself, or the runs that a TriggerTemplate makes.
func runsIn(object *manifest.Object) []node {
	switch {
	case !isTekton(object):
		return nil
	case object.Kind == "TriggerTemplate":
		return node{object: object}.key("spec").key("resourcetemplates").items()
	}
	return []node{{object: object}}
}

func (t tekton) neverRun(id int, object *manifest.Object) []model.Command {
	if !isTekton(object) || t.used[object] || !oneOf(object.Kind, "Task", "ClusterTask", "Pipeline") {
		return nil
	}
	spec := manifest.Path{}.Key("spec")
	if raw, _ := object.Lookup(spec); !anyString(raw, mentionsKubectl) {
		return nil
	}
	const why = "no TaskRun or PipelineRun in the input says which account it runs as"
	return []model.Command{{Object: id, Path: spec, Problem: why, Location: object.Locate(spec)}}
}

// taskRun is one run of one task.
type taskRun struct {
	spec               node
	params             params
	account, namespace string
	frame              frame
}

func (t tekton) commandsOf(run node) []model.Command {
	spec := read[runSpec](run.key("spec"))
	namespace := cmp.Or(read[string](run.key("metadata").key("namespace")), run.object.Namespace)
	given := params{}.with(spec.Params, nil)
	switch read[string](run.key("kind")) {
	case "TaskRun":
		task := t.resolve(run.key("spec").key("taskSpec"), spec.TaskRef, "Task", namespace)
		return t.stepCommands(taskRun{spec: task, params: given, account: spec.ServiceAccountName, namespace: namespace})
	case "PipelineRun":
		pipeline := t.resolve(run.key("spec").key("pipelineSpec"), spec.PipelineRef, "Pipeline", namespace)
		return t.pipelineCommands(pipeline, spec, given.withDefaults(read[[]param](pipeline.key("params"))), namespace)
	}
	return nil
}

func (t tekton) pipelineCommands(pipeline node, spec runSpec, given params, namespace string) (found []model.Command) {
	for _, task := range slices.Concat(pipeline.key("tasks").items(), pipeline.key("finally").items()) {
		use := read[taskUse](task)
		run := taskRun{
			spec:      t.resolve(task.key("taskSpec"), use.TaskRef, "Task", namespace),
			params:    params{},
			account:   spec.accountFor(use.Name),
			namespace: namespace,
			frame:     frame{conditional: len(use.When)+len(use.Conditions) > 0, tolerated: use.OnError == "continue"},
		}
		// A pipeline's parameters reach an embedded task without being passed.
		if task.key("taskSpec").exists() {
			run.params = given
		}
		run.params = run.params.with(use.Params, given).withUnknown(use.Matrix.Params)
		found = append(found, t.stepCommands(run)...)
	}
	return found
}

// resolve returns the embedded spec, or else that of the last definition that the reference names.
func (t tekton) resolve(embedded node, ref tektonRef, kind, namespace string) node {
	if embedded.exists() || ref.Name == "" {
		return embedded
	}
	ref.Kind = cmp.Or(ref.Kind, kind)
	namespace = cmp.Or(namespace, t.configMaps.defaultNamespace)
	for _, object := range slices.Backward(t.definitions[ref]) {
		own := cmp.Or(object.Namespace, t.configMaps.defaultNamespace)
		if own == namespace || own == "" || namespace == "" || ref.Kind == "ClusterTask" {
			t.used[object] = true
			return node{object: object}.key("spec")
		}
	}
	return node{}
}

package shell

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rbaclint/rbaclint/internal/model"
)

type step struct {
	containerSpec
	Image, Script, OnError string
	Ref                    tektonRef
	Params                 []param
	When                   []struct{}
}

type taskSpec struct {
	Params       []param
	StepTemplate containerSpec
	Volumes      []volume
	Workspaces   []mount
}

func (t tekton) stepCommands(run taskRun) (found []model.Command) {
	task := read[taskSpec](run.spec)
	run.params = run.params.withDefaults(task.Params)
	for _, at := range run.spec.key("steps").items() {
		s, values, f := read[step](at), run.params, run.frame
		f.conditional = f.conditional || len(s.When) > 0
		f.tolerated = f.tolerated || s.OnError == "continue"
		if s.Ref.Name != "" {
			at = t.resolve(node{}, s.Ref, "StepAction", run.namespace)
			given := params{}.with(s.Params, run.params)
			s = read[step](at)
			values = given.withDefaults(s.Params)
		}
		if !at.exists() {
			continue
		}
		for _, command := range t.container(at, s, task, values).runStep(s, values, f) {
			found = append(found, run.attribute(command, at))
		}
	}
	return found
}

// attribute says who runs a command.
func (run taskRun) attribute(command model.Command, step node) model.Command {
	command.Container = step.path
	if unresolved(run.account) || unresolved(run.namespace) {
		return model.Command{Problem: "its run's account or namespace is filled in later", Location: command.Location}
	}
	command.RunsAs = &model.Account{Namespace: run.namespace, Name: run.account}
	// Tekton's own configuration may name another default, as OpenShift's does.
	if run.account == "" {
		command.RunsAs.Name = "default"
		if command.Level == model.Required {
			command.Level = model.Likely
		}
	}
	return command
}

func (t tekton) container(at node, s step, task taskSpec, values params) container {
	c := container{containerSpec: s.containerSpec, owner: at.object, path: at.path}
	c.Env = slices.Concat(task.StepTemplate.Env, c.Env)
	c.EnvFrom = slices.Concat(task.StepTemplate.EnvFrom, c.EnvFrom)
	c.VolumeMounts = slices.Concat(task.StepTemplate.VolumeMounts, c.VolumeMounts)
	for i, variable := range c.Env {
		c.Env[i].Value = scalar(values.expand(string(variable.Value)))
	}
	c.env, c.files = c.readEnv(t.configMaps), c.readFiles(task.Volumes, t.configMaps)
	for _, mounted := range slices.Concat(c.VolumeMounts, task.Workspaces) {
		if strings.Contains(mounted.MountPath, "/.kube") {
			c.env.values["KUBECONFIG"] = placeholder("KUBECONFIG")
		}
	}
	return c
}

var shebang = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^#!.*[/ ](a|ba|da|k|z)?sh\b`) })

func (c container) runStep(s step, values params, f frame) []model.Command {
	w := newWalker(c)
	args := c.stepWords("args", c.Args, values)
	if s.Script == "" {
		words := slices.Concat(c.stepWords("command", c.Command, values), args)
		if len(words) == 0 {
			return nil
		}
		if image, _, _ := strings.Cut(baseName(s.Image), ":"); len(c.Command) == 0 && strings.HasSuffix(image, "kubectl") {
			words = slices.Insert(words, 0, word{text: "kubectl"})
		}
		f.at = place{in: &text{object: c.owner, path: c.path}}
		w.run(words, f)
		return w.found
	}
	origin := &text{object: c.owner, path: c.path.Key("script"), content: s.Script}
	script := expandedWord(origin, values.expand(s.Script))
	f.at, f.params = place{in: origin}, variable{values: texts(args)}
	switch source := strings.TrimSpace(script.text); {
	case !strings.HasPrefix(source, "#!") || shebang().MatchString(source):
		w.script(script, f)
	case mentionsKubectl(source):
		w.problem(f, "it is not a shell script")
	}
	return w.found
}

func (c container) stepWords(field string, written []scalar, values params) (words []word) {
	for i, value := range written {
		origin := &text{object: c.owner, path: c.path.Key(field).Index(i), content: string(value)}
		for _, expanded := range values.expandWord(string(value)) {
			words = append(words, expandedWord(origin, c.env.expand(expanded)))
		}
	}
	return words
}

// expandedWord keeps its origin only while its lines are still those of the manifest.
func expandedWord(origin *text, expanded string) word {
	if strings.Count(expanded, "\n") != strings.Count(origin.content, "\n") {
		return word{text: expanded}
	}
	return word{text: expanded, origin: origin}
}

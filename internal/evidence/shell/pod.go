package shell

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

// scalar is a string, or a number or boolean that lacks its quotes.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(s))
	}
	if string(data) != "null" {
		*s = scalar(data)
	}
	return nil
}

type handler struct {
	Exec struct{ Command []scalar }
}

type containerSpec struct {
	Command, Args                               []scalar
	WorkingDir                                  string
	Env                                         []envVar
	EnvFrom                                     []envSource
	VolumeMounts                                []mount
	Lifecycle                                   struct{ PostStart, PreStop handler }
	StartupProbe, ReadinessProbe, LivenessProbe handler
}

// container is one that may run kubectl.
type container struct {
	containerSpec
	owner *manifest.Object
	path  manifest.Path
	env   environment
	files map[string]*text
}

func podPath(kind string) manifest.Path {
	spec := manifest.Path{}.Key("spec")
	switch kind {
	case "Pod":
		return spec
	case "CronJob":
		return spec.Key("jobTemplate").Key("spec").Key("template").Key("spec")
	case "Job", "Deployment", "DaemonSet", "StatefulSet", "ReplicaSet", "ReplicationController", "Rollout", "DeploymentConfig":
		return spec.Key("template").Key("spec")
	}
	return nil
}

// containersOf decodes only the containers that mention kubectl, or whose pod mounts a ConfigMap that does.
func containersOf(workload *manifest.Object, configMaps configMaps) []container {
	pod := podPath(workload.Kind)
	if pod == nil {
		return nil
	}
	rawVolumes, _ := workload.Lookup(pod.Key("volumes"))
	mountsScript := anyString(rawVolumes, func(name string) bool { return configMaps.mentioning[name] })
	var found []container
	for _, field := range []string{"initContainers", "containers"} {
		for index := 0; ; index++ {
			c := container{owner: workload, path: pod.Key(field).Index(index)}
			raw, ok := workload.Lookup(c.path)
			if !ok {
				break
			}
			if !mountsScript && !anyString(raw, mentionsKubectl) {
				continue
			}
			var volumes []volume
			decode(rawVolumes, &volumes)
			decode(raw, &c.containerSpec)
			c.env, c.files = c.readEnv(configMaps), c.readFiles(volumes, configMaps)
			found = append(found, c)
		}
	}
	return found
}

func anyString(value ast.Value, matches func(string) bool) bool {
	switch value := value.(type) {
	case ast.String:
		return matches(string(value))
	case *ast.Array:
		return value.Until(func(item *ast.Term) bool { return anyString(item.Value, matches) })
	case ast.Object:
		return value.Until(func(_, field *ast.Term) bool { return anyString(field.Value, matches) })
	}
	return false
}

// decode leaves a field of the wrong type empty and reads the others.
func decode[T any](value ast.Value, into *T) {
	if value == nil {
		return
	}
	plain, _ := ast.JSON(value)
	encoded, _ := json.Marshal(plain)
	_ = json.Unmarshal(encoded, into)
}

// start is a command line that the kubelet runs.
type start struct {
	path  manifest.Path
	words []word
	main  bool
}

func (c container) starts() []start {
	main := start{path: c.path.Key("command"), main: true}
	main.words = slices.Concat(c.words(main.path, c.Command, true), c.words(c.path.Key("args"), c.Args, true))
	if len(c.Command) == 0 {
		main.path = c.path.Key("args")
		// Only an entrypoint that is a shell takes these.
		if len(main.words) == 2 && oneOf(main.words[0].text, "-c", "-ec", "-ce") {
			main.words = slices.Insert(main.words, 0, word{text: "sh", origin: main.words[0].origin})
		}
	}
	starts := []start{main}
	add := func(path manifest.Path, h handler, expands bool) {
		path = path.Key("exec").Key("command")
		starts = append(starts, start{path: path, words: c.words(path, h.Exec.Command, expands)})
	}
	add(c.path.Key("lifecycle").Key("postStart"), c.Lifecycle.PostStart, false)
	add(c.path.Key("lifecycle").Key("preStop"), c.Lifecycle.PreStop, false)
	add(c.path.Key("startupProbe"), c.StartupProbe, true)
	add(c.path.Key("readinessProbe"), c.ReadinessProbe, true)
	add(c.path.Key("livenessProbe"), c.LivenessProbe, true)
	return starts
}

func (c container) words(path manifest.Path, values []scalar, expands bool) []word {
	words := make([]word, len(values))
	for i, value := range values {
		words[i] = word{text: string(value), origin: &text{object: c.owner, path: path.Index(i), content: string(value)}}
		if expands && strings.Contains(words[i].text, "$") {
			words[i].text = c.env.expand(words[i].text)
		}
	}
	return words
}

// Package shell finds the kubectl commands in containers' shell scripts. It runs nothing, and judges nothing: what a
// command asks of the API is the policy's business.
package shell

import (
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// OwnNamespace stands for the pod's namespace, which the policy may have to infer.
const OwnNamespace = "${" + ownNamespaceVariable + "}"

const ownNamespaceVariable = "RBACLINT_OWN_NAMESPACE"

// Find returns the commands of the workloads and Tekton runs in objects[first:]. Any object may be a ConfigMap that
// they mount, or a Task that they run.
// Objects without a namespace are in namespace, where that is known.
// A container whose own program is kubectl is left to the policy, which reads it in every host.
func Find(objects []*manifest.Object, first int, namespace string) []model.Command {
	configMaps := indexConfigMaps(objects, namespace)
	var found []model.Command
	for id := first; id < len(objects); id++ {
		for _, c := range containersOf(objects[id], configMaps) {
			for _, command := range c.commands() {
				command.Object, command.Container = id, c.path
				found = append(found, command)
			}
		}
	}
	return append(found, tektonCommands(objects, first, configMaps)...)
}

func (c container) commands() []model.Command {
	var found []model.Command
	for _, start := range c.starts() {
		if len(start.words) == 0 || start.main && isKubectl(start.words[0].text) {
			continue
		}
		w := newWalker(c)
		w.run(start.words, frame{at: start.words[0].place()})
		for _, command := range w.found {
			command.Path = start.path
			found = append(found, command)
		}
	}
	return found
}

func mentionsKubectl(text string) bool {
	return strings.Contains(text, "kubectl")
}

func unresolved(text string) bool {
	return strings.Contains(text, "$")
}

func isKubectl(program string) bool {
	return baseName(program) == "kubectl"
}

func baseName(program string) string {
	return program[strings.LastIndexByte(program, '/')+1:]
}

func oneOf(word string, choices ...string) bool {
	return slices.Contains(choices, word)
}

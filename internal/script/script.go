// Package script finds the kubectl commands in containers' shell scripts. It runs nothing, and judges nothing: what a
// command asks of the API is the policy's business.
package script

import (
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

// Level says how much rests on a command. The values are the policy's levels of need.
type Level string

const (
	// Required is sure to run, and the script makes no allowance for its failure.
	Required Level = "required"
	// Likely runs under a condition that only run time decides.
	Likely Level = "likely"
	// Optional may fail: the script goes on.
	Optional Level = "optional"
)

// OwnNamespace stands for the pod's namespace, which the policy may have to infer.
const OwnNamespace = "${" + ownNamespaceVariable + "}"

const ownNamespaceVariable = "RBACLINT_OWN_NAMESPACE"

// Command is one run of kubectl, or the Problem that may hide some.
type Command struct {
	// Object is the workload's index. Container leads to the container, and Path to the field that runs the command.
	Object    int           `json:"id"`
	Container manifest.Path `json:"container"`
	Path      manifest.Path `json:"path"`
	// Args are the words after the program. A part that only run time gives reads `${NAME}` or `$(...)`, and a word
	// that may turn into any number of words, flags too, reads `${NAME[@]}`.
	Args  []string `json:"args,omitempty"`
	Level Level    `json:"level,omitempty"`
	// Env has those of kubectl's own variables that are set.
	Env map[string]string `json:"env,omitempty"`
	// Inputs has what is known of standard input, as "-", and of the files that Args name.
	Inputs   map[string]Stream `json:"inputs,omitempty"`
	Problem  string            `json:"problem,omitempty"`
	Location manifest.Location `json:"-"`
}

// Stream is a known Text, or the output of kubectl with Args.
type Stream struct {
	Text string   `json:"text,omitempty"`
	Args []string `json:"args,omitempty"`
}

// Find returns the commands of the workloads in objects[first:]. Any object may be a ConfigMap that they mount.
// Objects without a namespace are in namespace, where that is known.
// A container whose own program is kubectl is left to the policy, which reads it in every host.
func Find(objects []*manifest.Object, first int, namespace string) []Command {
	configMaps := indexConfigMaps(objects, namespace)
	var found []Command
	for id := first; id < len(objects); id++ {
		for _, c := range containersOf(objects[id], configMaps) {
			for _, command := range c.commands() {
				command.Object, command.Container = id, c.path
				found = append(found, command)
			}
		}
	}
	return found
}

func (c container) commands() []Command {
	var found []Command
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

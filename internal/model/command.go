package model

import "github.com/rbaclint/rbaclint/internal/manifest"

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

// Command is one run of kubectl, or the Problem that may hide some.
type Command struct {
	// Object is the workload's index. Container leads to the container, and Path to the field that runs the command.
	Object    int           `json:"id"`
	Container manifest.Path `json:"container"`
	Path      manifest.Path `json:"path"`
	// RunsAs is set for a Tekton step. Object is then its run, and Container leads to the step in its Task.
	RunsAs *Account `json:"runs_as,omitempty"`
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

// Account names a ServiceAccount. An empty Namespace is that of the object that names it.
type Account struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

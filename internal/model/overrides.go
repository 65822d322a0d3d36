package model

// Ignore hides a rule's findings on the objects that match. Each empty field matches all; the others take `*`.
type Ignore struct {
	Rule      string `json:"rule"`
	Kind      string `json:"kind,omitempty"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name,omitempty"`
}

// External is an object that exists outside the input.
type External struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

// Overrides is the part of the config that the policy reads.
type Overrides struct {
	Severities map[string]string `json:"severities,omitempty"`
	Ignore     []Ignore          `json:"ignore,omitempty"`
	External   []External        `json:"external,omitempty"`
}

// BaselineEntry is one accepted finding. It holds no line and no wording, so it outlasts both.
type BaselineEntry struct {
	Rule     string `json:"rule"      yaml:"rule"`
	Severity string `json:"severity"  yaml:"severity"`
	// Install is the chart, kustomization or file, relative to the baseline; empty for loose files judged together.
	Install   string   `json:"-"         yaml:"install,omitempty"`
	Kind      string   `json:"kind"      yaml:"kind"`
	Namespace string   `json:"namespace" yaml:"namespace,omitempty"`
	Name      string   `json:"name"      yaml:"name"`
	About     []string `json:"about"     yaml:"about,omitempty"`
}

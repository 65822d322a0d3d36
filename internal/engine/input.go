package engine

import (
	"bytes"
	"encoding/json"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Input is the policy's input document. docs/opa.md describes it.
type Input struct {
	// Objects are judged; Context is only consulted.
	Objects   []*manifest.Object `json:"-"`
	Context   []*manifest.Object `json:"-"`
	Namespace string             `json:"namespace"`
	// NamespaceGuessed says that Namespace is only the default for which a chart was rendered.
	NamespaceGuessed bool `json:"namespace_guessed"`
	// Complete says that the objects cover a whole cluster.
	Complete bool      `json:"complete"`
	Config   Config    `json:"config"`
	Facts    Facts     `json:"facts"`
	Requests []Request `json:"requests,omitempty"`
	// Installer, if set, has the act of installing judged too.
	Installer *model.Installer `json:"installer,omitempty"`
}

// Config is what the user has said about findings.
type Config struct {
	model.Overrides
	Baseline []model.BaselineEntry `json:"baseline,omitempty"`
}

// Facts is what only the CLI can read. A Source is an index into the caller's list of locations.
type Facts struct {
	ChangeFacts
	EvidenceFacts
	Discovered   []model.Resource `json:"discovered,omitempty"`
	UnreadValues []UnreadValue    `json:"unread_values,omitempty"`
	Unread       []UnreadList     `json:"unread,omitempty"`
	Unchecked    []Unchecked      `json:"unchecked,omitempty"`
	Reference    *Reference       `json:"reference,omitempty"`
	Contracts    []ContractLine   `json:"contracts,omitempty"`
	// Repository is what the rest of the run says about the install; nil where it says nothing.
	Repository *model.Repository `json:"repository,omitempty"`
	// Commands is nil where scripts have not been read, and empty where they run no kubectl.
	Commands []Command `json:"commands"`
}

// Command is a run of kubectl that a script holds.
type Command struct {
	model.Command
	Source int `json:"source"`
}

// Thing names what a finding is about where that is no Kubernetes object.
type Thing struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

// UnreadValue is a chart value that the user set and no template reads.
type UnreadValue struct {
	Chart   Thing  `json:"chart"`
	Key     string `json:"key"`
	Nearest string `json:"nearest"`
	Origin  string `json:"origin"`
	Source  int    `json:"source"`
}

// Unchecked is a part of the input that was left out.
type Unchecked struct {
	Input  Thing  `json:"input"`
	What   string `json:"what"`
	Why    string `json:"why"`
	Source int    `json:"source"`
}

// Reference is the markers, or reference roles, for one workload. An empty Workload leaves the choice to the policy.
type Reference struct {
	Target
	Rules []ReferenceRule `json:"rules"`
}

// ReferenceRule is one marker, or one rule of a reference role.
type ReferenceRule struct {
	Rule      model.PolicyRule `json:"rule"`
	Namespace string           `json:"namespace"`
	Origin    string           `json:"origin"`
	Source    int              `json:"source"`
}

// ContractLine says that a subject must be allowed, or denied, what Text names.
type ContractLine struct {
	Subject string `json:"subject"`
	Text    string `json:"text"`
	Allow   bool   `json:"allow"`
	Source  int    `json:"source"`
}

// Request is a request to answer or to explain.
type Request struct {
	model.Request
	// Groups are the subject's groups besides those that its name implies.
	Groups []string `json:"groups,omitempty"`
	// AllNamespaces and Tail, the part of TYPE/NAME or TYPE/SUBRESOURCE after the slash, are as typed for can-i.
	AllNamespaces bool   `json:"all_namespaces,omitempty"`
	Tail          string `json:"tail,omitempty"`
	Subresource   string `json:"subresource,omitempty"`
	// Kind, MissingRoles and Log are what a log says of a denial.
	Kind         string        `json:"kind,omitempty"`
	MissingRoles []string      `json:"missing_roles,omitempty"`
	Log          *model.Logged `json:"log,omitempty"`
}

// Object returns the object at a place in an answer; nil for a built-in one.
func (in Input) Object(place Place) *manifest.Object {
	switch id := int(place.ID); {
	case id < 0 || id >= len(in.Context)+len(in.Objects):
		return nil
	case id < len(in.Context):
		return in.Context[id]
	default:
		return in.Objects[id-len(in.Context)]
	}
}

func (in Input) term() (*ast.Term, error) {
	encoded, err := json.Marshal(in)
	if err != nil {
		return nil, err
	}
	value, err := ast.ValueFromReader(bytes.NewReader(encoded))
	if err != nil {
		return nil, err
	}
	document, _ := value.(ast.Object)
	document.Insert(ast.StringTerm("objects"), array(in.Objects))
	document.Insert(ast.StringTerm("context"), array(in.Context))
	// The loader has unwrapped Lists, so each object's id is its position.
	document.Insert(ast.StringTerm("flat"), ast.BooleanTerm(true))
	return ast.NewTerm(document), nil
}

func array(objects []*manifest.Object) *ast.Term {
	terms := make([]*ast.Term, len(objects))
	for i, object := range objects {
		terms[i] = ast.NewTerm(object.Value)
	}
	return ast.ArrayTerm(terms...)
}

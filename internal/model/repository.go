package model

// Repository is what the rest of a repository says about one install. The policy weighs each finding by it.
type Repository struct {
	// Fixture says that the install lies among tests or examples.
	Fixture bool `json:"fixture,omitempty"`
	// Samples names the objects that a kustomization takes from a folder of samples, as "KIND/NAME".
	Samples []string `json:"samples,omitempty"`
	// Test says that it lies among tests.
	Test     bool      `json:"test,omitempty"`
	Gaps     []Gap     `json:"gaps,omitempty"`
	Siblings []Sibling `json:"siblings,omitempty"`
	// PartialChart says that a gap is a value or a dependency that a chart lacks.
	PartialChart bool `json:"partial_chart,omitempty"`
	// Unknown has the names that stand in for unknown values, each with the text that it replaced.
	Unknown map[string]string `json:"unknown,omitempty"`
	// OLM says that OLM makes some of the objects.
	OLM bool `json:"olm,omitempty"`
	// ClusterWide names the Roles whose rules OLM also grants at the cluster scope.
	ClusterWide []string `json:"cluster_wide,omitempty"`
}

// IsZero reports whether the repository says nothing.
func (r Repository) IsZero() bool {
	return !r.Fixture && !r.OLM && len(r.Samples)+len(r.Gaps)+len(r.Siblings)+len(r.Unknown)+len(r.ClusterWide) == 0
}

// Gap is a part of an install that could not be read. With a gap, no finding is proven.
type Gap struct {
	Why string `json:"why"`
	// Detail, if set, has the install listed as partly checked.
	Detail string `json:"-"`
	// RBAC says that the part may hold roles, bindings or accounts.
	RBAC bool `json:"rbac"`
}

// Sibling is a role or an account that one install refers to, and that another has.
type Sibling struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	// Where says in words which install has it, and Remedy what to do.
	Where  string `json:"where"`
	Remedy string `json:"remedy"`
	// Shared says that the two installs may be applied together.
	Shared bool `json:"shared"`
	// Guessed says that the other install has it only under some namespace or values.
	Guessed bool `json:"guessed"`
	// Adds says that it binds an account that this install binds too.
	Adds bool `json:"adds"`
	// Accounts names those of this install to which it grants Rules, or, with Open, more than is known.
	Accounts []string     `json:"accounts,omitempty"`
	Rules    []PolicyRule `json:"rules,omitempty"`
	Open     bool         `json:"open"`
}

// Unseen is a release or a source that is deployed from outside the repository, and so was not checked.
type Unseen struct {
	// Install names the Flux or Argo CD object, and File is where it stands.
	Install string `json:"install"`
	File    string `json:"file"`
	Reason  string `json:"reason"`
	// Pull is the command that fetches its chart, where one can.
	Pull string `json:"pull,omitempty"`
}

package model

// Resource is an entry of the cluster's discovery, over all versions of its group.
type Resource struct {
	Group string `json:"group"`
	// Resource may name a subresource, as "pods/log".
	Resource   string   `json:"resource"`
	Kind       string   `json:"kind"`
	Namespaced bool     `json:"namespaced"`
	Verbs      []string `json:"verbs"`
}

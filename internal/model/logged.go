package model

// Logged is what a log says around a denied request.
type Logged struct {
	// Client is the kind of program that the log shows to have made the request; empty where it shows none.
	Client Client `json:"client,omitempty"`
	// Refused is the role or binding that escalation prevention turned down, where the log names it.
	Refused Object `json:"refused"`
	// Unlisted says that the message does not list the permissions that were not held.
	Unlisted bool `json:"unlisted,omitempty"`
}

// Client is a kind of program whose next request can be told from the one that was denied.
type Client string

// The clients that a log can show.
const (
	// Informer lists a resource, and then watches it.
	Informer Client = "informer"
	// ServerSideApply sends a patch, which the server also authorizes as a create if the object is new.
	ServerSideApply Client = "server-side-apply"
	// HelmStorage lists, creates and updates the records of a release.
	HelmStorage Client = "helm-storage"
	// Kubectl prints the same words for a server-side apply as for any other patch.
	Kubectl Client = "kubectl"
)

package model

// Installer says who installs the objects, and with what. docs/installer.md describes each field.
type Installer struct {
	// Subject is NAMESPACE/NAME for a ServiceAccount, or a user name.
	Subject string `json:"subject"`
	// With is a value of --install-with, or one that starts with flux for an account that a Flux object names.
	With            string `json:"with"`
	HelmVersion     int    `json:"helm_version"`
	CreateNamespace bool   `json:"create_namespace"`
	// Namespace is the release's, if that is known. Helm records the release there, or in StorageNamespace.
	Namespace        string `json:"namespace"`
	StorageNamespace string `json:"storage_namespace"`
	// ReleaseGuessed says that a chart was rendered for Release only because none was given.
	Release        string `json:"release"`
	ReleaseGuessed bool   `json:"release_guessed"`
	// CRDs names the CRDs that come from a chart's crds folder.
	CRDs     []string `json:"crds,omitempty"`
	SkipCRDs bool     `json:"skip_crds"`
	// RenderedBy is helm or kustomize, which sort what they print, or empty.
	RenderedBy string `json:"rendered_by"`
	// Prune says that Flux deletes the objects that are no longer wanted.
	Prune bool `json:"prune"`
	// Source locates the findings on the objects that Helm adds.
	Source int `json:"source"`
}

// InstallerState is what the policy knows of the installer.
type InstallerState struct {
	// Unknown, if not empty, says that the input has nothing about the account.
	Unknown string `json:"unknown"`
}

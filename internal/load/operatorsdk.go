package load

import (
	"path/filepath"
	"strings"

	"github.com/rbaclint/rbaclint/internal/load/links"
	"github.com/rbaclint/rbaclint/internal/model"
)

// markBundleInput allows for what Operator SDK does with config/manifests, which it turns into a bundle.
func (install *Install) markBundleInput(s Source) {
	// It builds config/samples into it, only to copy them into the bundle's description.
	for _, object := range install.Objects {
		if dir := filepath.Dir(object.File); filepath.Base(dir) == "samples" && dir != s.Path {
			install.Samples = append(install.Samples, object.Kind+"/"+object.Name)
		}
	}
	if s.Named || !strings.HasSuffix("/"+filepath.ToSlash(s.Path), "/config/manifests") {
		return
	}
	// Kustomize moves a subject to the install's namespace only if its account is there. The SDK goes by the name alone.
	own := links.Of(install.Objects, "")
	missing := links.SetOf(own.Missing())
	for _, account := range own.RunAs {
		if missing.Has(account) && missing.Has(links.Ref{Kind: links.Account, Namespace: "system", Name: account.Name}) {
			install.Gaps = append(install.Gaps, model.Gap{Why: "in a bundle made from this, OLM creates and binds the account", RBAC: true})
			return
		}
	}
}

package lint

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/load"
	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// ErrInstallerUnchecked says that the act of installing could not be judged as the account that was asked for.
var ErrInstallerUnchecked = errors.New("cannot judge the install")

// installer says who installs the objects, and how; nil if nobody is named. A Flux object's own account wins over
// --installer, since Flux installs as that account whoever applies the Flux object.
func (install *Install) installer() *model.Installer {
	byFlux := install.Deployer != nil && install.Deployer.Account != ""
	if len(install.Objects) == 0 || (!byFlux && install.Options.Installer == "") {
		return nil
	}
	options := install.Options
	installer := &model.Installer{
		Subject: options.Installer, With: cmp.Or(options.InstallWith, "kubectl"), HelmVersion: cmp.Or(options.HelmVersion, 4),
		CreateNamespace: options.CreateNamespace.On(), Release: options.Release,
		Source: install.source(install.Objects[0].Locate(nil)),
	}
	if !install.Input.NamespaceGuessed {
		installer.Namespace = install.Input.Namespace
	}
	switch install.Kind {
	case load.Chart:
		installer.With, installer.RenderedBy = cmp.Or(options.InstallWith, "helm"), "helm"
		installer.Release = cmp.Or(options.Release, helm.DefaultRelease)
		installer.ReleaseGuessed = options.Release == "" && install.Deployer == nil
		installer.CRDs = untemplatedCRDs(install.Objects)
	case load.Kustomization:
		installer.RenderedBy = "kustomize"
	case load.Files:
	}
	if byFlux {
		setFlux(installer, install.Deployer)
	}
	return installer
}

// untemplatedCRDs names the CRDs of a chart's crds folders, which are the only objects that no template renders.
func untemplatedCRDs(objects []*manifest.Object) []string {
	var names []string
	for _, object := range objects {
		if object.Kind == "CustomResourceDefinition" && object.Origin == nil {
			names = append(names, object.Name)
		}
	}
	return names
}

func setFlux(installer *model.Installer, deployer *load.Deployer) {
	object := deployer.Object
	installer.Subject = deployer.Account
	if object.Kind != "HelmRelease" {
		installer.With, installer.Prune = "flux", specValue(object, "prune") == ast.Boolean(true)
		return
	}
	installer.With = "flux-helm"
	if specValue(object, "install", "disableWait") == ast.Boolean(true) {
		installer.With = "flux-helm-no-wait"
	}
	installer.CreateNamespace = specValue(object, "install", "createNamespace") == ast.Boolean(true)
	installer.Release = cmp.Or(specText(object, "releaseName"), object.Name)
	// The release is kept beside the HelmRelease, not in its target namespace.
	installer.StorageNamespace = cmp.Or(specText(object, "storageNamespace"), object.Namespace)
	if specText(object, "install", "crds") == "Skip" || specValue(object, "install", "skipCRDs") == ast.Boolean(true) {
		installer.SkipCRDs = true
	}
}

// specValue is the value under an object's spec; nil where there is none.
func specValue(object *manifest.Object, keys ...string) ast.Value {
	path := manifest.Path{{Key: "spec"}}
	for _, key := range keys {
		path = append(path, manifest.Path{{Key: key}}...)
	}
	value, _ := object.Lookup(path)
	return value
}

func specText(object *manifest.Object, keys ...string) string {
	text, _ := specValue(object, keys...).(ast.String)
	return string(text)
}

// installerError fails a check whose --installer could not be judged, so that silence is not taken for proof.
func (install *Install) installerError(state *model.InstallerState) error {
	switch {
	case install.Input.Installer == nil || install.Input.Installer.Subject != install.Options.Installer:
		return nil
	case state == nil:
		return fmt.Errorf("%s: %w: the bundle given to --policy is older than --installer", install.Name, ErrInstallerUnchecked)
	case state.Unknown != "":
		return fmt.Errorf("%s: %w: %s", install.Name, ErrInstallerUnchecked, state.Unknown)
	}
	return nil
}

// Package bundle builds, signs, serves, pushes and fetches the policy as OPA bundles.
package bundle

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/bundle"

	"github.com/rbaclint/rbaclint/internal/policy"
)

// Host is the program that a bundle is for.
type Host string

// The hosts that take a bundle.
const (
	OPA      Host = "opa"
	Conftest Host = "conftest"
)

const (
	manifestFile   = ".manifest"
	signaturesFile = ".signatures.json"
	corePrefix     = "rbaclint/"
	conftestDir    = "rbaclint/hosts/conftest"
	// firstConftestDir is where the first release kept the adapter.
	firstConftestDir = "rbaclint/conftest"
	// format changes when the CLI and the core policy of two releases no longer understand each other.
	format = 1
)

// stamp marks a bundle as ours, in its manifest's metadata.
type stamp struct {
	Format int  `json:"format"`
	Host   Host `json:"host"`
}

// Bundle is a built bundle.
type Bundle struct {
	// Archive is the gzipped tar.
	Archive []byte
	// Revision is a digest of the modules and the profiles.
	Revision string
	Host     Host
}

// Build compiles the built-in policy with own, as Sources.Load gives it, and packs it. A nil signer leaves it unsigned.
// Nothing in the result depends on the time, or on where own was read from.
func Build(own policy.Overlay, host Host, signer *Signer) (Bundle, error) {
	modules, roots := policy.Builtin().With(own.Modules), []string{"rbaclint"}
	if host == Conftest {
		modules, roots = modules.With(policy.Under(conftestDir)), append(roots, "main")
	}
	if _, err := modules.Rules(); err != nil {
		return Bundle{}, err
	}
	compiler, err := modules.Compile()
	if err != nil {
		return Bundle{}, err
	}
	modules = relocated(modules, compiler.Modules)
	library, err := own.Library()
	if err != nil {
		return Bundle{}, err
	}
	encoded, err := library.Encode()
	if err != nil {
		return Bundle{}, err
	}
	data := map[string]any{}
	if host == Conftest {
		modules[libraryModule] = libraryAsModule(encoded)
	} else {
		// The signer hashes data as it reads once decoded.
		var decoded any
		if err := json.Unmarshal(encoded, &decoded); err != nil {
			return Bundle{}, err
		}
		data["rbaclint"] = map[string]any{"library": decoded}
	}
	revision := sha256.Sum256(append(modules.Digest(), encoded...))
	packed := bundle.Bundle{Data: data, Manifest: bundle.Manifest{
		Revision: hex.EncodeToString(revision[:16]),
		Roots:    &roots,
		Metadata: map[string]any{"rbaclint": stamp{Format: format, Host: host}},
	}}
	packed.Manifest.SetRegoVersion(ast.RegoV1)
	for _, name := range modules.Paths() {
		packed.Modules = append(packed.Modules, bundle.ModuleFile{Path: name, Raw: []byte(modules[name])})
	}
	if signer != nil {
		if err := signer.sign(&packed); err != nil {
			return Bundle{}, err
		}
	}
	var archive bytes.Buffer
	err = bundle.Write(&archive, packed)
	return Bundle{Archive: archive.Bytes(), Revision: packed.Manifest.Revision, Host: host}, err
}

// relocated files the user's modules under custom/ by their package.
func relocated(modules policy.Modules, compiled map[string]*ast.Module) policy.Modules {
	names := modules.Paths()
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(modules[a], modules[b]) })
	moved := policy.Modules{}
	for _, name := range names {
		target := name
		if !strings.HasPrefix(name, corePrefix) {
			stem := path.Join("custom", packageDir(compiled[name].Package), strings.TrimSuffix(path.Base(name), ".rego"))
			target = stem + ".rego"
			for n := 2; moved[target] != ""; n++ {
				target = fmt.Sprintf("%s_%d.rego", stem, n)
			}
		}
		moved[target] = modules[name]
	}
	return moved
}

// packageDir spells a package, less its "data.rbaclint", as a path that is safe to unpack.
func packageDir(p *ast.Package) string {
	var steps []string
	for _, step := range p.Path[2:] {
		steps = append(steps, strings.NewReplacer(`"`, "", ".", "_", "/", "_", `\`, "_").Replace(step.String()))
	}
	return path.Join(steps...)
}

// ReadBundle reads a file that Build made, as it is.
func ReadBundle(file string) (Bundle, error) {
	var c collector
	if err := c.addFile("archive", file); err != nil {
		return Bundle{}, err
	}
	content, err := unpack(bytes.NewReader(c.files["archive"]))
	if err != nil {
		return Bundle{}, fmt.Errorf("%s: %w", file, err)
	}
	m, err := content.manifest()
	if err != nil {
		return Bundle{}, fmt.Errorf("%s: %w", file, err)
	}
	if m.Metadata.Stamp == nil {
		return Bundle{}, fmt.Errorf("%s was not made by rbaclint bundle build; give it to --policy", file)
	}
	return Bundle{Archive: c.files["archive"], Revision: m.Revision, Host: m.Metadata.Stamp.Host}, nil
}

type manifest struct {
	Revision string `json:"revision"`
	Metadata struct {
		Stamp *stamp `json:"rbaclint"`
	} `json:"metadata"`
}

// manifest is empty where there is none.
func (f files) manifest() (m manifest, err error) {
	if content, ok := f[manifestFile]; ok {
		if err := json.Unmarshal(content, &m); err != nil {
			return m, fmt.Errorf("%s: %w", manifestFile, err)
		}
	}
	return m, nil
}

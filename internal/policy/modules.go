// Package policy reads and compiles Rego source: the built-in modules and the user's own.
package policy

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/policies"
)

// Modules maps a slash-separated path to Rego source.
type Modules map[string]string

// hostOnly are the adapters that only one host's bundle includes.
var hostOnly = []string{"rbaclint/hosts/gatekeeper/", "rbaclint/hosts/conftest/"}

// Builtin returns the policy that every host shares, without tests.
func Builtin() Modules {
	modules := Under("rbaclint")
	maps.DeleteFunc(modules, func(path, _ string) bool {
		return slices.ContainsFunc(hostOnly, func(prefix string) bool { return strings.HasPrefix(path, prefix) })
	})
	return modules
}

// Under returns the embedded modules below a directory, without tests.
func Under(dir string) Modules {
	modules := Modules{}
	// An embedded tree cannot fail to read, and one that is not there has no modules.
	_ = fs.WalkDir(policies.FS, dir, func(path string, _ fs.DirEntry, err error) error {
		// Its hundreds of folders hold only data.
		if path == "rbaclint/profiles" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".rego") || strings.HasSuffix(path, "_test.rego") {
			return err
		}
		source, err := policies.FS.ReadFile(path)
		modules[path] = string(source)
		return err
	})
	return modules
}

// Removed is the source at a path that makes With drop that path.
const Removed = "\x00"

// With returns both sets of modules. Where a path is in both, other's wins.
func (m Modules) With(other Modules) Modules {
	merged := maps.Clone(m)
	maps.Copy(merged, other)
	maps.DeleteFunc(merged, func(_, source string) bool { return source == Removed })
	return merged
}

// Paths returns the modules' paths in order.
func (m Modules) Paths() []string {
	return slices.Sorted(maps.Keys(m))
}

// Digest changes whenever a path or a source does.
func (m Modules) Digest() []byte {
	hash := sha256.New()
	for _, path := range m.Paths() {
		fmt.Fprintf(hash, "%s\x00%d\x00%s", path, len(m[path]), m[path])
	}
	return hash.Sum(nil)
}

// Parse reads one module, with its METADATA.
func Parse(path, source string) (*ast.Module, error) {
	return ast.ParseModuleWithOpts(path, source, ast.ParserOptions{ProcessAnnotation: true, RegoVersion: ast.RegoV1})
}

// Compile compiles the modules without the built-ins that reach the network or the process's environment.
func (m Modules) Compile() (*ast.Compiler, error) {
	parsed := make(map[string]*ast.Module, len(m))
	for _, path := range m.Paths() {
		module, err := Parse(path, m[path])
		if err != nil {
			return nil, err
		}
		parsed[path] = module
	}
	return Compile(parsed)
}

// Compile is Modules.Compile for modules that are parsed already.
func Compile(parsed map[string]*ast.Module) (*ast.Compiler, error) {
	compiler := ast.NewCompiler().WithCapabilities(offlineCapabilities())
	if compiler.Compile(parsed); compiler.Failed() {
		return nil, compiler.Errors
	}
	return compiler, nil
}

func offlineCapabilities() *ast.Capabilities {
	// The JSON Schema built-ins follow remote references.
	refused := []string{
		ast.HTTPSend.Name, ast.NetLookupIPAddr.Name, ast.OPARuntime.Name, ast.JSONMatchSchema.Name, ast.JSONSchemaVerify.Name,
	}
	capabilities := ast.CapabilitiesForThisVersion()
	capabilities.AllowNet = []string{}
	capabilities.Builtins = slices.DeleteFunc(slices.Clone(capabilities.Builtins), func(builtin *ast.Builtin) bool {
		return slices.Contains(refused, builtin.Name)
	})
	return capabilities
}

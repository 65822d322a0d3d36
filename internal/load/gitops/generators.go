package gitops

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/open-policy-agent/opa/v1/ast"
	"sigs.k8s.io/yaml"

	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// unsupportedError says that a generator needs a cluster, the network, or more than is written here.
type unsupportedError string

func (e unsupportedError) Error() string { return string(e) }

// generate returns one mapping of parameters for each Application that a generator gives.
func (s applicationSet) generate(generator ast.Value) ([]ast.Value, error) {
	git := tree.Get(generator, "git")
	switch {
	case tree.Get(generator, "selector") != nil, tree.Get(generator, "list", "elementsYaml") != nil:
		return nil, unsupportedError("a generator with a selector or elementsYaml is not read")
	case tree.Get(generator, "list") != nil:
		return tree.Items(generator, "list", "elements"), nil
	case git != nil:
		return s.generateFromGit(git)
	case len(tree.Items(generator, "matrix", "generators")) == 2:
		return s.generateMatrix(tree.Items(generator, "matrix", "generators"))
	}
	var kinds []string
	tree.Fields(generator, func(kind string, _ ast.Value) { kinds = append(kinds, kind) })
	return nil, unsupportedError("only list, git and matrix generators are read, and it has " + strings.Join(kinds, ", "))
}

// generateMatrix gives each pair. The second generator may use the parameters of the first.
func (s applicationSet) generateMatrix(pair []ast.Value) (all []ast.Value, err error) {
	firsts, err := s.generate(pair[0])
	for _, first := range firsts {
		generator := pair[1]
		// Its own values are templates for later, which the first's parameters cannot fill.
		if filled, err := s.fill(generator, first); err == nil {
			generator = filled
		}
		seconds, err := s.generate(generator)
		if err != nil {
			return nil, err
		}
		for _, second := range seconds {
			all = append(all, merged(second, first))
		}
		if len(all) > mostDeployments {
			return nil, fmt.Errorf("it gives over %d Applications", mostDeployments)
		}
	}
	return all, err
}

func (s applicationSet) generateFromGit(git ast.Value) (all []ast.Value, err error) {
	from, ofFiles := source{url: tree.Text(git, "repoURL")}, len(tree.Items(git, "files")) > 0
	top, matches := s.match(append(tree.Items(git, "directories"), tree.Items(git, "files")...), ofFiles)
	if len(matches) == 0 || s.sources.isForeign(from, s.cluster.repository) {
		return nil, unsupportedError(fmt.Sprintf("its generator's paths of %s are not in this repository", from))
	}
	for _, match := range matches {
		contents := []ast.Value{ast.NewObject()}
		if ofFiles {
			if contents, err = readParameters(filepath.Join(top, match)); err != nil {
				return nil, err
			}
		}
		for _, parameters := range contents {
			parameters = merged(parameters, s.pathParameters(match, ofFiles, tree.Text(git, "pathParamPrefix")))
			if values := tree.Get(git, "values"); values != nil {
				if values, err = s.fill(values, parameters); err != nil {
					return nil, err
				}
				parameters = tree.With(parameters, values, "values")
			}
			all = append(all, parameters)
		}
	}
	return all, nil
}

// match returns the folders or files that some entry includes and none excludes, and the top that they lie below.
func (s applicationSet) match(entries []ast.Value, ofFiles bool) (top string, matches []string) {
	for _, top := range s.cluster.repository.tops {
		excluded := map[string]bool{}
		for _, entry := range entries {
			// An invalid pattern matches nothing, as in Argo CD.
			found, _ := doublestar.Glob(os.DirFS(top), path.Clean(tree.Text(entry, "path")), doublestar.WithNoFollow())
			for _, name := range found {
				excluded[name] = excluded[name] || tree.Get(entry, "exclude") == ast.Boolean(true)
			}
			matches = append(matches, found...)
		}
		matches = slices.DeleteFunc(matches, func(name string) bool {
			info, err := fs.Stat(os.DirFS(top), name)
			hidden := !ofFiles && strings.Contains("/"+name, "/.")
			return err != nil || excluded[name] || hidden || info.Mode().IsRegular() != ofFiles || s.opts.Root.Check(filepath.Join(top, name)) != nil
		})
		if len(matches) > 0 {
			slices.Sort(matches)
			return top, slices.Compact(matches)
		}
	}
	return "", nil
}

// readParameters reads a file that holds one mapping, or a list of them.
func readParameters(file string) ([]ast.Value, error) {
	if info, err := os.Stat(file); err == nil && info.Size() > manifest.MaxFileSize {
		return nil, fmt.Errorf("%s is too large", file)
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	value, err := parseYAML(string(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	if _, isList := value.(*ast.Array); isList {
		return tree.Items(value), nil
	}
	return []ast.Value{value}, nil
}

func parseYAML(text string) (ast.Value, error) {
	encoded, err := yaml.YAMLToJSON([]byte(text))
	if err != nil {
		return nil, err
	}
	return ast.ValueFromReader(strings.NewReader(string(encoded)))
}

// pathParameters gives .path.path to Go templates, and the older {{path}} and {{path[0]}} to the others.
func (s applicationSet) pathParameters(match string, isFile bool, prefix string) (parameters ast.Value) {
	dir, name := match, []string{"path"}
	if prefix != "" {
		name = []string{prefix, "path"}
	}
	set := func(key string, value ast.Value) {
		if s.goTemplate {
			parameters = tree.With(parameters, value, append(slices.Clone(name), key)...)
		} else {
			parameters = tree.With(parameters, value, strings.Join(name, ".")+"."+key)
		}
	}
	if isFile {
		dir = path.Dir(match)
		set("filename", ast.String(path.Base(match)))
		set("filenameNormalized", ast.String(normalize(path.Base(match))))
	}
	set("path", ast.String(dir))
	set("basename", ast.String(path.Base(dir)))
	set("basenameNormalized", ast.String(normalize(path.Base(dir))))
	var segments []*ast.Term
	for i, segment := range strings.Split(dir, "/") {
		if segments = append(segments, ast.StringTerm(segment)); !s.goTemplate {
			parameters = tree.With(parameters, ast.String(segment), fmt.Sprintf("%s[%d]", strings.Join(name, "."), i))
		}
	}
	if set("segments", ast.NewArray(segments...)); s.goTemplate {
		return parameters
	}
	return tree.With(parameters, ast.String(dir), strings.Join(name, "."))
}

// normalize makes a text a DNS name.
func normalize(text string) string {
	const longest = 253
	name := strings.Map(func(r rune) rune {
		if (r < 'a' || r > 'z') && (r < '0' || r > '9') && r != '.' {
			return '-'
		}
		return r
	}, strings.ToLower(text))
	return strings.Trim(name[:min(len(name), longest)], "-.")
}

// merged lays one mapping over another, at every depth.
func merged(under, over ast.Value) ast.Value {
	_, underIsMapping := under.(ast.Object)
	if _, isMapping := over.(ast.Object); !isMapping || !underIsMapping {
		if over == nil {
			return under
		}
		return over
	}
	tree.Fields(over, func(key string, value ast.Value) { under = tree.With(under, merged(tree.Get(under, key), value), key) })
	return under
}

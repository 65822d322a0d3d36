package helm

import (
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"go.yaml.in/yaml/v3"

	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/manifest/yamldoc"
)

// minRun is how many lines in a row must agree, unless the action printed fewer.
const minRun = 3

// line is a line without the white space around it.
type line struct {
	text   string
	offset int
}

// linesOf leaves out empty lines, and those that hold only an action.
func linesOf(text string, offset int) (lines []line) {
	for whole := range strings.Lines(text) {
		trimmed := strings.TrimSpace(whole)
		if isAction := strings.HasPrefix(trimmed, "{{") && strings.HasSuffix(trimmed, "}}"); trimmed != "" && !isAction {
			lines = append(lines, line{trimmed, offset + strings.Index(whole, trimmed)})
		}
		offset += len(whole)
	}
	return lines
}

// sameLines returns the one line that reads as printed[target] and has the most lines around it that agree too.
func sameLines(candidates []included, printed []line, target int) (file *chartdata.File, found line) {
	longest := min(minRun, len(printed)) - 1
	for _, candidate := range candidates {
		written := linesOf(candidate.text(), candidate.start)
		for i, l := range written {
			if l.text != printed[target].text {
				continue
			}
			switch run := 1 + agreeing(written, printed, i, target, -1) + agreeing(written, printed, i, target, 1); {
			case run > longest:
				longest, file, found = run, candidate.file, l
			case run == longest && (file != candidate.file || found != l):
				file = nil
			}
		}
	}
	return file, found
}

// agreeing counts the lines, in one direction, that agree. A written line with an action agrees up to that action.
func agreeing(written, printed []line, i, j, step int) (count int) {
	for i, j = i+step, j+step; min(i, j) >= 0 && i < len(written) && j < len(printed); i, j = i+step, j+step {
		before, _, hasAction := strings.Cut(written[i].text, "{{")
		if written[i].text != printed[j].text && (!hasAction || !strings.HasPrefix(printed[j].text, before)) {
			break
		}
		count++
	}
	return count
}

// sameItem finds the one mapping in the candidate files that equals the outermost list item on path.
func sameItem(candidates []included, object *manifest.Object, path manifest.Path) (manifest.Location, bool) {
	depth := 1 + slices.IndexFunc(path, func(step manifest.Step) bool { return step.IsIndex })
	value, _ := object.Lookup(path[:depth])
	item, isMapping := value.(ast.Object)
	if depth == 0 || !isMapping {
		return manifest.Location{}, false
	}
	var found []yamldoc.Document
	for _, candidate := range candidates {
		if candidate.start > 0 {
			continue
		}
		documents, _ := yamldoc.Parse(candidate.file.Name, candidate.file.Data) // What is no YAML has no items.
		for _, document := range documents {
			for _, document.Root = range mappingsEqualTo(item, document.Root) {
				found = append(found, document)
			}
		}
	}
	if len(found) != 1 {
		return manifest.Location{}, false
	}
	return found[0].LocateValue(path[depth:]), true
}

func mappingsEqualTo(item ast.Object, node *yaml.Node) (found []*yaml.Node) {
	if node.Kind == yaml.MappingNode && len(node.Content) == 2*item.Len() {
		var decoded any
		if node.Decode(&decoded) == nil {
			if value, err := ast.InterfaceToValue(decoded); err == nil && item.Compare(value) == 0 {
				return []*yaml.Node{node}
			}
		}
	}
	for _, child := range node.Content {
		found = append(found, mappingsEqualTo(item, child)...)
	}
	return found
}

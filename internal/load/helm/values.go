package helm

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/strvals"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
	"github.com/rbaclint/rbaclint/internal/load/helm/unread"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/manifest/yamldoc"
)

// values is Helm's form of a values file.
type values = chartdata.Values

// layer is one values file or one flag.
type layer struct {
	flag, argument string
	// values is what the layer gives on its own.
	values    values
	documents []yamldoc.Document
	// locate is set for values that are written inside another object.
	locate func(manifest.Path) manifest.Location
}

// given returns layers in the form that the search for unread values takes.
func given(layers []*layer) []unread.Layer {
	all := make([]unread.Layer, len(layers))
	for i, l := range layers {
		all[i] = unread.Layer{Source: l.String(), Values: l.values, Documents: l.documents, Locate: l.locate}
		if l.flag == fileFlag {
			all[i].Source, all[i].IsFile = l.argument, true
		}
	}
	return all
}

const (
	fileFlag       = "-f"
	setFlag        = "--set"
	setStringFlag  = "--set-string"
	setLiteralFlag = "--set-literal"
)

// namedLayers is a ValueSet that has been read.
type namedLayers struct {
	name   string
	layers []*layer
}

func readSets(root boundary.Root, sets []ValueSet) ([]namedLayers, error) {
	read := make([]namedLayers, len(sets))
	for i, set := range sets {
		read[i].name = set.Name
		var failure error
		add := func(l *layer, err error) { read[i].layers, failure = append(read[i].layers, l), cmp.Or(failure, err) }
		for _, file := range set.Files {
			add(readFileLayer(file, root.CheckNamed))
		}
		for _, argument := range set.Set {
			add(readFlagLayer(setFlag, argument))
		}
		for _, argument := range set.SetString {
			add(readFlagLayer(setStringFlag, argument))
		}
		if failure != nil {
			return nil, failure
		}
	}
	return read, nil
}

func readFlagLayer(flag, argument string) (l *layer, err error) {
	l = &layer{flag: flag, argument: argument}
	l.values, err = l.applyTo(values{})
	return l, err
}

func readFileLayer(file string, checkBounds func(path string) error) (*layer, error) {
	if err := checkBounds(file); err != nil {
		return nil, fmt.Errorf("values file %w", err)
	}
	data, err := readLimited(file)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	if err != nil {
		return nil, fmt.Errorf("values file %s: %w", file, err)
	}
	return parseLayer(file, data)
}

func readLimited(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, manifest.MaxFileSize+1))
	if len(data) > manifest.MaxFileSize {
		return nil, fmt.Errorf("larger than the limit of %d MiB", manifest.MaxFileSize>>20)
	}
	return data, err
}

func parseLayer(file string, data []byte) (*layer, error) {
	l := &layer{flag: fileFlag, argument: file}
	data, err := manifest.Decode(data)
	if err == nil {
		l.values, err = loader.LoadValues(bytes.NewReader(data))
	}
	if err != nil {
		return nil, fmt.Errorf("values file %s: %w", file, err)
	}
	l.documents, _ = yamldoc.Parse(file, data) // They only serve to find lines.
	return l, nil
}

// applyTo may change base. Flags are parsed into it, not merged, since `list[1]=x` keeps the other items.
func (l *layer) applyTo(base values) (values, error) {
	var err error
	switch l.flag {
	case fileFlag:
		return loader.MergeMaps(base, copyValues(l.values)), nil
	case setFlag:
		err = strvals.ParseInto(l.argument, base)
	case setLiteralFlag:
		err = strvals.ParseLiteralInto(l.argument, base)
	default:
		err = strvals.ParseIntoString(l.argument, base)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", l, err)
	}
	return base, nil
}

func (l *layer) String() string {
	return l.flag + " " + l.argument
}

func merge(layers []*layer) (merged values, err error) {
	merged = values{}
	for _, l := range layers {
		if merged, err = l.applyTo(merged); err != nil {
			return nil, err
		}
	}
	return merged, nil
}

func describe(layers []*layer) string {
	if len(layers) == 0 {
		return "the default values"
	}
	flags := make([]string, len(layers))
	for i, l := range layers {
		flags[i] = l.String()
	}
	return strings.Join(flags, " ")
}

// ciSets returns a set for each ci/*-values.yaml. Charts often list ci/ in .helmignore, so a directory is read afresh.
func (c *loaded) ciSets(root boundary.Root) ([]namedLayers, error) {
	var sets []namedLayers
	add := func(name string, read func(file string) (*layer, error)) error {
		if isSet, _ := path.Match("ci/*-values.yaml", name); !isSet {
			return nil
		}
		l, err := read(filepath.Join(c.Path, name))
		sets = append(sets, namedLayers{name, []*layer{l}})
		return err
	}
	var failures []error
	if entries, err := os.ReadDir(filepath.Join(c.Path, "ci")); err == nil {
		for _, entry := range entries {
			failures = append(failures, add("ci/"+entry.Name(), func(file string) (*layer, error) { return readFileLayer(file, root.Check) }))
		}
	} else {
		for _, packed := range c.Top.Files {
			failures = append(failures, add(packed.Name, func(file string) (*layer, error) { return parseLayer(file, packed.Data) }))
		}
	}
	return sets, errors.Join(failures...)
}

func copyValues(original values) values {
	return copyValue(original).(values)
}

func copyValue(original any) any {
	switch original := original.(type) {
	case values:
		copied := make(values, len(original))
		for key, value := range original {
			copied[key] = copyValue(value)
		}
		return copied
	case []any:
		copied := make([]any, len(original))
		for i, item := range original {
			copied[i] = copyValue(item)
		}
		return copied
	}
	return original
}

package helm

import (
	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
	"github.com/rbaclint/rbaclint/internal/load/helm/unread"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// Release is a chart as Flux or Argo CD would install it.
type Release struct {
	Name, Namespace string
	// Values are laid one over the other, the last on top.
	Values []Values
	// Partly renders as Group.RenderPartly does.
	Partly bool
}

// Values is one source of values. One of File, Text, Set, SetString and SetLiteral is set.
type Values struct {
	// File must lie inside the root.
	File string
	// Text is YAML or JSON.
	Text []byte
	// These are KEY=VALUE, as for the flags of those names.
	Set, SetString, SetLiteral string
	// At is where Text or the KEY=VALUE is written.
	At manifest.Location
	// Locate, if set, finds a key of Text more closely.
	Locate func(manifest.Path) manifest.Location
}

// RenderRelease renders a chart's directory or archive. Of opts it uses Root, Edited, KubeVersion and APIVersions.
func RenderRelease(path string, r Release, opts Options) (Variant, error) {
	return NewGroup(nil, opts).RenderRelease(path, r)
}

// RenderRelease is like the function of that name, and loads each chart once for all its releases.
func (g *Group) RenderRelease(path string, r Release) (Variant, error) {
	opts := g.opts
	opts.Release, opts.Namespace = r.Name, r.Namespace
	job := rendering{partly: r.Partly}
	var err error
	if job.release, err = newRelease(opts); err != nil {
		return Variant{}, err
	}
	for _, v := range r.Values {
		l, err := v.read(opts.Root)
		if err != nil {
			return Variant{}, err
		}
		job.layers = append(job.layers, l)
	}
	c, err := g.keep(path)
	if err != nil {
		return Variant{}, err
	}
	variant, err := c.renderOrSalvage(job)
	if err == nil && len(job.layers) > 0 {
		variant.Unread = unread.Find([]*chartdata.Chart{c.Chart}, nil, given(job.layers))[path]
	}
	return variant, err
}

func (v Values) read(root boundary.Root) (l *layer, err error) {
	switch {
	case v.File != "":
		return readFileLayer(v.File, root.Check)
	case v.Set != "":
		l, err = readFlagLayer(setFlag, v.Set)
	case v.SetString != "":
		l, err = readFlagLayer(setStringFlag, v.SetString)
	case v.SetLiteral != "":
		l, err = readFlagLayer(setLiteralFlag, v.SetLiteral)
	default:
		l, err = parseLayer(v.At.String(), v.Text)
	}
	if err != nil {
		return nil, err
	}
	if l.locate = v.Locate; l.locate == nil && v.At.File != "" {
		l.locate = func(manifest.Path) manifest.Location { return v.At }
	}
	return l, nil
}

package gitops

import (
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/load/helm"
)

// DefaultPullFolder is where the printed commands put charts, if the user has named no folder.
const DefaultPullFolder = ".rbaclint-charts"

// remoteChart is a chart in a Helm repository or an OCI registry. Its version may be a range, or empty for the newest.
type remoteChart struct{ repository, name, version string }

// pulledCharts is by the name in Chart.yaml.
type pulledCharts map[string][]pulledChart

type pulledChart struct {
	path    string
	version *semver.Version
}

// findPulledCharts lists the charts and chart archives at any depth in the folders.
func findPulledCharts(folders []string, root boundary.Root) pulledCharts {
	charts := pulledCharts{}
	for _, folder := range folders {
		// What cannot be read is no chart, and each release that needs it is then reported as unseen.
		_ = filepath.WalkDir(folder+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
			if isChart, _ := helm.Probe(path); err != nil || (!isChart && !strings.HasSuffix(path, ".tgz")) {
				return nil //nolint:nilerr // As above.
			}
			if name, text, err := helm.Identify(path, root); err == nil {
				if version, err := semver.NewVersion(text); err == nil {
					charts[name] = append(charts[name], pulledChart{filepath.Clean(path), version})
				}
			}
			if entry.IsDir() {
				return filepath.SkipDir
			}
			return nil
		})
	}
	return charts
}

// find returns the newest chart that fits, or "".
func (p pulledCharts) find(chart remoteChart) string {
	wanted, err := semver.NewConstraint(chart.version)
	isAny := chart.version == "" || chart.version == "latest"
	var newest pulledChart
	for _, candidate := range p[chart.name] {
		fits := isAny || (err == nil && wanted.Check(candidate.version))
		if fits && (newest.path == "" || candidate.version.GreaterThan(newest.version)) {
			newest = candidate
		}
	}
	return newest.path
}

// findPulled returns a pulled chart, or records it as unseen and returns "".
func (r *Resolver) findPulled(d *Deployment, chart remoteChart) string {
	found := r.pulled().find(chart)
	if found == "" {
		reason := strings.TrimSpace("the chart "+chart.name+" "+chart.version) + " is not in this repository"
		if chart.repository == "" {
			reason += ", and neither is the object that says where it is"
		}
		folder := DefaultPullFolder
		if len(r.opts.PulledCharts) > 0 {
			folder = r.opts.PulledCharts[0]
		}
		d.unseen(reason, chart.pullCommand(folder))
	}
	return found
}

// pullCommand is "" where the chart's place is not known. Every word is the input's, so each is made safe to paste.
func (c remoteChart) pullCommand(folder string) string {
	words := []string{"helm", "pull"}
	switch repository := strings.TrimSuffix(c.repository, "/"); {
	case repository == "" || strings.HasPrefix(c.name, "-"):
		return ""
	case strings.HasPrefix(repository, "http://") || strings.HasPrefix(repository, "https://"):
		words = append(words, c.name, "--repo", repository)
	default:
		// Argo CD writes a registry with no scheme.
		words = append(words, "oci://"+strings.TrimPrefix(repository, "oci://")+"/"+c.name)
	}
	if c.version != "" && c.version != "latest" {
		words = append(words, "--version", c.version)
	}
	words = append(words, "--destination", folder)
	for i, word := range words {
		if strings.ContainsFunc(word, needsQuotes) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}

func needsQuotes(r rune) bool {
	isLetter, isDigit := (r >= 'a' && r <= 'z') || (r >= 'A' && r <= 'Z'), r >= '0' && r <= '9'
	return !isLetter && !isDigit && !strings.ContainsRune("-_./:+@", r)
}

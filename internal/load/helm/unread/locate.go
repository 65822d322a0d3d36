package unread

import (
	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/manifest/yamldoc"
)

func (l Layer) report(r reader, keys, nearest []string) Value {
	unread := Value{Key: chartdata.Dotted(keys), Nearest: chartdata.Dotted(nearest), Source: l.Source}
	if l.Locate != nil {
		unread.Location = l.Locate(yamldoc.Keys(keys...))
		return unread
	}
	if l.IsFile {
		unread.Location = manifest.Location{File: l.Source}
		if location, depth := deepest(l.Documents, keys); depth > 0 {
			unread.Location = location
		}
		return unread
	}
	if nearest != nil {
		keys = nearest
	}
	unread.Location = r.locateDefault(keys)
	return unread
}

// LocateDefault finds a key, or the most of it, in the chart's values.yaml or in that of the subchart that owns it.
func LocateDefault(c *chartdata.Chart, keys []string) manifest.Location {
	return reader{Chart: c, top: newScope(c.Top, nil, c.Top.Name())}.locateDefault(keys)
}

func (r reader) locateDefault(keys []string) manifest.Location {
	best, most := r.MetadataLocation(), -1
	for _, s := range []*scope{r.top, r.subchartOf(keys)} {
		file := r.Files[chartdata.RawFile(s.chart, "values.yaml")]
		if file == nil {
			continue
		}
		documents, _ := yamldoc.Parse(file.Name, file.Data) // Helm has accepted it; at worst there is no line.
		if location, depth := deepest(documents, keys[len(s.prefix):]); depth > 0 && len(s.prefix)+depth > most {
			best, most = location, len(s.prefix)+depth
		} else if most < 0 {
			best, most = manifest.Location{File: file.Name}, 0
		}
	}
	return best
}

func deepest(documents []yamldoc.Document, keys []string) (location manifest.Location, most int) {
	for _, document := range documents {
		if _, _, depth := document.Find(yamldoc.Keys(keys...)); depth >= most {
			location, most = document.Locate(yamldoc.Keys(keys...)), depth
		}
	}
	return location, most
}

package shell

import (
	"cmp"
	"path"
	"slices"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

type configMaps struct {
	byName map[string][]*manifest.Object
	// mentioning has the names of those whose data mentions kubectl.
	mentioning       map[string]bool
	defaultNamespace string
}

var dataPath = manifest.Path{{Key: "data"}}

func indexConfigMaps(objects []*manifest.Object, namespace string) configMaps {
	index := configMaps{byName: map[string][]*manifest.Object{}, mentioning: map[string]bool{}, defaultNamespace: namespace}
	for _, object := range objects {
		if object.Kind != "ConfigMap" {
			continue
		}
		index.byName[object.Name] = append(index.byName[object.Name], object)
		if data, _ := object.Lookup(dataPath); anyString(data, mentionsKubectl) {
			index.mentioning[object.Name] = true
		}
	}
	return index
}

// find returns the last definition that a workload can see, and its data; nil if there is none.
func (c configMaps) find(workload *manifest.Object, name string) (*manifest.Object, map[string]scalar) {
	namespace := cmp.Or(workload.Namespace, c.defaultNamespace)
	for _, object := range slices.Backward(c.byName[name]) {
		if own := cmp.Or(object.Namespace, c.defaultNamespace); own == namespace || own == "" || namespace == "" {
			var data map[string]scalar
			raw, _ := object.Lookup(dataPath)
			decode(raw, &data)
			return object, data
		}
	}
	return nil, nil
}

type mount struct{ Name, MountPath, SubPath string }

type keyToPath struct{ Key, Path string }

type volume struct {
	Name      string
	ConfigMap struct {
		Name  string
		Items []keyToPath
	}
	Projected struct{ Sources []volume }
}

// readFiles returns the container's files that come from ConfigMaps, by path.
func (c container) readFiles(volumes []volume, configMaps configMaps) map[string]*text {
	files := map[string]*text{}
	for _, mount := range c.VolumeMounts {
		index := slices.IndexFunc(volumes, func(v volume) bool { return v.Name == mount.Name })
		if index < 0 {
			continue
		}
		for _, source := range append([]volume{volumes[index]}, volumes[index].Projected.Sources...) {
			object, data := configMaps.find(c.owner, source.ConfigMap.Name)
			items := source.ConfigMap.Items
			if len(items) == 0 {
				for key := range data {
					items = append(items, keyToPath{Key: key, Path: key})
				}
			}
			for _, item := range items {
				content, ok := data[item.Key]
				file := &text{object: object, path: dataPath.Key(item.Key), content: string(content)}
				if ok && mount.SubPath == "" {
					files[path.Join(mount.MountPath, item.Path)] = file
				} else if ok && mount.SubPath == item.Path {
					files[path.Clean(mount.MountPath)] = file
				}
			}
		}
	}
	return files
}

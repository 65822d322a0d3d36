package gatekeeper

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/rbaclint/rbaclint/internal/profile"
)

// The profiles and the catalog do not fit a template beside its logic. They travel in the template's file, as
// annotations of ClusterRoles without rules: a kind that needs no CRD and that every installation syncs already.
// rbaclint.hosts.gatekeeper.tables reads them.

const (
	partPrefix = "rbaclint-data-"
	partsKey   = "rbaclint/parts"
	// partSize leaves room for the copy that kubectl apply keeps, in which every quote is escaped.
	partSize = 200 << 10
)

type dataRole struct {
	APIVersion string   `json:"apiVersion"`
	Kind       string   `json:"kind"`
	Metadata   metadata `json:"metadata"`
}

func dataRoles(library profile.Library, catalog map[string]string) ([]dataRole, error) {
	annotations := map[string]string{}
	for table, encoded := range catalog {
		annotations["catalog.rbaclint/"+table] = encoded
	}
	if err := addRows(annotations, "profiles", library.Profiles); err != nil {
		return nil, err
	}
	if err := addRows(annotations, "index", library.Index); err != nil {
		return nil, err
	}
	var (
		roles []dataRole
		names []string
		room  int
	)
	for _, key := range slices.Sorted(maps.Keys(annotations)) {
		quoted, err := json.Marshal(annotations[key])
		if err != nil {
			return nil, err
		}
		size := 2*len(key) + len(annotations[key]) + len(quoted)
		if size > room {
			names = append(names, fmt.Sprint(partPrefix, len(names)))
			part := newMetadata(names[len(names)-1])
			part.Annotations = map[string]string{"description": "Data that rbaclint's templates read. This role grants nothing."}
			roles, room = append(roles, dataRole{rbacGroup + "/v1", "ClusterRole", part}), partSize
		}
		roles[len(roles)-1].Metadata.Annotations[key], room = annotations[key], room-size
	}
	for _, role := range roles {
		role.Metadata.Annotations[partsKey] = strings.Join(names, ",")
	}
	return roles, nil
}

// addRows groups a table's rows by the start of their key's digest, so that a look-up decodes only a few.
func addRows[Row any](annotations map[string]string, table string, rows map[string]Row) error {
	groups := map[string]map[string]Row{}
	for key, row := range rows {
		digest := sha256.Sum256([]byte(key))
		annotation := fmt.Sprintf("%s.rbaclint/%x", table, digest[:1])
		if groups[annotation] == nil {
			groups[annotation] = map[string]Row{}
		}
		groups[annotation][key] = row
	}
	for annotation, group := range groups {
		encoded, err := json.Marshal(group)
		if err != nil {
			return err
		}
		annotations[annotation] = string(encoded)
	}
	return nil
}

// encodeData goes by way of JSON for its order of keys. The YAML library's own order is not stable for hexadecimal ones.
func encodeData(roles []dataRole) ([]byte, error) {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	for _, role := range roles {
		encoded, err := json.Marshal(role)
		if err != nil {
			return nil, err
		}
		var document yaml.Node
		if err := yaml.Unmarshal(encoded, &document); err != nil {
			return nil, err
		}
		resetStyle(&document)
		if err := encoder.Encode(&document); err != nil {
			return nil, err
		}
	}
	err := encoder.Close()
	return out.Bytes(), err
}

func resetStyle(node *yaml.Node) {
	node.Style = 0
	for _, child := range node.Content {
		resetStyle(child)
	}
}

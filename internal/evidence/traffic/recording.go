package traffic

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/rbaclint/rbaclint/internal/config/stored"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/profile"
)

// Saved says what a recording held, in permissions: one verb on one resource in one scope.
type Saved struct {
	Seen, New int
}

// CheckFile tells, before a long run, whether Save will be able to read and write the file.
func CheckFile(name string) error {
	if _, _, err := readFile(name); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(name), ".rbaclint-")
	if err != nil {
		return fmt.Errorf("%s: cannot write in its folder: %w", name, errors.Unwrap(err))
	}
	return errors.Join(draft.Close(), os.Remove(draft.Name()))
}

// Save adds the tally to the image's profile in a file, and makes either if need be. It only ever adds entries, and
// none for a request that an entry names already, so the user's levels, conditions and comments stay.
func (t *Tally) Save(name, image string) (Saved, error) {
	root, profiles, err := readFile(name)
	if err != nil {
		return Saved{}, err
	}
	key, exists := profileFor(profiles, image)
	needs := t.needs(isTestNamespace)
	fresh := slices.DeleteFunc(slices.Clone(needs), func(wanted need) bool { return isListed(profiles[key], wanted) })
	saved := Saved{Seen: len(needs), New: len(fresh)}
	if exists && len(fresh) == 0 {
		return saved, nil
	}
	body := child(child(root.Content[0], "profiles", yaml.MappingNode), key, yaml.MappingNode)
	if !exists {
		if err := body.Encode(profile.Profile{Title: key, Method: "recorded", Images: []string{image}}); err != nil {
			return saved, err
		}
	}
	election, others := entries(fresh, "its recorded requests")
	if err := errors.Join(appendEntries(body, "election", election), appendEntries(body, "needs", others)); err != nil {
		return saved, err
	}
	return saved, writeFile(name, root)
}

func readFile(name string) (*yaml.Node, profile.Set, error) {
	data, err := os.ReadFile(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	var profiles profile.Set
	if len(bytes.TrimSpace(data)) == 0 {
		data = fmt.Appendf(nil, "version: %d\n", stored.Version)
	} else if profiles, err = parseProfiles(name, data); err != nil {
		return nil, profiles, err
	}
	text, err := manifest.Decode(data)
	if err != nil {
		return nil, profiles, fmt.Errorf("%s: %w", name, err)
	}
	var root yaml.Node
	return &root, profiles, yaml.Unmarshal(text, &root)
}

// profileFor gives the name of the image's profile in a file, or a name that is free.
func profileFor(profiles profile.Set, image string) (key string, exists bool) {
	short := image[strings.LastIndex(image, "/")+1:]
	for _, key := range slices.Sorted(maps.Keys(profiles)) {
		if images := profiles[key].Images; slices.Contains(images, image) || slices.Contains(images, short) {
			return key, true
		}
	}
	key = short
	for number := 2; profiles[key].Title != ""; number++ {
		key = fmt.Sprintf("%s-%d", short, number)
	}
	return key, false
}

// isListed reports whether a profile has an entry for a need, at any level and under any condition.
func isListed(existing profile.Profile, wanted need) bool {
	listed := slices.Clone(existing.Needs)
	for _, entry := range existing.Watches {
		entry.Verbs, entry.Scope = []string{"list", "watch"}, cmp.Or(entry.Scope, clusterScope)
		listed = append(listed, entry)
	}
	for _, entry := range existing.Election {
		if entry.Resources == nil {
			entry.Resources = []string{leases}
		}
		if entry.Verbs == nil {
			entry.Verbs = []string{"get", "update"}
		}
		listed = append(listed, entry, profile.Entry{Verbs: []string{"create"}, Resources: entry.Resources, Scope: entry.Scope})
	}
	return slices.ContainsFunc(listed, func(entry profile.Entry) bool {
		onlyGuessed := wanted.condition == "" && (entry.Condition == whenAbsent || entry.Condition == whenNewerServer)
		return slices.Contains(entry.Verbs, wanted.verb) && slices.Contains(entry.Resources, wanted.resource) && !onlyGuessed &&
			standsForScope(cmp.Or(entry.Scope, ownScope), wanted.scope) && standsForName(entry.Name, wanted.name)
	})
}

// standsForScope allows for the user's edits: a setting in place of any scope, or another scope in place of a test's.
func standsForScope(listed, seen string) bool {
	isSetting := strings.HasPrefix(listed, "$") && listed != ownScope && listed != clusterScope
	return listed == seen || isSetting || listed == clusterScope || seen == ownScope && isTestNamespace(listed)
}

// standsForName allows for the user's edits: a name or a setting in place of the name that was dropped.
func standsForName(listed, seen string) bool {
	return listed == seen || listed == "" || seen == anyName || seen != "" && strings.HasPrefix(listed, "$")
}

// child finds or makes the value of a key in a mapping.
func child(mapping *yaml.Node, key string, kind yaml.Kind) *yaml.Node {
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value != key {
			continue
		}
		value := mapping.Content[i+1]
		if value.Kind == yaml.AliasNode {
			// A copy, so that the anchor's other users do not change.
			*value = yaml.Node{Kind: value.Alias.Kind, Content: slices.Clone(value.Alias.Content)}
		}
		if len(value.Content) == 0 {
			*value = yaml.Node{Kind: kind}
		}
		return value
	}
	value := &yaml.Node{Kind: kind}
	mapping.Content = append(mapping.Content, &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: key}, value)
	return value
}

func appendEntries(body *yaml.Node, key string, added []profile.Entry) error {
	for _, entry := range added {
		var node yaml.Node
		if err := node.Encode(entry); err != nil {
			return err
		}
		node.Style = yaml.FlowStyle
		list := child(body, key, yaml.SequenceNode)
		list.Content = append(list.Content, &node)
	}
	return nil
}

func writeFile(name string, root *yaml.Node) error {
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := errors.Join(encoder.Encode(root), encoder.Close()); err != nil {
		return err
	}
	return os.WriteFile(name, text.Bytes(), 0o644)
}

func parseProfiles(name string, data []byte) (profile.Set, error) {
	file, err := stored.New(name, data)
	if err != nil {
		return nil, err
	}
	parsed, err := profile.Parse(file)
	return parsed.Profiles, err
}

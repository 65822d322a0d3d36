package profile

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Library is profiles as the policy reads them, at data.rbaclint.library. They stay encoded until one is asked for.
type Library struct {
	Profiles map[string]json.RawMessage `json:"profiles"`
	// Index has the names of the profiles that a key, such as "image:traefik", may recognise.
	Index map[string][]string `json:"index"`
}

// keys are those that rbaclint.needs.components looks up for a container.
func (p Profile) keys() []string {
	var keys []string
	add := func(prefix string, words []string) {
		for _, word := range words {
			keys = append(keys, prefix+word)
		}
	}
	for _, image := range slices.Concat(p.Images, p.GenericImages) {
		// Some mirrors flatten the path.
		add("image:", []string{image, strings.ReplaceAll(image, "/", "-")})
	}
	add("account:", p.Accounts)
	add("program:", p.Programs)
	add("flag:", p.Flags)
	if p.ConfigText != "" {
		add("flag:", p.Settings[p.Config].Flags)
	}
	if p.Granted != nil {
		keys = append(keys, "granted")
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// With returns the library with more profiles, which replace those of the same name.
func (l Library) With(profiles Set) (Library, error) {
	if len(profiles) == 0 {
		return l, nil
	}
	merged := Library{Profiles: map[string]json.RawMessage{}, Index: map[string][]string{}}
	maps.Copy(merged.Profiles, l.Profiles)
	for key, names := range l.Index {
		for _, name := range names {
			if _, replaced := profiles[name]; !replaced {
				merged.Index[key] = append(merged.Index[key], name)
			}
		}
	}
	for name, p := range profiles {
		var err error
		if merged.Profiles[name], err = json.Marshal(p); err != nil {
			return Library{}, fmt.Errorf("profile %s: %w", name, err)
		}
		for _, key := range p.keys() {
			merged.Index[key] = append(merged.Index[key], name)
		}
	}
	for _, names := range merged.Index {
		slices.Sort(names)
	}
	return merged, nil
}

// Set decodes every profile.
func (l Library) Set() (Set, error) {
	set := Set{}
	for name, encoded := range l.Profiles {
		var p Profile
		if err := json.Unmarshal(encoded, &p); err != nil {
			return nil, fmt.Errorf("profile %s: %w", name, err)
		}
		set[name] = p
	}
	return set, nil
}

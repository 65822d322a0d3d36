package profile_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/profile"
)

// encoding/json is the oracle for whatever names a library has.
func FuzzDecodeLibrary(f *testing.F) {
	f.Add("traefik", "image:acme/traefik", "coredns")
	f.Add(`a":"b`, "flag:<x>\n", `","`)
	f.Add("", ":", ",")
	f.Fuzz(func(t *testing.T, name, key, other string) {
		encoded, err := profile.Library{
			Profiles: map[string]json.RawMessage{name: []byte(`{"title":"T"}`), other: []byte(`{}`)},
			Index:    map[string][]string{key: {name, other}, name: {other}},
		}.Encode()
		if err != nil {
			t.Fatal(err)
		}
		var want profile.Library
		if err := json.Unmarshal(encoded, &want); err != nil {
			t.Fatal(err)
		}
		got, err := profile.DecodeLibrary(encoded)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%v\n%s", err, diff)
		}
		if _, err := profile.DecodeLibrary(encoded[:len(encoded)-2]); err == nil {
			t.Error("a file that is cut short was read")
		}
	})
}

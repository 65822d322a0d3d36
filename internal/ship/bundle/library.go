package bundle

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"

	"github.com/rbaclint/rbaclint/internal/profile"
)

const (
	dataFile = "data.json"
	// conftest loads no data file from a bundle, so there the library is one string in a module.
	libraryModule = "rbaclint/library/library.rego"
)

// bundleData is a bundle's data.json.
type bundleData struct {
	Rbaclint struct {
		Library profile.Library `json:"library"`
	} `json:"rbaclint"`
}

func libraryAsModule(encoded []byte) string {
	return fmt.Sprintf(
		"package rbaclint.library\n\nprofiles := _library.profiles\n\nindex := _library.index\n\n_library := json.unmarshal(`%s`)\n",
		bytes.ReplaceAll(encoded, []byte("`"), []byte(`\u0060`)))
}

// takeLibrary splits one of our bundles into its profiles and its other files. Those of the first release have none.
func takeLibrary(content files) (profile.Set, files, error) {
	var (
		data bundleData
		err  error
	)
	if parts := bytes.Split(content[libraryModule], []byte("`")); len(parts) == 3 {
		err = json.Unmarshal(parts[1], &data.Rbaclint.Library)
	} else if encoded, ok := content[dataFile]; ok {
		err = json.Unmarshal(encoded, &data)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("its profiles cannot be read: %w", err)
	}
	rest := maps.Clone(content)
	delete(rest, dataFile)
	delete(rest, libraryModule)
	profiles, err := data.Rbaclint.Library.Set()
	return profiles, rest, err
}

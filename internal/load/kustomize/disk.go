package kustomize

import (
	"context"
	"io/fs"
	"path/filepath"
	"slices"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"
)

// disk is the files as a build sees them: only those inside the root, manifests in UTF-8, and kustomizations as
// offline copies. Kustomize reads through these two methods alone.
type disk struct {
	// FileSystem is empty and in memory, so that any other method finds nothing and changes nothing.
	filesys.FileSystem
	ctx     context.Context
	planner *planner
	// refusal is the first path that was out of bounds. Kustomize buries the error, or drops it.
	refusal error
}

func hasKustomizationName(path string) bool {
	return slices.Contains(konfig.RecognizedKustomizationFileNames(), filepath.Base(path))
}

func (d *disk) admit(path string) error {
	if err := d.ctx.Err(); err != nil {
		return err
	}
	err := d.planner.Root.Check(path)
	if d.refusal == nil {
		d.refusal = err
	}
	return err
}

func (d *disk) CleanedAbs(path string) (filesys.ConfirmedDir, string, error) {
	if _, inMemory := d.planner.inMemory[path]; inMemory {
		return filesys.ConfirmedDir(filepath.Dir(path)), filepath.Base(path), nil
	}
	if path == objectsDir() {
		return filesys.ConfirmedDir(path), "", nil
	}
	// A kustomization that is a link must keep its name, by which ReadFile knows it.
	if hasKustomizationName(path) && !isDir(path) {
		return filesys.ConfirmedDir(Canonical(filepath.Dir(path))), filepath.Base(path), nil
	}
	if err := d.admit(path); err != nil {
		return "", "", err
	}
	return filesys.MakeFsOnDisk().CleanedAbs(path)
}

func (d *disk) ReadFile(path string) ([]byte, error) {
	if hasKustomizationName(path) {
		return d.readKustomization(path)
	}
	if data, inMemory := d.planner.inMemory[path]; inMemory {
		return data, nil
	}
	if err := d.admit(path); err != nil {
		return nil, err
	}
	if _, isResource := d.planner.files[Canonical(path)]; isResource {
		return readFile(path)
	}
	return readBytes(path)
}

func (d *disk) readKustomization(path string) ([]byte, error) {
	if err := d.ctx.Err(); err != nil {
		return nil, err
	}
	if l := d.planner.layers[Canonical(filepath.Dir(path))]; l != nil && l.name == filepath.Base(path) {
		text, err := offlineCopy(l.Kustomization)
		if d.refusal == nil {
			d.refusal = err
		}
		return text, err
	}
	if !isFile(path) {
		return nil, fs.ErrNotExist
	}
	if err := d.admit(path); err != nil {
		return nil, err
	}
	data, err := readFile(path)
	if err != nil {
		return nil, err
	}
	// What does not read as a kustomization here does not for Kustomize either: it is a manifest of that name.
	if k := new(types.Kustomization); k.Unmarshal(data) == nil {
		return offlineCopy(*k)
	}
	return data, nil
}

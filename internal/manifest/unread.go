package manifest

import "strings"

const schemaKey = "openAPIV3Schema"

// region tracks the way from an object's root to the parts that no rule reads, which are most of a file's bytes.
type region int

const (
	elsewhere region = iota
	anyRoot
	crdRoot
	secretRoot
	metadata
	annotations
	crdSpec
	crdVersions
	crdVersion
	crdValidation
	secretData
	// A dropped entry is left out, and an emptied one keeps its key.
	dropped
	emptied
)

func rootRegion(t objectType) region {
	switch {
	case t.kind == "CustomResourceDefinition" && strings.HasPrefix(t.apiVersion, "apiextensions.k8s.io/"):
		return crdRoot
	case t.kind == "Secret" && t.apiVersion == "v1":
		return secretRoot
	}
	return anyRoot
}

func (r region) field(key string) region {
	switch {
	case r == elsewhere:
		return elsewhere
	case (r == anyRoot || r == crdRoot || r == secretRoot) && key == "metadata":
		return metadata
	case r == metadata && key == "annotations":
		return annotations
	case r == crdRoot && key == "spec":
		return crdSpec
	case r == crdSpec && key == "versions":
		return crdVersions
	case r == crdSpec && key == "validation", r == crdVersion && key == "schema":
		return crdValidation
	case r == secretRoot && (key == "data" || key == "stringData"):
		return secretData
	case r == secretData:
		return emptied
	case r == crdValidation && key == schemaKey,
		r == metadata && key == "managedFields",
		r == annotations && key == "kubectl.kubernetes.io/last-applied-configuration":
		return dropped
	}
	return elsewhere
}

func (r region) item() region {
	if r == crdVersions {
		return crdVersion
	}
	return elsewhere
}

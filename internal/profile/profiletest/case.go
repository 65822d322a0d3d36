package profiletest

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Namespace is where every case runs.
const Namespace = "apps"

// Case is one container, and what the library should know of it.
type Case struct {
	// Name is a profile's name, which may be followed by a space and what is special about the case.
	Name  string `json:"name"`
	Image string `json:"image"`
	// Command and Args are words with spaces between them.
	Command string            `json:"command"`
	Args    string            `json:"args"`
	Env     map[string]string `json:"env"`
	// Files are mounted from a ConfigMap, each at its path.
	Files map[string]string `json:"files"`

	// Needs has one line for each group of needs: LEVEL VERBS RESOURCES [named NAME] [in NAMESPACE].
	Needs []string `json:"needs"`
	// Unchecked says that some of its needs are reported as out of sight.
	Unchecked bool `json:"unchecked"`
	// NoRequests says that it is known to make no request.
	NoRequests bool `json:"no_requests"`
}

// Install makes a Pod, its ConfigMap and its account, all with this name, and roles that grant the requests.
func (c Case) Install(name string, granted []model.Request) ([]*manifest.Object, error) {
	meta := metav1.ObjectMeta{Name: name, Namespace: Namespace}
	files := &corev1.ConfigMap{TypeMeta: coreKind("ConfigMap"), ObjectMeta: meta, Data: map[string]string{}}
	container := corev1.Container{
		Name: "main", Image: c.Image, Command: strings.Fields(c.Command), Args: strings.Fields(c.Args),
	}
	for _, variable := range slices.Sorted(maps.Keys(c.Env)) {
		container.Env = append(container.Env, corev1.EnvVar{Name: variable, Value: c.Env[variable]})
	}
	for _, file := range slices.Sorted(maps.Keys(c.Files)) {
		key := path.Base(file)
		files.Data[key] = c.Files[file]
		container.VolumeMounts = append(container.VolumeMounts,
			corev1.VolumeMount{Name: "files", MountPath: file, SubPath: key})
	}
	source := &corev1.ConfigMapVolumeSource{LocalObjectReference: corev1.LocalObjectReference{Name: name}}
	pod := &corev1.Pod{TypeMeta: coreKind("Pod"), ObjectMeta: meta, Spec: corev1.PodSpec{
		ServiceAccountName: name,
		Containers:         []corev1.Container{container},
		Volumes:            []corev1.Volume{{Name: "files", VolumeSource: corev1.VolumeSource{ConfigMap: source}}},
	}}
	account := &corev1.ServiceAccount{TypeMeta: coreKind("ServiceAccount"), ObjectMeta: meta}

	var text []byte
	for _, object := range append([]any{pod, files, account}, roles(name, granted)...) {
		encoded, err := json.Marshal(object)
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "---\n%s\n", encoded)
	}
	parsed, err := manifest.Parse(name+".yaml", text)
	return parsed.Objects, err
}

// roles makes one role and its binding for each namespace of the requests, and for the cluster scope.
func roles(name string, granted []model.Request) []any {
	// An account with no role at all has unknown rights, and then nothing is an error.
	rules := map[string][]rbacv1.PolicyRule{"": {{Verbs: []string{"get"}, NonResourceURLs: []string{"/version"}}}}
	for _, request := range granted {
		rules[request.Namespace] = append(rules[request.Namespace], ruleFor(request))
	}
	var objects []any
	for _, namespace := range slices.Sorted(maps.Keys(rules)) {
		kind := "Role"
		if namespace == "" {
			kind = "ClusterRole"
		}
		meta := metav1.ObjectMeta{Name: name, Namespace: namespace}
		objects = append(objects,
			&rbacv1.Role{TypeMeta: rbacKind(kind), ObjectMeta: meta, Rules: rules[namespace]},
			&rbacv1.RoleBinding{
				TypeMeta: rbacKind(kind + "Binding"), ObjectMeta: meta,
				RoleRef:  rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: kind, Name: name},
				Subjects: []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Name: name, Namespace: Namespace}},
			})
	}
	return objects
}

func ruleFor(request model.Request) rbacv1.PolicyRule {
	rule := rbacv1.PolicyRule{Verbs: []string{request.Verb}}
	if request.Path != "" {
		rule.NonResourceURLs = []string{request.Path}
		return rule
	}
	rule.APIGroups, rule.Resources = []string{request.Group}, []string{request.Resource}
	if request.Name != "" {
		rule.ResourceNames = []string{request.Name}
	}
	return rule
}

func coreKind(kind string) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: "v1", Kind: kind}
}

func rbacKind(kind string) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: rbacv1.SchemeGroupVersion.String(), Kind: kind}
}

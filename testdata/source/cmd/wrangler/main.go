package main

import (
	. "example.com/programs/common"
	"github.com/rancher/wrangler/pkg/generic"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

type factory interface {
	Jobs() generic.ControllerInterface[*batchv1.Job, *batchv1.JobList]
	Secrets() generic.ControllerInterface[*corev1.Secret, *corev1.SecretList]
}

func newFactory() factory

func main() {
	controllers := newFactory()
	Must(controllers.Secrets().Get("ops", "key", metav1.GetOptions{})) // want required get secrets in ops

	jobs := controllers.Jobs()
	jobs.OnChange("finish", func(job *batchv1.Job) error { // want likely cache jobs.batch in $anywhere
		_, err := jobs.UpdateStatus(job) // want likely update jobs.batch/status in $anywhere
		return err
	})
}

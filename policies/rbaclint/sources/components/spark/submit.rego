package rbaclint.sources.components.spark

import data.rbaclint.needs.components
import data.rbaclint.util.text
import data.rbaclint.util.versions
import data.rbaclint.workload.containers
import data.rbaclint.workload.settings

_submissions := [{
	"owner": container.owner,
	"path": _submit_word(container).path,
	"conf": conf,
	"mode": mode,
	"namespace": object.get(conf, "spark.kubernetes.namespace", "default"),
	"account": object.get(conf, _account_key, "default"),
	"submitter": container.subject,
	"version": _version(container, conf),
	"hidden": [true | _hidden(container, conf, mode)] != [],
	"doubtful": [true | _doubtful(container, conf)] != [],
} |
	some container in components.running("spark")
	conf := object.union(_file_conf(container), _flag_conf(container))
	startswith(_option(container, "master", conf, "spark.master", ""), "k8s://")
	mode := _option(container, "deploy-mode", conf, "spark.submit.deployMode", "client")
]

_submit_word(container) := [word | some word in containers.words(container); endswith(word.value, "spark-submit")][0]

_option(container, flag, conf, key, fallback) := values[0] if {
	values := settings.read(container, {"flags": [flag]}).values
} else := object.get(conf, key, fallback)

_flag_conf(container) := _last_of_each([regex.find_all_string_submatch_n(`^([^=]+)=(.*)$`, pair, 1)[0] |
	some flag in containers.flags(container)
	flag.name in {"conf", "c"}
	pair := object.get(flag, "inline", object.get(flag, "next", ""))
])

_file_conf(container) := _last_of_each([found |
	some file in _properties_files(container)
	some found in regex.find_all_string_submatch_n(`(?m)^\s*(spark\.[^\s=:]+)[ \t=:]+(.*?)\s*$`, file.text, -1)
])

_properties_files(container) := [file |
	named := settings.read(container, {"flags": ["properties-file"]}).values
	some file in containers.files(container)
	true in {file.path in named, [named, endswith(file.path, "/spark-defaults.conf")] == [[], true]}
]

# Each match is [text, key, value].
_last_of_each(matches) := object.union_n([{found[1]: found[2]} | some found in matches])

# The driver runs the image that the settings name. Only an image of Spark itself is tagged with Spark's version.
_version(container, conf) := tags[0] if {
	references := [reference |
		some key in ["spark.kubernetes.driver.container.image", "spark.kubernetes.container.image"]
		reference := conf[key]
	]
	tags := [image.tag |
		some image in array.concat([containers.image(reference) | some reference in references], [container.image])
		regex.match(`spark`, min(image.names))
		versions.within(image.tag, {"since": "2.3.0", "before": "9.0.0"})
	]
} else := ""

_hidden(container, conf, mode) if {
	"properties-file" in containers.flag_names(container)
	_properties_files(container) == []
	_relies_on_defaults(conf, mode)
}

_hidden(_, _, mode) if text.unresolved(mode)

_hidden(_, conf, "cluster") if {
	not _account_key in object.keys(conf)
	conf["spark.kubernetes.driver.podTemplateFile"]
}

_relies_on_defaults(conf, _) if not conf["spark.kubernetes.namespace"]

_relies_on_defaults(conf, "cluster") if not _account_key in object.keys(conf)

_doubtful(container, _) if not containers.plain(container)

# The image's own spark-defaults.conf may set what the manifest leaves out.
_doubtful(container, conf) if {
	not conf["spark.kubernetes.namespace"]
	container.namespace != "default"
	_properties_files(container) == []
	not _stock_image(container)
}

_doubtful(container, _) if {
	"properties-file" in containers.flag_names(container)
	_properties_files(container) == []
}

_stock_image(container) if container.image.names & {"spark", "spark-py", "spark-r", "spark-k8s", "pyspark-k8s"} != set()

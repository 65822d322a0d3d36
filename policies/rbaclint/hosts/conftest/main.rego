# METADATA
# description: The rules that conftest asks for when it is given no namespace.
package main # regal ignore:directory-package-mismatch

import data.rbaclint.hosts.conftest

# METADATA
# description: The errors.
# entrypoint: true
deny contains result if some result in conftest.failures

# METADATA
# description: The warnings.
# entrypoint: true
warn contains result if some result in conftest.warnings

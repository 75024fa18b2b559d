package interp

import "strings"

// Lacking makes a Lacks table, without advice, from names between spaces.
func Lacking(names string) map[string]string { return Instead(map[string]string{names: ""}) }

// Instead makes a Lacks table from advice whose keys hold names between spaces.
func Instead(advice map[string]string) map[string]string {
	lacks := map[string]string{}
	for names, hint := range advice {
		for name := range strings.FieldsSeq(names) {
			lacks[name] = hint
		}
	}
	return lacks
}

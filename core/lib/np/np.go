// Package np is NumPy for cells: the array object, NumPy's scalars and dtypes,
// and the modules np and np.linalg. The arithmetic itself is in package array.
//
// Other libraries use its conversions (convert.go) to take and return arrays.
package np

import "drawbook/core/interp"

// Install adds np to the library.
func Install(l *interp.Library) {
	m := l.Import("numpy", "np")
	l.Set("np", interp.Of(m))
	l.Scalars = scalars{}
	installDTypes(m)
	installPrinting(m)
}

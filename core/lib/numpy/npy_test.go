package numpy_test

import (
	"testing"

	"drawbook/core/base/fault"
	"drawbook/core/book/notebook"
	"drawbook/core/book/prelude"
	"drawbook/core/lib/files"
)

// These are what NumPy writes for np.array([[1, -2, 3], [4, 5, 6]], "int16"), and for its transpose.
const (
	padding = "                                                          \n"
	items   = "\x01\x00\xfe\xff\x03\x00\x04\x00\x05\x00\x06\x00"
	byRows  = "\x93NUMPY\x01\x00v\x00{'descr': '<i2', 'fortran_order': False, 'shape': (2, 3), }" + padding + items
	turned  = "\x93NUMPY\x01\x00v\x00{'descr': '<i2', 'fortran_order': True, 'shape': (3, 2), } " + padding + items
)

func withFile(content, source string) *notebook.Result {
	read := func(string) ([]byte, error) { return []byte(content), nil }
	return notebook.RunScript(prelude.Library(), source, notebook.Host{ReadFile: read})
}

func TestSaveAndLoadAgreeWithNumPysFiles(t *testing.T) {
	result := withFile(turned, "np.save('out', np.load('in.npy').T)")
	if result.Error != nil || result.Outputs[0].Rich.(files.Links)[0].Content != byRows {
		t.Errorf("got %v, %v", result.Outputs, result.Error)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(turned)
	f.Add(byRows[:len(byRows)-1])
	f.Fuzz(func(t *testing.T, content string) {
		if err := withFile(content, "np.load('in.npy').sum()").Error; err != nil && err.Kind == fault.Internal {
			t.Error(err)
		}
	})
}

package interp

import (
	"errors"
	"io/fs"
	"iter"
	"path"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"drawbook/core/base/fault"
)

// IsFolder is the kind of FolderError.
const IsFolder fault.Kind = "IsADirectoryError"

// FolderError is what a host gives when it is asked to read a folder.
func FolderError(name string) error { return fault.New(IsFolder, "`%s` is a folder, not a file", name) }

// IsFolderOf reports whether any of the files lies within the folder.
func IsFolderOf(files iter.Seq[string], folder string) bool {
	for file := range files {
		if strings.HasPrefix(file, path.Clean(folder)+"/") {
			return true
		}
	}
	return false
}

// ReadFile returns a data file of the notebook. A web address stands for the file that downloading it would give.
func (t *Thread) ReadFile(name string) []byte {
	if content, ok := t.WrittenFile(name).Text(); ok {
		return []byte(content)
	}
	if IsWebAddress(name) {
		return t.ReadDownload(name, DownloadName(name))
	}
	content, err := t.askHost(name, name)
	if errors.Is(err, fs.ErrNotExist) {
		panic(fault.New(fault.FileNotFound, "there is no file called `%s`", name).
			WithHint("Check its spelling, or drop the file on the page. An author puts it beside the lesson or in `data/`."))
	}
	return fault.Must(content, err)
}

// askHost asks for the name with its accents composed (NFC), as keyboards type them.
// The host must list its files so: macOS often stores them decomposed.
func (t *Thread) askHost(name, asWritten string) ([]byte, error) {
	name = norm.NFC.String(name)
	switch {
	case t.host.GuestReadFile != nil && (t.worksForGuest() || !t.asksFor(norm.NFC.String(asWritten))):
		return t.host.GuestReadFile(name)
	case t.host.ReadFile != nil:
		return t.host.ReadFile(name)
	}
	return nil, fs.ErrNotExist
}

// ReadDownload returns the notebook's file that stands for a web address. One file cannot stand for two addresses.
func (t *Thread) ReadDownload(address, name string) []byte {
	variable := "address of " + name
	if former, used := t.Hidden(variable).Text(); used && former != address {
		panic(fault.New(fault.Unsupported, "Drawbook does not use the network, and the file `%s` already stands for `%s`", name, former).
			WithHint("Download `%s` under another name, drop it on the page, and write that name here.", address))
	}
	content, err := t.askHost(name, address)
	if errors.Is(err, fs.ErrNotExist) {
		panic(fault.New(fault.Unsupported, "Drawbook does not use the network, so it needs the file `%s`", name).
			WithHint("Download `%s` under that name, and drop it on the page. An author puts it beside the lesson or in `data/`.", address))
	}
	fault.Check(err)
	t.Unsealed(func() { t.SetHidden(variable, String(address)) })
	t.Note("Drawbook does not use the network, and took the file `" + name + "` for `" + address + "`.")
	return content
}

// IsWebAddress reports whether a name is one that Python's libraries would fetch.
func IsWebAddress(name string) bool {
	scheme, _, found := strings.Cut(strings.ToLower(name), "://")
	return found && (scheme == "http" || scheme == "https" || scheme == "ftp")
}

// DownloadName is the name under which a browser saves a web address: the last part of its path, unescaped.
func DownloadName(address string) string {
	address, _, _ = strings.Cut(address, "#")
	address, _, _ = strings.Cut(address, "?")
	parts := strings.Split(path.Base(address), "%")
	name := []byte(parts[0])
	for _, part := range parts[1:] {
		code, err := strconv.ParseUint(part[:min(2, len(part))], 16, 8)
		if err != nil || len(part) < 2 || code == '/' {
			name = append(name, "%"+part...)
		} else {
			name = append(append(name, byte(code)), part[2:]...)
		}
	}
	return string(name)
}

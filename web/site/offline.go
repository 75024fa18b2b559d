package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"strings"

	"drawbook/core/lib/py"
	"drawbook/web/site/assets"
	"drawbook/web/site/course"
	"drawbook/web/site/outdir"
)

// See web/app/offline/service-worker.ts.
const (
	offlineListing = "offline.json"        // names all that the service worker stores
	offlineVersion = "offline-version.txt" // holds the address under which the listing names this very file
)

// addOffline lists every file so far, under an address that changes with its content.
func (b *builder) addOffline() {
	listing, needed, optional := map[string]string{}, b.neededPackages(), map[string]bool{}
	for _, name := range py.Sources().Names {
		optional[packageFile(name)] = !needed[name]
	}
	for name, content := range b.site {
		if strings.HasPrefix(name, ".") {
			continue
		}
		where := versioned(name, content)
		if b.hashed[name] {
			where = course.Address(name)
		}
		var digests []string // a browser accepts a file that matches any of them
		for _, form := range outdir.FormsInGit(content) {
			digests = append(digests, integrity(form))
		}
		if optional[name] {
			digests = append(digests, "optional")
		}
		listing[where] = strings.Join(digests, " ")
	}
	others, _ := json.Marshal(listing) // strings always marshal
	version := versioned(offlineVersion, others)
	b.site[offlineVersion], listing[version] = []byte(version), integrity([]byte(version))
	b.site[offlineListing], _ = json.Marshal(listing)
	b.site[assets.ServiceWorkerFile] = b.assets.ServiceWorker
}

func versioned(name string, content []byte) string {
	return course.Address(name) + "?v=" + outdir.Digest(content)
}

// integrity is the form of digest that browsers check.
func integrity(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

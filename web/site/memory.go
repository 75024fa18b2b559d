package site

import "maps"

// memory keeps each rendered lesson by its file, so that saving one lesson does not run all the others.
// It must be emptied when a lesson comes or goes, or any other file changes.
type memory map[string]rendered

type rendered struct {
	digest    string // of the lesson's text
	page      page
	published Site
}

func (b *builder) renderOnce(d *document) (page, error) {
	if known, ok := b.options.memory[d.file]; ok && known.digest == d.digest {
		maps.Copy(b.site, known.published)
		return known.page, nil
	}
	b.published = Site{}
	p, err := b.render(d)
	if err == nil && b.options.memory != nil {
		b.options.memory[d.file] = rendered{d.digest, p, b.published}
	}
	return p, err
}

package lesson

import (
	"cmp"
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// imageAttributeParser reads Pandoc's attributes after an image: `![](a.png){#id .class width=50% fig-alt="Words"}`.
// It keeps the size and the words. The rest is style.
type imageAttributeParser struct{}

const imageAttributePattern = `[#.][\pL\pN_-]+|([a-z-]+)=(?:"([^"]*)"|'([^']*)'|([^\s"'}]+))`

var (
	imageAttribute  = regexp.MustCompile(imageAttributePattern)
	imageAttributes = regexp.MustCompile(`^\{(?:\s*(?:` + imageAttributePattern + `))+\s*\}`)
	imageLength     = regexp.MustCompile(`^(\d*\.?\d+)(%|px|in|cm|mm|em|pt)?$`)
)

func (imageAttributeParser) Trigger() []byte { return []byte{'{'} }

func (imageAttributeParser) Parse(parent ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	image, ok := parent.LastChild().(*ast.Image)
	line, _ := reader.PeekLine()
	if !ok || !imageAttributes.Match(line) {
		return nil
	}
	given := string(imageAttributes.Find(line))
	reader.Advance(len(given))
	values := map[string]string{}
	for _, match := range imageAttribute.FindAllStringSubmatch(given, -1) {
		values[match[1]] = match[2] + match[3] + match[4]
	}
	// One side is enough, and both could stretch the picture.
	for _, side := range []string{"height", "width"} {
		if length := imageLength.FindStringSubmatch(values[side]); length != nil {
			property := map[string]string{"height": "max-height:", "width": "width:"}[side]
			image.SetAttributeString("style", []byte(property+length[1]+cmp.Or(length[2], "px")))
		}
	}
	if words := values["fig-alt"]; words != "" {
		image.RemoveChildren(image)
		image.AppendChild(image, ast.NewString([]byte(words)))
	}
	return ast.NewString(nil)
}

package report

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// What a page has and a report has not. It is taken out, and never merely hidden.
var (
	droppedTags    = []string{"script", "style", "template", "button", "input", "select", "textarea", "fieldset", "canvas"}
	droppedClasses = []string{
		"cell-input", "no-cell", "download", "downloads", "preview", // code and data
		"exercise", "hint", "solution", "notes", "orphan", // what is for a class or for its teacher
		"opening", "own-bar", "adders", "last-cells", "deleted", "cell-wait", "pause", "needs-script",
	}
	// Other data attributes hold code, settings or the source of a text. Style sheets need these, but not their values.
	markers = []string{"data-output", "data-markdown", "data-value"}
)

func forReaders(body string) (string, error) {
	root := &html.Node{Type: html.ElementNode, DataAtom: atom.Article, Data: "article"}
	nodes, err := html.ParseFragment(strings.NewReader(body), root)
	if err != nil {
		return "", fmt.Errorf("the text cannot be made into a report: %w", err)
	}
	for _, node := range nodes {
		root.AppendChild(node)
	}
	prune(root, place{})
	dropUncitedFootnotes(root)
	dropDeadLinks(root)
	var out strings.Builder
	for node := range root.ChildNodes() {
		if err := html.Render(&out, node); err != nil {
			return "", fmt.Errorf("the text cannot be made into a report: %w", err)
		}
	}
	return out.String(), nil
}

// place says which cell a node is in, if any, and whether in its output.
type place struct {
	cell     *html.Node
	inOutput bool
}

func prune(parent *html.Node, at place) {
	if hasClass(parent, "cell") {
		at.cell = parent
	}
	at.inOutput = at.inOutput || has(parent, "data-output")
	for _, node := range slices.Collect(parent.ChildNodes()) {
		switch {
		case node.Type == html.TextNode:
		case node.Type != html.ElementNode || isDropped(node, at):
			parent.RemoveChild(node)
		case hasClass(node, "control"):
			replaceWithText(node, "p", "setting", settingOf(node))
		case node.Data == "img" && !strings.HasPrefix(attribute(node, "src"), "data:image/"):
			replaceWithText(node, "span", "", attribute(node, "alt"))
		default:
			prune(node, at)
			if isEmptyBox(node) {
				parent.RemoveChild(node)
			}
			cleanAttributes(node)
		}
	}
}

func isDropped(node *html.Node, at place) bool {
	switch {
	case slices.Contains(droppedTags, node.Data), has(node, "hidden"), has(node, "data-question"),
		slices.ContainsFunc(droppedClasses, func(class string) bool { return hasClass(node, class) }):
		return true
	case hasClass(node, "listing"):
		return !at.inOutput
	case at.cell == nil:
		return false
	case hasClass(node, "figure-alt"): // it describes the author's figure
		return has(at.cell, "data-edited")
	case !has(node.Parent, "data-output") || hasClass(node, "error"):
		return false
	}
	return hasClass(at.cell, "no-output") || hasClass(at.cell, "no-notes") && hasClass(node, "remark")
}

// isEmptyBox reports a cell that shows nothing.
func isEmptyBox(node *html.Node) bool {
	if !hasClass(node, "cell") && !hasClass(node, "own") && !has(node, "data-output") {
		return false
	}
	for child := range node.ChildNodes() {
		if child.Type == html.ElementNode && !hasClass(child, "cell-heading") {
			return false
		}
	}
	return true
}

func cleanAttributes(node *html.Node) {
	isBox := hasClass(node, "cell") || hasClass(node, "own") // the page names these for its own use
	var kept []html.Attribute
	for _, a := range node.Attr {
		switch {
		case slices.Contains(markers, a.Key):
			kept = append(kept, html.Attribute{Key: a.Key})
		case strings.HasPrefix(a.Key, "data-"), strings.HasPrefix(a.Key, "on"), a.Key == "download":
		case isBox && a.Key != "class" && a.Key != "style":
		default:
			kept = append(kept, a)
		}
	}
	node.Attr = kept
}

// settingOf words a control as "label: value", since the results depend on it. It is empty for one that has no value to name.
func settingOf(control *html.Node) string {
	var label, value string
	for node := range control.Descendants() {
		switch kind := attribute(node, "type"); {
		case hasClass(node, "control-label"):
			label = textOf(node)
		case node.Type != html.ElementNode:
		case node.Data == "output", node.Data == "textarea", node.Data == "option" && has(node, "selected"):
			value = textOf(node)
		case kind == "checkbox":
			value = map[bool]string{true: "yes", false: "no"}[has(node, "checked")]
		case kind == "text", kind == "number":
			value = attribute(node, "value")
		}
	}
	if label == "" || value == "" {
		return value
	}
	return label + ": " + value
}

// dropUncitedFootnotes drops those that only a dropped part cited. The others keep their numbers.
func dropUncitedFootnotes(root *html.Node) {
	cited, lists := map[string]bool{}, []*html.Node{}
	for node := range root.Descendants() {
		if hasClass(node, "footnote-ref") {
			cited[attribute(node, "href")] = true
		}
		if node.Data == "ol" && hasClass(node.Parent, "footnotes") {
			lists = append(lists, node)
		}
	}
	for _, list := range lists {
		number, kept := 0, 0
		for _, note := range slices.Collect(list.ChildNodes()) {
			if note.Type != html.ElementNode {
				continue
			}
			number++
			note.Attr = append(note.Attr, html.Attribute{Key: "value", Val: fmt.Sprint(number)})
			if cited["#"+attribute(note, "id")] {
				kept++
			} else {
				list.RemoveChild(note)
			}
		}
		if section := list.Parent; kept == 0 && section.Parent != nil {
			section.Parent.RemoveChild(section)
		}
	}
}

// dropDeadLinks leaves only the words of a link to a file, to another lesson, or to a part that is gone.
func dropDeadLinks(root *html.Node) {
	ids := map[string]bool{}
	for node := range root.Descendants() {
		ids[attribute(node, "id")] = true
	}
	isLive := func(address string) bool {
		link, err := url.Parse(address)
		return err == nil && (slices.Contains([]string{"http", "https", "mailto"}, link.Scheme) ||
			strings.HasPrefix(address, "#") && link.Fragment != "" && ids[link.Fragment])
	}
	for node := range root.Descendants() {
		if node.Data == "a" {
			node.Attr = slices.DeleteFunc(node.Attr, func(a html.Attribute) bool { return a.Key == "href" && !isLive(a.Val) })
		}
	}
}

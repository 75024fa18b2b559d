package lesson

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// fence is a pair of marks around TeX.
type fence struct {
	open, close string
	display     bool
	roomy       bool // a single dollar may have spaces inside, as in Jupyter
}

var (
	dollar   = fence{open: "$", close: "$"}
	dollars  = fence{open: "$$", close: "$$", display: true}
	parens   = fence{open: `\(`, close: `\)`}
	brackets = fence{open: `\[`, close: `\]`, display: true}
)

// environment matches those of LaTeX that display maths by themselves.
var environment = regexp.MustCompile(`^\\begin(\{(?:equation|align|alignat|gather|multline)\*?\})`)

// anyEnvironment matches those that Jupyter displays.
var anyEnvironment = regexp.MustCompile(`^\\begin(\{[a-zA-Z]+\*?\})`)

// around returns the TeX for what stood between the marks. An environment's marks are part of it.
func (f fence) around(tex []byte) string {
	if strings.HasPrefix(f.open, `\begin`) {
		return f.open + string(tex) + f.close
	}
	return string(tex)
}

// openingFence returns the fence that text starts with. `\[` needs a space after it,
// because `\[1\]` is how Markdown writes plain brackets.
func openingFence(text []byte, asJupyter bool) (f fence, ok bool) {
	for _, f := range []fence{dollars, dollar, parens, brackets} {
		if rest, found := bytes.CutPrefix(text, []byte(f.open)); found && len(rest) > 0 {
			spaced := util.IsSpace(rest[0])
			f.roomy = asJupyter && f == dollar
			return f, f != dollar && spaced || f != brackets && !spaced
		}
	}
	if match := anyEnvironment.FindSubmatch(text); match != nil && (asJupyter || environment.Match(text)) {
		return fence{open: string(match[0]), close: `\end` + string(match[1]), display: true}, true
	}
	return fence{}, false
}

// closing returns where the fence closes in one line, or -1; hopeless says that later lines cannot close it either.
//
// A single dollar follows Pandoc's rule, which leaves prices alone: the next `$` must have
// no space before it and no digit after it.
func (f fence) closing(line []byte) (at int, hopeless bool) {
	for i := 0; i < len(line); i++ {
		switch {
		case bytes.HasPrefix(line[i:], []byte(f.close)):
			afterSpace, beforeDigit := i == 0 || util.IsSpace(line[i-1]), i+1 < len(line) && util.IsNumeric(line[i+1])
			beforeDigit = beforeDigit || valueLength(line[i+1:]) > 0
			if f == dollar && (afterSpace || beforeDigit) || f.roomy && afterSpace && beforeDigit {
				return -1, true
			}
			return i, false
		case valueLength(line[i:]) > 0:
			i += valueLength(line[i:]) - 1
		case line[i] == '`', bytes.HasPrefix(line[i:], []byte(f.open)):
			return -1, true
		case line[i] == '\\':
			i += max(len(textWithMaths.Find(line[i:]))-1, 1)
		}
	}
	return -1, false
}

// textWithMaths is `\text{the event $A$}`, whose dollars close nothing.
var textWithMaths = regexp.MustCompile(`^\\(?:text\w*|mbox) ?\{[^{}$]*(?:\$[^$]+\$[^{}$]*)+\}`)

var (
	kindMaths      = ast.NewNodeKind("Maths")
	kindMathsBlock = ast.NewNodeKind("MathsBlock")
)

type mathsNode struct {
	ast.BaseInline
	tex     string
	display bool
	stop    string // the punctuation after it, which must not start the next line
	values  []*Cell
}

func (*mathsNode) Kind() ast.NodeKind              { return kindMaths }
func (n *mathsNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// mathsParser reads maths within a paragraph.
type mathsParser struct{ asJupyter bool }

func (mathsParser) Trigger() []byte { return []byte{'$', '\\'} }

func (p mathsParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	f, ok := openingFence(line, p.asJupyter)
	if !ok {
		return nil
	}
	block.Advance(len(f.open))
	var tex []byte
	for {
		line, _ = block.PeekLine()
		at, hopeless := f.closing(line)
		if line == nil || hopeless {
			return nil
		}
		if at >= 0 {
			block.Advance(at + len(f.close))
			node := &mathsNode{tex: f.around(append(tex, line[:at]...)), display: f.display}
			if rest := line[at+len(f.close):]; !f.display && !bytes.HasPrefix(rest, []byte("...")) {
				node.stop = string(rest[:len(rest)-len(bytes.TrimLeft(rest, ",.;:?)"))])
				block.Advance(len(node.stop))
			}
			return node
		}
		tex = append(tex, line...)
		block.AdvanceLine()
	}
}

// mathsBlock is display maths over several lines. It is a block so that a line of it
// may start with `-`, `+` or `>`, or be `=`, without turning into a list, a quote or a heading.
type mathsBlock struct {
	ast.BaseBlock
	fence  fence
	tex    []byte
	closed bool
	values []*Cell
}

func (*mathsBlock) Kind() ast.NodeKind              { return kindMathsBlock }
func (*mathsBlock) IsRaw() bool                     { return true }
func (n *mathsBlock) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

type mathsBlockParser struct{ asJupyter bool }

func (mathsBlockParser) Trigger() []byte                             { return []byte{'$', '\\'} }
func (mathsBlockParser) Close(ast.Node, text.Reader, parser.Context) {}
func (mathsBlockParser) CanInterruptParagraph() bool                 { return true }
func (mathsBlockParser) CanAcceptIndentedLine() bool                 { return false }

func (p mathsBlockParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	if pc.BlockOffset() < 0 {
		return nil, parser.NoChildren
	}
	f, ok := openingFence(line[pc.BlockOffset():], p.asJupyter)
	if !ok || !f.display || endsOpenMaths(pc, reader.Source(), f) {
		return nil, parser.NoChildren
	}
	rest := line[pc.BlockOffset()+len(f.open):]
	if at, hopeless := f.closing(rest); at >= 0 || hopeless {
		return nil, parser.NoChildren // one line: the paragraph takes it
	}
	reader.AdvanceToEOL()
	return &mathsBlock{fence: f, tex: bytes.Clone(rest)}, parser.NoChildren
}

// endsOpenMaths reports whether a `$$` closes maths that began in the middle of the paragraph above.
func endsOpenMaths(pc parser.Context, source []byte, f fence) bool {
	paragraph, ok := pc.LastOpenedBlock().Node.(*ast.Paragraph)
	if !ok || f != dollars {
		return false
	}
	marks := 0
	for i, outsideCode := range bytes.Split(paragraph.Lines().Value(source), []byte("`")) {
		if i%2 == 0 {
			marks += bytes.Count(outsideCode, []byte(f.open))
		}
	}
	return marks%2 == 1
}

func (mathsBlockParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	block := node.(*mathsBlock)
	line, _ := reader.PeekLine()
	at, hopeless := block.fence.closing(line)
	if hopeless {
		return parser.Close
	}
	if at >= 0 {
		block.tex, block.closed = append(block.tex, line[:at]...), true
		reader.Advance(at + len(block.fence.close))
		return parser.Close
	}
	block.tex = append(block.tex, line...)
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

// tablesWithMaths hides the bars in maths such as $P(A|B)$ while a table is split into cells.
type tablesWithMaths struct {
	tables    parser.ParagraphTransformer
	asJupyter bool
}

func (t tablesWithMaths) Transform(paragraph *ast.Paragraph, reader text.Reader, pc parser.Context) {
	source := reader.Source()
	var bars []int
	for _, row := range paragraph.Lines().Sliced(0, paragraph.Lines().Len()) {
		for i := row.Start; i < row.Stop; i++ {
			f, ok := openingFence(source[i:row.Stop], t.asJupyter)
			if !ok {
				if source[i] == '\\' {
					i++
				}
				continue
			}
			start := i + len(f.open)
			if length, _ := f.closing(source[start:row.Stop]); length >= 0 {
				for j := start; j < start+length; j++ {
					if source[j] == '|' {
						bars = append(bars, j)
					}
				}
				i = start + length + len(f.close) - 1
			}
		}
	}
	fill := func(mark byte) {
		for _, bar := range bars {
			source[bar] = mark
		}
	}
	fill('!')
	t.tables.Transform(paragraph, reader, pc)
	fill('|')
}

package pages

import (
	"bytes"
	"cmp"
	"html"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// markdown is a user's own pages.
type markdown struct {
	book.Part
	source []byte
	root   ast.Node

	*flow
	key string
}

// invisible evens out what editors leave in a text.
var invisible = strings.NewReplacer("\r\n", "\n", "\u00ad", "", "\u200b", "", "\ufeff", "", "\u202f", "\u00a0")

// unsupported finds a table's rule or a closing tag.
var unsupported = regexp.MustCompile(`(?m)^[ |:]*-{3,}[ :]*\|[-|: ]*$|</[a-z]+\d?>|<br ?/?>`)

func parseMarkdown(part book.Part) *markdown {
	source := []byte(invisible.Replace(part.Markdown))
	parser := goldmark.New(goldmark.WithExtensions(extension.Typographer)).Parser()
	return &markdown{Part: part, source: source, root: parser.Parse(text.NewReader(source))}
}

// title is the text of the first heading.
func (m *markdown) title() string {
	for node := m.root.FirstChild(); node != nil; node = node.NextSibling() {
		if node.Kind() == ast.KindHeading {
			return m.plain(node)
		}
	}
	return ""
}

func (m *markdown) plain(node ast.Node) string {
	var joined strings.Builder
	m.inline(node, 0, func(text string, _ int) { joined.WriteString(text) }, func(*ast.Image) {})
	return strings.TrimSpace(joined.String())
}

// inline visits a block's runs of text with their emphasis: 0, 1 for italic or 2 for bold.
func (m *markdown) inline(parent ast.Node, emphasis int, write func(string, int), picture func(*ast.Image)) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			run := string(node.Value(m.source))
			if !node.IsRaw() {
				run = html.UnescapeString(string(util.UnescapePunctuations([]byte(run))))
			}
			run = strings.NewReplacer("\t", " ", "\n", " ").Replace(run)
			// Chinese has no spaces, not even where a line of the source ends.
			if last, _ := utf8.DecodeLastRuneInString(run); node.HardLineBreak() {
				run += "\n"
			} else if node.SoftLineBreak() && !unicode.Is(unicode.Han, last) && !strings.ContainsRune("，。、；：！？", last) {
				run += " "
			}
			write(run, emphasis)
		case *ast.String:
			write(html.UnescapeString(string(node.Value)), emphasis)
		case *ast.AutoLink:
			write(string(node.Label(m.source)), emphasis)
		case *ast.Link:
			// Paper has no links, so the address is printed.
			m.inline(node, emphasis, write, picture)
			if address := strings.TrimPrefix(string(node.Destination), "mailto:"); address != "" && address[0] != '#' && address != m.plain(node) {
				write(" ("+address+")", emphasis)
			}
		case *ast.RawHTML:
			write(string(node.Segments.Value(m.source)), emphasis)
		case *ast.Image:
			picture(node)
		case *ast.Emphasis:
			m.inline(node, max(emphasis, node.Level), write, picture)
		default:
			m.inline(node, emphasis, write, picture)
		}
	}
}

func (p *Plan) planText(_ *book.Edition, part int) {
	m := parseMarkdown(p.Book.Parts[part])
	m.flow, m.key = p.newFlow(), "parts."+strconv.Itoa(part)
	if m.setBlocks(m.root, 0); len(m.blocks) == 0 {
		p.refuse(m.key, "this text is empty; write something in it, or take it out of the parts")
		return
	}
	if found := unsupported.Find(m.source); found != nil {
		p.warn(m.key, "tables and HTML are printed as they are typed, and this text has %q; write paragraphs or a list", bytes.TrimSpace(found))
	}
	defer p.open(part, 0, m.title())()
	if only := m.root.FirstChild(); m.root.ChildCount() == 1 && only.Kind() == ast.KindParagraph && len(m.blocks) <= 3 && !bytes.Contains(m.source, []byte("![")) {
		p.addDedication(m.plain(only))
		return
	}
	m.pour(cmp.Or(m.title(), p.Title))
}

// addDedication sets a few words alone on a page.
func (p *Plan) addDedication(words string) {
	frame := p.frame(1).Inset(overhang)
	text := p.fitted(p.italic.Sized(1.15*p.body.Size), words, 0.8*frame.W, 0.6*frame.H, 0, draw.Centre)
	p.add(&Page{paint: func(c *canvas) { text.paint(c, c.frameOf.Corner().Plus(0.1*frame.W, 0.3*(frame.H-text.height))) }})
}

func (m *markdown) setBlocks(parent ast.Node, indent Length) {
	deeper := min(indent+1.8*m.body.Size, m.measure()/2)
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Heading:
			m.checkGlyphs(m.key, m.plain(node), m.display)
			m.heading(m.plain(node), node.Level)
		case *ast.Paragraph, *ast.TextBlock:
			m.setParagraph(node, indent)
		case *ast.List:
			m.setList(node, deeper)
		case *ast.Blockquote:
			m.setBlocks(node, deeper)
		case *ast.ThematicBreak:
			m.blocks = append(m.blocks, block{space: m.leading() / 2, height: m.leading(), paint: func(c *canvas, at draw.Point) {
				c.Rule(at.X+0.42*m.measure(), at.Y+c.leading()/2, 0.16*m.measure(), c.accent, c.hairline)
			}})
		case *ast.LinkReferenceDefinition:
		default: // code and HTML stay text
			raw := strings.TrimSpace(strings.ReplaceAll(string(node.Lines().Value(m.source)), "\t", "    "))
			if !strings.HasPrefix(raw, "<!--") {
				m.checkGlyphs(m.key, raw, m.body)
				m.lines(m.body.Wrap(raw, m.measure()-indent), indent, m.leading(), m.leading()/2, false)
			}
		}
	}
}

func (m *markdown) setParagraph(node ast.Node, indent Length) {
	var spans draw.Spans
	space := m.leading() / 2
	if node.Kind() == ast.KindTextBlock {
		space /= 3 // an item of a tight list
	}
	flush := func() {
		m.lines(spans.Wrap(m.measure()-indent), indent, m.leading(), space, false)
		spans = nil
	}
	m.inline(node, 0, func(text string, emphasis int) {
		t := []draw.Type{m.body, m.italic, m.strong}[emphasis]
		// Runs of one type are joined, but only while short, as each joining copies the text.
		if m.checkGlyphs(m.key, text, t); len(spans) > 0 && spans[len(spans)-1].Type == t && len(spans[len(spans)-1].Text) < 1000 {
			spans[len(spans)-1].Text += text
		} else {
			spans = append(spans, draw.Span{Type: t, Text: text})
		}
	}, func(image *ast.Image) {
		flush()
		m.setPicture(string(image.Destination))
	})
	flush()
}

func (m *markdown) setList(list *ast.List, indent Length) {
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		marker, first := "•", len(m.blocks)
		if list.IsOrdered() {
			marker = strconv.Itoa(number) + "."
		}
		number++
		if m.setBlocks(item, max(indent, m.body.Width(marker)+m.body.Size/2)); first == len(m.blocks) {
			continue
		}
		if item == list.FirstChild() && list.Parent().Kind() != ast.KindListItem {
			m.blocks[first].space = m.leading() / 2
		}
		paint := m.blocks[first].paint
		m.blocks[first].paint = func(c *canvas, at draw.Point) {
			c.Write(c.body, at.Plus(max(indent-c.body.Size/2, c.body.Width(marker)), 0.76*c.leading()), draw.Right, marker)
			paint(c, at)
		}
	}
}

// printDPI is what printers ask of pictures.
const printDPI = 300

// setPicture shows a picture as large as it can be at a printer's resolution.
func (m *markdown) setPicture(name string) {
	if unescaped, err := url.PathUnescape(name); err == nil {
		name = unescaped
	}
	if m.Pictures == nil || strings.Contains(name, "://") {
		m.refuse(m.key, "the picture %s must be a file beside the text", name)
		return
	}
	picture := m.pictures[m.key+name]
	if picture == nil {
		data, err := m.Pictures(name)
		if err == nil {
			picture, err = draw.DecodePicture(data, m.Printer.blackOnly)
		}
		if err != nil {
			m.refuse(m.key, "the picture %s cannot be used: %v", name, err)
			return
		}
		m.pictures[m.key+name] = picture
	}
	wide, high := Length(picture.Bounds().Dx()), Length(picture.Bounds().Dy())
	scale := min(in/printDPI, m.measure()/wide, 0.8*m.bodyArea(1).H/high)
	m.blocks = append(m.blocks, block{space: m.leading(), height: high*scale + m.leading()/2, paint: func(c *canvas, at draw.Point) {
		c.Items = append(c.Items, &draw.Image{Rect: draw.Box(at.X+(m.measure()-wide*scale)/2, at.Y, wide*scale, high*scale), Picture: picture})
	}})
}

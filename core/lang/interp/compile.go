package interp

import (
	"math/big"
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/syntax"
)

// maxInstructions bounds one cell. Only finally blocks, which are copied to each
// way out, can make code grow faster than its source.
const maxInstructions = 4 << 20

// compiler turns one function into code.
type compiler struct {
	*code
	unit *unit
	pos  syntax.Pos

	// Temporaries are a stack that starts after the locals.
	top int32
	// Until the count of temporaries is known, constant i is the register ^i.
	constantIndex map[Value]int32
	globalIndex   map[string]int32

	// assigned marks the locals that surely have a value here; trail lists them in order.
	assigned []bool
	trail    []int
	checked  []bool

	handler  *handler
	blocks   []*block
	handling int32 // the register of the error being handled, or -1
	unnamed  *unnamed
	holding  map[*syntax.Call]int32 // the registers that closing has set aside
}

// unit is what the functions of one cell share while they are compiled.
type unit struct {
	cell    string
	guest   bool
	module  *Namespace
	global  func(name string) *Global
	emitted int
	strings map[string]Value
}

func compile(u *unit, source *syntax.Function) *code {
	locals := len(source.Locals)
	c := &compiler{
		code: &code{source: source, cell: u.cell, guest: u.guest, module: u.module, variables: locals},
		unit: u, pos: source.Pos, top: int32(locals), handling: -1,
		constantIndex: map[Value]int32{}, globalIndex: map[string]int32{},
		assigned: make([]bool, locals), checked: make([]bool, locals),
	}
	c.signature = newSignature(source.Name, source.Params)
	c.signature.inLibrary = IsLibraryCode(u.cell)
	for _, local := range source.Locals {
		isParam := local.Index < len(source.Params)
		c.assigned[local.Index] = isParam
		c.checked[local.Index] = local.Attribute
		if local.Boxed && isParam {
			c.emit(opNewBox, int32(local.Index), int32(local.Index), 0)
		} else if local.Boxed && local.Outer == nil {
			c.emit(opNewBox, int32(local.Index), c.constant(Absent), 0)
		}
	}
	c.body()
	c.finish()
	return c.code
}

func (c *compiler) body() {
	body, result := c.source.Body, c.constant(None)
	if c.source.Name == syntax.CellName && c.module == nil && len(body) > 0 {
		if last, ok := body[len(body)-1].(*syntax.ExprStmt); ok && !last.Quiet {
			c.statements(body[:len(body)-1])
			c.at(last).emit(opDisplay, c.operandAt(last.X, last), 0, 0)
			body = nil
		}
	}
	c.statements(body)
	if c.source.IsClass {
		result = c.temporary()
		c.at(c.source).emit(opClass, result, 0, 0)
		c.store(&syntax.Name{Pos: c.pos, Binding: c.source.Locals[1]}, result) // syntax.ClassVariable
	}
	c.emit(opReturn, result, 0, 0)
}

func (c *compiler) finish() {
	for i := range c.instructions {
		in := &c.instructions[i]
		for _, field := range []*int32{&in.a, &in.b, &in.c} {
			if *field < 0 {
				*field = int32(c.variables) + ^*field
			}
		}
	}
	for i, checked := range c.checked {
		if checked && i >= len(c.source.Params) {
			c.unassigned = append(c.unassigned, i)
		}
	}
}

// at sets the position of the instructions that follow.
func (c *compiler) at(node syntax.Node) *compiler {
	c.pos = node.Position()
	return c
}

func (c *compiler) refuse(kind fault.Kind, message string) *fault.Error {
	err := fault.New(kind, "%s", message)
	err.Place = fault.Place{Cell: c.cell, Line: int(c.pos.Line), Column: int(c.pos.Column)}
	return err
}

// emit returns the new instruction, which is valid until the next one.
func (c *compiler) emit(op opcode, a, b, third int32) *instruction {
	c.unit.emitted++
	if c.unit.emitted > maxInstructions {
		panic(c.refuse(fault.Limit, "this cell nests too many `finally` blocks"))
	}
	c.instructions = append(c.instructions, instruction{op: op, a: a, b: b, c: third})
	c.notes = append(c.notes, note{pos: c.pos, handler: c.handler, unnamed: c.unnamed, live: c.top})
	return &c.instructions[len(c.instructions)-1]
}

// label collects the jumps to a place that is not known yet.
type label []int

func (c *compiler) here() int32 { return int32(len(c.instructions)) }

func (c *compiler) jump(op opcode, a, b int32, to *label) *instruction {
	*to = append(*to, len(c.instructions))
	return c.emit(op, a, b, 0)
}

func (c *compiler) place(l label) {
	for _, i := range l {
		c.instructions[i].c = c.here()
	}
}

func (c *compiler) temporary() int32 { return c.temporaries(1) }

func (c *compiler) temporaries(count int) int32 {
	c.top += int32(count)
	c.variables = max(c.variables, int(c.top))
	return c.top - int32(count)
}

func (c *compiler) constant(v Value) int32 {
	if s, ok := v.Object().(*Str); ok { // equal strings that are one object are quick to compare
		if first, known := c.unit.strings[s.text]; known {
			v = first
		} else if c.unit.strings == nil {
			c.unit.strings = map[string]Value{}
		}
		c.unit.strings[s.text] = v
	}
	return ^intern(c.constantIndex, v, &c.constants, v)
}

func (c *compiler) global(name string) int32 {
	return intern(c.globalIndex, name, &c.globals, c.unit.global(name))
}

// qualified is the name that resolving gives a global.
func (c *code) qualified(name string) string {
	if c.module == nil {
		return name
	}
	return c.module.Name + "." + name
}

func (c *compiler) attribute(name string) int32 {
	return push(&c.attributes, attributeSite{name: name, meaning: meaning{field: -1}})
}

func intern[K comparable, T any](index map[K]int32, key K, table *[]T, item T) int32 {
	i, known := index[key]
	if !known {
		i = push(table, item)
		index[key] = i
	}
	return i
}

func push[T any](table *[]T, item T) int32 {
	*table = append(*table, item)
	return int32(len(*table) - 1)
}

// maybe compiles code that might not run, so that what it assigns does not count afterwards.
func (c *compiler) maybe(work func()) {
	mark := len(c.trail)
	work()
	for _, local := range c.trail[mark:] {
		c.assigned[local] = false
	}
	c.trail = c.trail[:mark]
}

func (c *compiler) markAssigned(local int) {
	if !c.assigned[local] {
		c.assigned[local] = true
		c.trail = append(c.trail, local)
	}
}

// constant returns the value of a literal, a signed number or a tuple of those; or else Absent.
func constant(x syntax.Expr) (Value, bool) {
	switch x := x.(type) {
	case *syntax.Literal:
		return literal(x.Value)
	case *syntax.Unary:
		if number, ok := x.X.(*syntax.Literal); ok && x.Op == syntax.Negate {
			if v, _ := literal(number.Value); v.has(FloatKind) {
				return Float(-v.Float()), true
			} else if v.IsNumber() {
				return signedInt(x.Op, v), true
			}
		}
	case *syntax.Display:
		if x.Kind != syntax.TupleKind {
			break
		}
		items := make([]Value, len(x.Items))
		for i, item := range x.Items {
			if _, nested := item.(*syntax.Display); nested {
				return Absent, false
			}
			items[i], _ = constant(item)
		}
		if !slices.ContainsFunc(items, Value.IsAbsent) {
			return NewTuple(items...), true
		}
	}
	return Absent, false
}

// literal leaves out "...", which in a built-in's signature means Absent.
func literal(value any) (Value, bool) {
	switch value := value.(type) {
	case nil:
		return None, true
	case bool:
		return Bool(value), true
	case int64:
		return Int(value), true
	case *big.Int:
		return BigInt(value), true
	case float64:
		return Float(value), true
	case complex128:
		return NewComplex(value), true
	case string:
		return String(value), true
	}
	return Absent, false
}

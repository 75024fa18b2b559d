package interp

import (
	"slices"

	"drawbook/core/fault"
	"drawbook/core/syntax"
)

// step executes one instruction, except for moves, plain jumps, calls and returns.
func (t *Thread) step(f *frame, in *instruction) {
	r := f.registers
	jumpIf := func(condition bool) {
		if condition {
			f.pc = int(in.c)
		}
	}
	switch in.op {
	case opLoadGlobal:
		r[in.a] = t.load(f.code.globals[in.b])
	case opStoreGlobal:
		t.Assign(f.code.globals[in.b], r[in.a])
	case opDeleteGlobal:
		t.deleteGlobal(f.code.globals[in.b])
	case opLoadBox:
		panic(unassigned(f.code.source.Locals[in.b]))
	case opCheck:
		panic(unassigned(f.code.source.Locals[in.a]))
	case opStoreBox:
		r[in.b].object.(*Box).Set(t, r[in.a])
	case opNewBox:
		box := &Box{value: r[in.b]}
		t.Own(&box.guard)
		r[in.a] = Of(box)
	case opLocalOr:
		value := r[in.b]
		if value.IsAbsent() {
			value = t.load(f.code.globals[in.c])
		}
		r[in.a] = value

	case opAdd, opSub, opMul, opDiv, opMod, opCompare, opBinary:
		r[in.a] = t.operate(in, r[in.b], r[in.c])
	case opUnary:
		r[in.a] = t.Unary(in.operator, r[in.b])

	case opJumpIf:
		jumpIf(t.Truth(r[in.a]) == (in.n != 0))
	case opJumpCompare:
		jumpIf(t.Holds(in.operator, r[in.a], r[in.b]) == (in.n&negated == 0))
	case opIterate:
		t.startLoop(r[in.a:], r[in.b])
	case opLoop, opNext:
		t.turn(f, in)
	case opIterator:
		r[in.a] = Of(t.Iterate(r[in.b]))

	case opGetItem:
		r[in.a] = t.GetItem(r[in.b], r[in.c])
	case opSetItem:
		t.SetItem(r[in.b], r[in.c], r[in.a])
	case opDeleteItem:
		t.DeleteItem(r[in.b], r[in.c])
	case opGetAttribute:
		r[in.a] = f.code.attributes[in.c].get(t, r[in.b])
	case opSetAttribute:
		f.code.attributes[in.c].set(t, r[in.b], r[in.a])
	case opCallSpread:
		r[in.a] = t.callSpread(r[in.b], r[in.b+1].object.(*List), r[in.b+2])

	case opAppend:
		r[in.a].object.(*List).Append(t, r[in.b])
	case opCollection:
		r[in.a] = t.collect(syntax.Collection(in.n), slices.Clone(r[in.b:in.b+in.c]))
	case opFreeze:
		r[in.a] = t.collect(syntax.Collection(in.n), r[in.b].object.(*List).Items)
	case opExtend:
		t.extend(r[in.a], r[in.b])
	case opPut:
		if set, ok := r[in.a].object.(*Set); ok {
			set.Add(t, r[in.b])
		} else {
			t.SetItem(r[in.a], r[in.b], r[in.c])
		}
	case opPutNamed:
		t.addNamed(r[in.a].object.(*Dict), r[in.b])
	case opSlice:
		r[in.a] = Of(&Slice{r[in.b], r[in.b+1], r[in.b+2]})
	case opUnpack:
		t.unpackInto(r[in.a:in.a+in.c], r[in.b], int(in.n)-1)
	case opFormat:
		spec, _ := r[in.c].Text()
		r[in.a] = String(t.Format(t.Convert(r[in.b], byte(in.n)), spec))
	case opJoin:
		var text TextBuilder
		for _, part := range r[in.b : in.b+in.c] {
			text.Add(part.object.(*Str).text)
		}
		r[in.a] = String(text.String())

	case opFunction:
		r[in.a] = Of(closure(f.code.functions[in.c], r, in.b))
	case opClass:
		r[in.a] = Of(t.classFrom(f))
	case opImport:
		r[in.a] = t.importFrom(f.code.imports[in.c])
	case opDisplay:
		t.Display(r[in.a])

	case opRaise:
		panic(t.raised(r[in.a]))
	case opAssert:
		panic(t.assertionFailed(r[in.a]))
	case opReraise:
		panic(r[in.a].object.(*inFlight).err)
	case opException:
		r[in.a] = Of(r[in.b].object.(*inFlight).exception)
	case opJumpNoMatch:
		jumpIf(!t.Matches(r[in.a].object.(*inFlight).exception.typ, r[in.b]))
	case opExit:
		kind, exception := None, None
		if flight, ok := r[in.c].object.(*inFlight); ok {
			kind, exception = Of(flight.exception.typ), Of(flight.exception)
		}
		r[in.a] = t.CallMethod(r[in.b], "__exit__", kind, exception, None)
	}
}

func unassigned(variable *syntax.Binding) *fault.Error {
	if variable.Outer != nil {
		return fault.New(fault.Name, "`%s` is used before the enclosing function gives it a value", variable.Name)
	}
	return fault.New(fault.UnboundLocal, "`%s` is used before it has a value", variable.Name).
		WithHint("A function that assigns a name has its own variable of that name. To share the notebook's, write `global %s`.", variable.Name)
}

func (t *Thread) deleteGlobal(g *Global) {
	if t.Lookup(g); g.value.IsAbsent() {
		panic(fault.New(fault.Name, "`%s` is not defined", g.Name))
	}
	t.Assign(g, Absent)
}

// collect makes a collection that owns items. A dict starts empty.
func (t *Thread) collect(kind syntax.Collection, items []Value) Value {
	switch kind {
	case syntax.ListKind:
		return t.NewList(items...)
	case syntax.TupleKind:
		return NewTuple(items...)
	case syntax.SetKind:
		return Of(t.NewSet(NewTuple(items...)))
	}
	return Of(t.NewDict())
}

func (t *Thread) extend(collection, from Value) {
	if list, ok := collection.object.(*List); ok {
		list.Extend(t, from)
		return
	}
	collection.object.(*Dict).Merge(t, Of(spreadDict(from)))
}

func spreadDict(v Value) *Dict {
	dict, ok := AsDict(v)
	if !ok {
		panic(WrongType("what follows `**`", "a dict", v))
	}
	return dict
}

func (t *Thread) addNamed(named *Dict, from Value) {
	for key, value := range spreadDict(from).All() {
		if named.Contains(t, key) {
			panic(fault.New(fault.Type, "the argument `%s` is given twice", t.Str(key)))
		}
		named.put(t, key, value)
	}
}

func (t *Thread) unpackInto(targets []Value, v Value, star int) {
	if star < 0 {
		copy(targets, t.Unpack(v, len(targets)))
		return
	}
	items, fixed := t.Items(v), len(targets)-1
	if len(items) < fixed {
		panic(fault.New(fault.Value, "expected at least %s to unpack, but got %d", fault.Count(fixed, "value"), len(items)))
	}
	end := star + len(items) - fixed
	copy(targets, items[:star])
	copy(targets[star+1:], items[end:])
	targets[star] = t.NewList(items[star:end]...)
}

// Convert applies the !r or !s of a format field; 0 leaves v as it is.
func (t *Thread) Convert(v Value, conversion byte) Value {
	switch conversion {
	case 'r':
		return String(t.Repr(v))
	case 's':
		return String(t.Str(v))
	}
	return v
}

// closure makes a function in the frame with registers r.
func closure(c *code, r []Value, defaults int32) *Function {
	function := &Function{code: c}
	for i, param := range c.source.Params {
		if param.Default != nil {
			if function.Defaults == nil {
				function.Defaults = make([]Value, len(c.source.Params))
			}
			function.Defaults[i] = r[defaults]
			defaults++
		}
	}
	for _, captured := range c.source.Captures {
		function.Captured = append(function.Captured, r[captured.Outer.Index].object.(*Box))
	}
	return function
}

func (t *Thread) classFrom(body *frame) *Type {
	members := map[string]Value{"__doc__": docstring(body.code.source)}
	for _, local := range body.code.source.Locals {
		if value := body.registers[local.Index]; local.Attribute && !value.IsAbsent() {
			members[local.Name] = value
		}
	}
	return t.newClass(body.code.source.Name, body.registers[0], members)
}

func (t *Thread) importFrom(statement *syntax.Import) Value {
	module := t.Library().find(statement.Module)
	switch statement.Member {
	case "":
		return Of(module)
	case "*":
		for _, name := range module.AttributeNames() {
			t.Assign(t.Session.Global(name), module.members[name])
		}
		return None
	}
	return t.GetAttribute(Of(module), statement.Member)
}

// AssertionFailed is the message of an assert statement that has none of its own.
const AssertionFailed = "this assertion is false"

func (t *Thread) assertionFailed(message Value) *fault.Error {
	class := Of(Exceptions[fault.Assertion])
	if !message.IsAbsent() {
		return t.raised(t.Call(class, message))
	}
	err := t.raised(class)
	err.Message = AssertionFailed
	return err
}

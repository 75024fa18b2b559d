package interp

import (
	"slices"

	"drawbook/core/lang/syntax"
)

// longestRow is the most items that a display gathers in registers.
const longestRow = 32

func (c *compiler) empty(kind syntax.Collection) int32 {
	collection := c.temporary()
	c.emit(opCollection, collection, 0, 0).n = int16(kind)
	return collection
}

func (c *compiler) display(result int32, x *syntax.Display) {
	if len(x.Items) <= longestRow && !slices.ContainsFunc(x.Items, isStarred) {
		first := c.row(x.Items...)
		c.at(x).emit(opCollection, result, first, int32(len(x.Items))).n = int16(x.Kind)
		return
	}
	list := c.empty(syntax.ListKind)
	for _, item := range x.Items {
		if starred, ok := item.(*syntax.Starred); ok {
			c.emit(opExtend, list, c.operandAt(starred.X, starred), 0)
		} else {
			c.emit(opAppend, list, c.operand(item), 0)
		}
		c.top = list + 1
	}
	c.at(x).emit(opFreeze, result, list, 0).n = int16(x.Kind)
}

func (c *compiler) dict(x *syntax.Dict) int32 {
	dict := c.empty(syntax.DictKind)
	for i, key := range x.Keys {
		if key == nil {
			c.emit(opExtend, dict, c.operandAt(x.Values[i], x.Values[i]), 0)
		} else {
			c.emit(opPut, dict, c.operand(key), c.operandAt(x.Values[i], key))
		}
		c.top = dict + 1
	}
	return dict
}

func (c *compiler) comprehension(x *syntax.Comprehension) int32 {
	collection := c.empty(x.Kind)
	for _, variable := range x.Variables {
		if variable.Boxed {
			c.emit(opNewBox, int32(variable.Index), c.constant(Absent), 0)
		}
	}
	c.clauses(x, x.Clauses, collection)
	return collection
}

func (c *compiler) clauses(x *syntax.Comprehension, clauses []syntax.Clause, collection int32) {
	if len(clauses) == 0 {
		switch x.Kind {
		case syntax.ListKind:
			c.emit(opAppend, collection, c.operand(x.Item), 0)
		case syntax.SetKind:
			c.emit(opPut, collection, c.operandAt(x.Item, x.Item), 0)
		default:
			c.emit(opPut, collection, c.operand(x.Key), c.operandAt(x.Item, x.Key))
		}
		return
	}
	loop := &Loop{Node: x, Clause: len(x.Clauses) - len(clauses), collection: collection}
	c.closing(c.unnamedCalls(clauses[0].Over, false), func() bool {
		c.forEach(loop, clauses[0].Target, clauses[0].Over, func(_ int32, next *label) {
			for _, test := range clauses[0].Tests {
				c.branch(test, false, next)
			}
			c.clauses(x, clauses[1:], collection)
		})
		return true
	})
}

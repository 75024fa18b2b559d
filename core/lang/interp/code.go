package interp

import "drawbook/core/lang/syntax"

// code is one compiled function.
type code struct {
	source       *syntax.Function
	cell         string
	guest        bool       // a learner's answer, or what it builds on
	module       *Namespace // nil for a cell's code
	signature    *signature
	instructions []instruction
	notes        []note // one for each instruction
	variables    int    // registers for locals and temporaries
	constants    []Value
	unassigned   []int // the locals that may be read before they are assigned
	hasHandlers  bool

	// What instructions refer to by number.
	globals    []*Global
	attributes []attributeSite
	calls      []callSite
	functions  []*code
	imports    []*syntax.Import
	patterns   []*syntax.Pattern

	spare *frame
	tier
}

// note is what only errors, long loops and slow steps need to know about an instruction.
type note struct {
	pos     syntax.Pos
	handler *handler
	loop    *Loop
	unnamed *unnamed
	live    int32 // the registers from this one on hold nothing that is still needed
}

// handler is where an error raised inside a try statement goes.
type handler struct {
	outer   *handler
	isWith  bool
	manager int32 // the register of a with statement's context manager

	start    int
	register int32 // receives the inFlight error
}

type callSite struct {
	count  int32 // of arguments
	names  []string
	plain  *Builtin // the last one called here; its signature is parsed
	newKey bool     // see isNewKey, of the first argument
	lends  bool     // the first argument is a generator expression
}

type instruction struct {
	op       opcode
	operator syntax.Op
	// n is a loop's countdown, a comparison's relations, or a flag.
	n       int16
	a, b, c int32
}

type opcode uint8

// In the comments a, b and c are registers, unless they are said to be something else.
const (
	opMove        opcode = iota // a = b
	opLoadGlobal                // a = global b
	opStoreGlobal               // global b = a
	opLoadBox                   // a = the variable in box b
	opStoreBox                  // the variable in box b = a
	opCheck                     // raise unless local a has a value

	// a = b operator c, with the flags of reuse.go in n. The first six only spare opBinary a second switch.
	opAdd
	opSub
	opMul
	opDiv
	opMod
	opCompare
	opBinary
	opUnary // a = operator b

	opJump        // to c
	opJumpIf      // to c if the truth of a is n
	opJumpCompare // to c if a and b stand in one of the relations n
	opLoop        // to c, the head of a while loop
	opIterate     // start a loop over b, with its state in a, a+1 and a+2
	opNext        // a = the next item of the loop state b, and jump to c; go on if there is none

	opGetItem      // a = b[c]; n says that c is a new key
	opSetItem      // b[c] = a
	opGetAttribute // a = b.(attribute c)
	opSetAttribute // b.(attribute c) = a
	opGetMethod    // a, a+1 = the function and receiver of b.(attribute c)
	opCall         // a = b(b+2...) as call c; if n is set, b+1 comes from opGetMethod
	opReturn       // a
	opYield        // a
	opAppend       // add b to the list a

	opGetSlice     // a = b[c:c+1:c+2]
	opGenerator    // a = function c, a generator expression, called on b
	opCallSpread   // a = b(*(b+1), **(b+2))
	opDeleteItem   // del b[c]
	opDeleteGlobal // del global b
	opNewBox       // a = a box that holds b
	opLocalOr      // a = b if that has a value, or else global c
	opCollection   // a = the syntax.Collection n of the c values from b on
	opExtend       // add the items of b to the collection a
	opPut          // a[b] = c for a dict, or add b for a set
	opPutNamed     // add the dict b to the named arguments a
	opFreeze       // a = the list b as the syntax.Collection n
	opSlice        // a = b:b+1:b+2
	opUnpack       // the c registers from a on = the items of b; the one at n-1, if any, is starred
	opFormat       // a = format(b, c), after the conversion n
	opJoin         // a = the c strings from b on, joined
	opFunction     // a = function c, with the defaults from b on
	opClass        // a = the class that this frame is the body of
	opImport       // a = import c
	opDisplay      // show a
	opRaise        // a
	opAssert       // raise an AssertionError with the message a
	opReraise      // the inFlight error a
	opException    // a = the exception of the inFlight error b
	opJumpNoMatch  // to c unless the inFlight error a is of the types b
	opExit         // a = call b's __exit__ for the inFlight error c, or for None
	opTakeApart    // a = whether b has the form of pattern c, whose Values follow b; its parts follow a
)

// negated is set beside the relations of an opJumpCompare that jumps when its operator fails.
const negated = 16

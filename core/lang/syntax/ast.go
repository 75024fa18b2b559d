// Package syntax turns the text of a cell into a tree whose names are resolved.
// Scanning, parsing and resolving are separate passes, and every node keeps its
// position.
package syntax

// Pos is a line and a column, from 1. Columns count code points.
type Pos struct{ Line, Column int32 }

// Position makes every node that embeds a Pos a Node.
func (p Pos) Position() Pos { return p }

// Node is an expression or a statement.
type Node interface{ Position() Pos }

// Expr is an expression.
type Expr interface{ Node }

// Stmt is a statement.
type Stmt interface{ Node }

// Ellipsis is the value of the literal "...".
type Ellipsis struct{}

// The expressions.
type (
	// Name is a variable. Resolving fills in Binding, and in a module puts the module's
	// name before a global's, as in "helpers.roll".
	Name struct {
		Pos
		Ident   string
		Binding *Binding
		Private any // the variable that stands in for a global, if the interpreter has one
	}
	// Literal holds nil, bool, int64, *big.Int, float64, complex128, string or Ellipsis.
	Literal struct {
		Pos
		Value any
	}
	// FString is a run of string Literals and Fields.
	FString struct {
		Pos
		Parts []Expr
	}
	// Field is {X!Conversion:Spec} in an f-string.
	Field struct {
		Pos
		X          Expr
		Conversion byte // 0, 'r' or 's'
		Spec       *FString
	}
	// Display is a list, tuple or set written out.
	Display struct {
		Pos
		Kind  Collection
		Items []Expr
	}
	// Dict is a dict written out. A nil key marks **Values[i].
	Dict struct {
		Pos
		Keys, Values []Expr
	}
	// Comprehension builds a list, set or dict in the enclosing function's frame.
	Comprehension struct {
		Pos
		Kind      Collection
		Key, Item Expr // Key is nil unless Kind is DictKind
		Clauses   []Clause
		Variables []*Binding
	}
	// Generator is a generator expression: Func, called on an iterator of Over.
	Generator struct {
		Pos
		Func *Function
		Over Expr
	}
	// Starred is *X.
	Starred struct {
		Pos
		X Expr
	}
	// Unary is Op X.
	Unary struct {
		Pos
		Op Op
		X  Expr
	}
	// Binary is X Op Y, placed at the operator. Op may be And or Or.
	Binary struct {
		Pos
		Op   Op
		X, Y Expr
	}
	// Compare is a chain: Operands[0] Ops[0] Operands[1] ...
	Compare struct {
		Pos
		Ops      []Op
		Operands []Expr
	}
	// Conditional is Then if Test else Else.
	Conditional struct {
		Pos
		Test, Then, Else Expr
	}
	// Call is Func(Args..., Keywords...).
	Call struct {
		Pos
		Func     Expr
		Args     []Expr
		Keywords []Keyword
	}
	// Attribute is X.Name, placed at the name.
	Attribute struct {
		Pos
		X    Expr
		Name string
	}
	// Index is X[Key].
	Index struct {
		Pos
		X, Key Expr
	}
	// Slice is Start:Stop:Step; each may be nil.
	Slice struct {
		Pos
		Start, Stop, Step Expr
	}
	// Walrus is Target := X.
	Walrus struct {
		Pos
		Target *Name
		X      Expr
	}
	// Yield is yield X, or yield from X.
	Yield struct {
		Pos
		X    Expr
		From bool
	}
)

// Collection says what a display or comprehension builds.
type Collection uint8

// The collections.
const (
	ListKind Collection = iota
	TupleKind
	SetKind
	DictKind
)

// Clause is "for Target in Over if Tests[0] if ..." in a comprehension.
type Clause struct {
	Target, Over Expr
	Tests        []Expr
}

// Keyword is Name=X in a call, or **X if Name is empty.
type Keyword struct {
	Name string
	X    Expr
}

// Function is a def, a lambda, a generator expression, a class body or a whole
// cell. As an expression it makes the function.
type Function struct {
	Pos
	Name    string
	Params  []Param
	Body    []Stmt
	IsClass bool
	// IsNumbas gives it numba's arithmetic, in 64 bits.
	IsNumbas bool

	// Resolving fills in the rest.
	Locals      []*Binding // parameters first
	Captures    []*Binding // the locals whose boxes come from the enclosing function
	IsGenerator bool
	HasWalrus   bool
}

// Param is one parameter of a function.
type Param struct {
	Name    *Name
	Kind    ParamKind
	Default Expr
}

// ParamKind says how an argument reaches a parameter.
type ParamKind uint8

// The kinds of parameter, in the order in which they must stand.
const (
	PositionalOnly ParamKind = iota
	Ordinary
	RestPositional // *args
	KeywordOnly
	RestKeywords // **kwargs
)

// The statements. A def or a class is an Assign of a Function or Class.
type (
	// ExprStmt evaluates X. Quiet is set if a semicolon follows it.
	ExprStmt struct {
		Pos
		X     Expr
		Quiet bool
	}
	// Assign is Targets[0] = Targets[1] = ... = X.
	Assign struct {
		Pos
		Targets []Expr
		X       Expr
	}
	// Update is Target Op= X.
	Update struct {
		Pos
		Op        Op
		Target, X Expr
	}
	// If is an if statement; elif is an If alone in Else.
	If struct {
		Pos
		Test       Expr
		Body, Else []Stmt
	}
	// While is a while loop.
	While struct {
		Pos
		Test       Expr
		Body, Else []Stmt
	}
	// For is a for loop.
	For struct {
		Pos
		Target, Over Expr
		Body, Else   []Stmt
	}
	// Break leaves a loop.
	Break struct{ Pos }
	// Continue starts a loop's next turn.
	Continue struct{ Pos }
	// Return returns X, which may be nil.
	Return struct {
		Pos
		X Expr
	}
	// Raise raises X, or the exception being handled if X is nil.
	Raise struct {
		Pos
		X Expr
	}
	// Assert is assert Test, Message.
	Assert struct {
		Pos
		Test, Message Expr
	}
	// Delete is del Target.
	Delete struct {
		Pos
		Target Expr
	}
	// Declare is a global or nonlocal statement.
	Declare struct {
		Pos
		Global bool
		Names  []string
	}
	// Import binds Target to Module, or to its Member. With neither Target nor
	// Member it only checks that Module exists; Member "*" binds every member.
	// The Module of a relative import starts with dots.
	Import struct {
		Pos
		Module, Member string
		Target         *Name
		HasFallback    bool // an `except` may catch its failure
	}
	// Try is a try statement.
	Try struct {
		Pos
		Body, Else, Finally []Stmt
		Handlers            []Handler
	}
	// With is "with Manager as Target"; Target may be nil.
	With struct {
		Pos
		Manager, Target Expr
		Body            []Stmt
	}
)

// Class is the expression that makes a class.
type Class struct {
	Pos
	Bases *Display // a tuple
	Body  *Function
}

// Handler is "except Type as Target"; both may be nil.
type Handler struct {
	Pos
	Type   Expr
	Target *Name
	Body   []Stmt
}

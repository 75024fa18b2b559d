package interp

import (
	"drawbook/core/base/fault"
	"drawbook/core/lang/syntax"
)

// signature matches arguments to parameters, for cell functions and built-ins alike.
type signature struct {
	name       string
	params     []syntax.Param
	positional int    // parameters that take one argument by position
	exact      int    // a count of unnamed arguments that needs no matching, or -1
	required   int    // the parameters up to the last that has no default
	rest       int    // the index of *args, or -1
	options    int    // the index of **kwargs, or -1
	receivers  int    // leading parameters that messages do not count
	usage      string // a built-in's declaration
	inLibrary  bool   // of a function in one of the library's modules
}

func newSignature(name string, params []syntax.Param) *signature {
	s := &signature{name: name, params: params, exact: -1, rest: -1, options: -1}
	for i, param := range params {
		if param.Default == nil {
			s.required = i + 1
		}
		switch param.Kind {
		case syntax.PositionalOnly, syntax.Ordinary:
			s.positional++
		case syntax.RestPositional:
			s.rest = i
		case syntax.RestKeywords:
			s.options = i
		}
	}
	if s.positional == len(params) {
		s.exact = s.positional
	}
	return s
}

// bind fills into, which has one place for each parameter.
func (s *signature) bind(t *Thread, into, args []Value, names []string, defaults []Value) {
	unnamed := len(args) - len(names)
	if unnamed > s.positional && s.rest < 0 {
		panic(s.tooMany(unnamed))
	}
	if s.onlyLacksDefaults(unnamed) && len(names) == 0 {
		fillDefaults(into[:len(s.params)], args, defaults)
		return
	}
	placed := min(unnamed, s.positional)
	for i := range s.params {
		into[i] = Absent
		if i < placed {
			into[i] = args[i]
		}
	}
	if s.rest >= 0 {
		into[s.rest] = TupleOf(args[placed:unnamed]...)
	}
	if s.options >= 0 {
		into[s.options] = Of(t.NewDict())
	}
	for i, name := range names {
		s.bindNamed(t, into, name, args[unnamed+i])
	}
	for i := placed; i < len(s.params); i++ {
		if !into[i].IsAbsent() {
			continue
		}
		if s.params[i].Default == nil {
			panic(s.withUsage(fault.New(fault.Type, "`%s` needs a value for `%s`", s.name, s.params[i].Name.Ident)))
		}
		into[i] = defaults[i]
	}
}

func (s *signature) onlyLacksDefaults(count int) bool {
	return s.required <= count && count <= s.positional && s.rest < 0 && s.options < 0
}

func fillDefaults(into, args, defaults []Value) {
	for i := range into {
		if i < len(args) {
			into[i] = args[i]
		} else {
			into[i] = defaults[i]
		}
	}
}

func (s *signature) bindNamed(t *Thread, into []Value, name string, value Value) {
	for i, param := range s.params {
		if param.Name.Ident == name && (param.Kind == syntax.Ordinary || param.Kind == syntax.KeywordOnly) {
			if !into[i].IsAbsent() {
				panic(s.withUsage(fault.New(fault.Type, "`%s` got two values for `%s`", s.name, name)))
			}
			into[i] = value
			return
		}
	}
	if s.options < 0 {
		panic(s.unknown(name))
	}
	into[s.options].Object().(*Dict).SetItem(t, String(name), value)
}

func (s *signature) unknown(name string) *fault.Error {
	var known []string
	for _, param := range s.params {
		if param.Name.Ident == name && param.Kind == syntax.PositionalOnly {
			return fault.New(fault.Type, "`%s` takes `%s` by position, not by name", s.name, name)
		}
		known = append(known, param.Name.Ident)
	}
	kind := fault.Type
	if s.usage != "" || s.inLibrary {
		kind = fault.Unsupported // Python's own function may well take it
	}
	return s.withUsage(fault.New(kind, "`%s` has no argument called `%s`", s.name, name)).Suggest(name, known)
}

func (s *signature) tooMany(given int) *fault.Error {
	limit := fault.Count(s.positional-s.receivers, "argument")
	if s.positional > s.receivers && s.params[s.positional-1].Default != nil {
		limit = "at most " + limit
	}
	return s.withUsage(fault.New(fault.Type, "`%s` takes %s, but got %d", s.name, limit, given-s.receivers))
}

func (s *signature) withUsage(err *fault.Error) *fault.Error {
	if s.usage == "" {
		return err
	}
	return err.WithHint("It is called like this: `%s`.", s.usage)
}

package stdlib

import (
	"drawbook/core/base/fault"
	"drawbook/core/base/journal"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
)

// cached is a function that remembers its results.
type cached struct {
	function value
	results  *interp.Dict // least recently used first
	limit    int          // -1 if there is none
	typed    bool
	spareKey *interp.Tuple // that no entry has
	tally    cacheTally
}

type cacheTally struct {
	hits, misses int
	folded       bool // compiled code has made one call stand for many
	guard        journal.Guard
}

func (c *cacheTally) Snapshot() func() {
	hits, misses, folded := c.hits, c.misses, c.folded
	return func() { c.hits, c.misses, c.folded = hits, misses, folded }
}

var (
	cachedType    = interp.NewType("function")
	cacheInfoType = interp.NewTupleType("CacheInfo", []string{"hits", "misses", "maxsize", "currsize"})
)

func init() {
	cachedType.Methods(
		bind.Changes("cache_clear()", "", "", func(c call) value {
			cache := self[*cached](&c)
			cache.results.Clear(c.Thread)
			c.Touch(&cache.tally.guard, &cache.tally)
			cache.tally.hits, cache.tally.misses, cache.tally.folded = 0, 0, false
			return interp.None
		}),
		bind.With(interp.Varies, "cache_info()", "", "", func(c call) value {
			cache, limit := self[*cached](&c), interp.None
			if cache.tally.folded {
				panic(fault.New(fault.Unsupported, "compiled code has used this function, so Drawbook has no count of its calls"))
			}
			if cache.limit >= 0 {
				limit = interp.Int(cache.limit)
			}
			counts := []value{interp.Int(cache.tally.hits), interp.Int(cache.tally.misses), limit, interp.Int(cache.results.Len(c.Thread))}
			return interp.Of(&interp.Tuple{Items: counts, Class: cacheInfoType})
		}),
	)
}

func newCached(t *thread, function value, limit int, typed bool) value {
	cache := &cached{function: function, results: t.NewDict(), limit: limit, typed: typed}
	t.Own(&cache.tally.guard)
	return interp.Of(cache)
}

func lruCache(c call) value {
	limit, typed := -1, c.Flag("typed")
	if function := c.Arg("maxsize"); interp.CanCall(function) { // as in a bare `@lru_cache`
		return newCached(c.Thread, function, 128, typed)
	}
	if c.Given("maxsize") {
		limit = max(c.Int("maxsize"), 0)
	}
	return interp.Of(bind.Pure("lru_cache(function, /)", "", "",
		func(c call) value { return newCached(c.Thread, c.Arg("function"), limit, typed) }))
}

func (c *cached) Type() *interp.Type       { return cachedType }
func (c *cached) Wrapped() value           { return c.function }
func (c *cached) AttributeNames() []string { return nil }

func (*cached) IsPure() {}

func (c *cached) Attribute(t *thread, name string) (value, bool) {
	if name == "__wrapped__" {
		return c.function, true
	}
	return t.FindAttribute(c.function, name)
}

// namesFollow parts the arguments in a key from their names.
var namesFollow = interp.Of(interp.NewType("names"))

// keyFor gives a call's key, which is made in parts unless it is an argument.
func (c *cached) keyFor(parts *interp.Tuple, args []value, names []string) value {
	// Python keeps f(1) and f(1.0) apart, but not f(1, 2) and f(1.0, 2).
	if len(args) == 1 && len(names) == 0 && (args[0].IsLike(interp.Int(0)) || interp.TypeOf(args[0]) == interp.IntType) {
		return args[0]
	}
	items := parts.Items[:0]
	for _, arg := range args { //nolint:staticcheck // in WebAssembly this beats a call of copy
		items = append(items, arg)
	}
	for _, name := range names {
		items = append(items, namesFollow, interp.String(name))
	}
	for i := 0; c.typed && i < len(args); i++ {
		items = append(items, interp.Of(interp.TypeOf(args[i])))
	}
	parts.Items = items
	return interp.Of(parts)
}

func (c *cached) Call(t *thread, args []value, names []string) value {
	parts := c.spareKey
	c.spareKey = nil
	if parts == nil {
		parts = interp.TupleFor(len(args))
	}
	key := c.keyFor(parts, args, names)
	result, known := c.results.Get(t, key)
	if t.IsSealed() {
		t.Unsealed(func() { c.count(t, known, true) })
	} else {
		c.count(t, known, false)
	}
	if key != interp.Of(parts) || known && c.limit < 0 {
		for i := range parts.Items { // an argument may be large
			parts.Items[i] = interp.None
		}
		c.spareKey = parts
	}
	if !known {
		t.Nest()
		result = t.CallNamed(c.function, args, names)
		t.Unnest()
	}
	if !known || c.limit >= 0 {
		t.Unsealed(func() { c.remember(t, key, result) })
	}
	return result
}

func (c *cached) count(t *thread, hit, folded bool) {
	t.Touch(&c.tally.guard, &c.tally)
	c.tally.folded = c.tally.folded || folded
	if hit {
		c.tally.hits++
	} else {
		c.tally.misses++
	}
}

// remember makes a result the most recently used.
func (c *cached) remember(t *thread, key, result value) {
	if c.limit < 0 {
		c.results.SetItem(t, key, result)
		return
	}
	c.results.Remove(t, key)
	c.results.SetItem(t, key, result)
	for oldest := range c.results.All() {
		if c.results.Len(t) <= c.limit {
			break
		}
		c.results.Remove(t, oldest)
	}
}

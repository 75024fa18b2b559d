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
	spareKey *interp.Tuple // of the last hit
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

// appendKey appends the items of a call's key.
func (c *cached) appendKey(parts, args []value, names []string) []value {
	for _, arg := range args { //nolint:staticcheck // in WebAssembly this beats a call of copy
		parts = append(parts, arg)
	}
	parts = append(parts, interp.Int(len(names)))
	for _, name := range names {
		parts = append(parts, interp.String(name))
	}
	if len(args) == 1 { // Python keeps f(1) and f(1.0) apart, but not f(1, 2) and f(1.0, 2)
		parts = append(parts, interp.Bool(interp.TypeOf(args[0]) == interp.IntType))
	}
	for i := 0; c.typed && i < len(args); i++ {
		parts = append(parts, interp.Of(interp.TypeOf(args[i])))
	}
	return parts
}

func (c *cached) Call(t *thread, args []value, names []string) value {
	parts := c.spareKey
	if c.spareKey = nil; parts == nil {
		parts = &interp.Tuple{Items: make([]value, 0, len(args)+2)}
	}
	parts.Items = c.appendKey(parts.Items[:0], args, names)
	key := interp.Of(parts)
	result, known := c.results.Get(t, key)
	if t.IsSealed() {
		t.Unsealed(func() { c.count(t, known, true) })
	} else {
		c.count(t, known, false)
	}
	if known && c.limit < 0 {
		c.spareKey = parts
		return result
	}
	if !known {
		t.Nest()
		result = t.CallNamed(c.function, args, names)
		t.Unnest()
	}
	t.Unsealed(func() { c.remember(t, key, result) })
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
	if c.limit >= 0 {
		c.results.Remove(t, key)
	}
	c.results.SetItem(t, key, result)
	for oldest := range c.results.All() {
		if c.limit < 0 || c.results.Len(t) <= c.limit {
			break
		}
		c.results.Remove(t, oldest)
	}
}

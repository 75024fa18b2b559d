package data

import (
	"strconv"

	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/files"
	"drawbook/core/num/array"
	"drawbook/core/num/table"
)

var download = bind.Shows(`download(data, name="draws.csv")`,
	"Shows a link that saves `data` as a CSV file: an array, a table, a dict of columns, or a fit's draws.",
	"download(rng.normal(size=1000))", func(c call) value {
		offer(c.Thread, flatten(c.Thread, c.Arg("data")), c.Text("name"))
		return interp.None
	})

// flatten gives each item of an array's rows a column of its own.
func flatten(t *thread, v value) *table.Table {
	if d, ok := interp.As[*Table](v); ok {
		return d.Table
	}
	v = columnsOfFrame(t, v)
	flat := &table.Table{}
	add := func(name string, values *array.Array) {
		if values.NDim() < 2 {
			flat.Add(name, values)
			return
		}
		columns := values.Reshape(values.Shape()[0], array.SizeOf(values.Shape()[1:])).T()
		for j := range columns.Shape()[0] {
			flat.Add(name+"_"+strconv.Itoa(j), columns.Row(j))
		}
	}
	if keys, isMapping := t.FindAttribute(v, "keys"); isMapping {
		for key := range t.Each(t.Call(keys)) {
			add(t.Str(key), toColumn(t, t.GetItem(v, key)))
		}
	} else {
		add("x", toColumn(t, v))
	}
	return flat
}

func offer(t *thread, data *table.Table, name string) (content string) {
	fits := data.Len()*len(data.Names()) <= files.MaxDownload/2
	if fits {
		content = data.CSV()
	}
	if !fits || len(content) > files.MaxDownload {
		panic(fault.New(fault.Limit, "a download may have at most %d MiB", files.MaxDownload>>20).WithHint("Save fewer rows."))
	}
	files.OfferCSV(t, name, content)
	return content
}

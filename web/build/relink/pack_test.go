package relink

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"drawbook/web/build/relink/columns"
)

const unpacker = `
import { readFileSync, writeFileSync } from "node:fs";
import { Part } from "./web/app/packed/columns.ts";

const [file] = process.argv.slice(2);
const pieces = [];
for (let rest = readFileSync(file); rest.length > 0; rest = rest.subarray(4 + rest.readUInt32LE())) {
  const part = new Part(rest.subarray(4, 4 + rest.readUInt32LE()));
  while (!part.finished) pieces.push(Buffer.from(part.read(1000)));
}
writeFileSync(file, Buffer.concat(pieces));
`

// checkUnpacksTo runs the page's own reader.
func checkUnpacksTo(t *testing.T, packed, want []byte) {
	t.Helper()
	script, file := filepath.Join(t.TempDir(), "unpack.cjs"), filepath.Join(t.TempDir(), "packed")
	result := api.Build(api.BuildOptions{
		Stdin:  &api.StdinOptions{Contents: unpacker, ResolveDir: output(t, nil, "go", "list", "-m", "-f", "{{.Dir}}")},
		Bundle: true, Platform: api.PlatformNode, Outfile: script, Write: true,
	})
	if err := os.WriteFile(file, packed, 0o644); err != nil || len(result.Errors) > 0 {
		t.Fatal(err, result.Errors)
	}
	output(t, nil, "node", script, file)
	if got, err := os.ReadFile(file); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%d bytes came back as %d others (%v)", len(want), len(got), err)
	}
}

func TestAPackedProgramComesBackWhole(t *testing.T) {
	_, module := linked(t)
	module, err := Module(module, false)
	if err != nil {
		t.Fatal(err)
	}
	checkUnpacksTo(t, Pack(module), module)
}

func TestBytesComeBackHoweverTheyAreDescribed(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var packed, want []byte
	for _, texts := range []int{1, 3, 200} { // from many spare symbols to too few
		part := columns.NewPart(1)
		for range 20_000 {
			text := bytes.Repeat([]byte{byte(random.IntN(texts))}, random.IntN(2)*5)
			number := int(random.Uint64() >> (30 + random.IntN(34)))
			whole := binary.AppendUvarint(text, uint64(number))
			field := columns.Field{
				Form: columns.Unsigned + columns.Form(random.IntN(3)), Column: byte(random.IntN(2)),
				Base: columns.Base(random.IntN(3)), Shift: byte(random.IntN(2)),
			}
			switch random.IntN(8) {
			case 0, 1:
				whole = text
				part.Text(whole)
			case 2:
				whole = append(whole, make([]byte, random.IntN(400))...)
				part.Bytes(whole)
			case 3, 4:
				whole = binary.LittleEndian.AppendUint32(text, uint32(number))
				part.Number(whole, field, number)
			case 5:
				whole[len(whole)-1] |= 0x80
				whole = append(whole, 0)
				part.Number(whole, field, number)
			default:
				part.Number(whole, field, number)
			}
			want = append(want, whole...)
		}
		packed = part.AppendTo(packed)
	}
	checkUnpacksTo(t, packed, want)
}

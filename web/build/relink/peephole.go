package relink

import "slices"

// Go's compiler works in 64 bits, so it widens every truth value and address only to narrow it again, and it adds most
// offsets apart from the access. Browsers keep those steps: they were a quarter of the machine code that ran.

// lowestAddress is where Go's memory starts. So an address less a smaller offset is still an address, and cannot wrap around.
const lowestAddress = 4096

// simplify returns the same code without those steps.
func simplify(code []instruction) (kept []instruction) {
	for _, in := range code {
		last := len(kept) - 1
		switch {
		case in.op == i32Wrap && endsIn(kept, i64ExtendUnsigned):
			kept = kept[:last]
			continue
		case in.op == i64IsZero && endsIn(kept, i64ExtendUnsigned):
			kept, in = kept[:last], plain(i32IsZero)
		case in.op == ifTrue && endsIn(kept, i32IsZero, i32IsZero):
			kept = kept[:last-1]
		case in.loads() || in.stores():
			kept, in = foldOffset(kept, in)
		}
		kept = append(kept, in)
	}
	return kept
}

// foldOffset moves a constant from the sum that makes an address into the access that follows the code.
func foldOffset(code []instruction, access instruction) ([]instruction, instruction) {
	end := len(code)
	if access.stores() {
		end = max(startOfValue(code), 0)
	}
	if !endsIn(code[:end], i64Const, i64Add, i32Wrap) || code[end-3].isNegative() || access.operand+code[end-3].operand >= lowestAddress {
		return code, access
	}
	access.operand += code[end-3].operand
	access.bytes = appendNumber(slices.Clone(access.bytes[:2]), access.operand)
	if endsIn(code[:end-3], i64ExtendUnsigned) {
		return slices.Delete(code, end-4, end), access
	}
	return slices.Delete(code, end-3, end-1), access
}

// startOfValue returns where the code for the value on top of the stack starts, or -1 if it takes more than arithmetic.
func startOfValue(code []instruction) int {
	wanted := 1
	for i, in := range slices.Backward(code) {
		operands, ok := in.operands()
		if !ok {
			break
		}
		if wanted += operands - 1; wanted == 0 {
			return i
		}
	}
	return -1
}

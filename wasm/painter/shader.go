//go:build js && wasm

package main

// quadShader covers what lies within a radius of a spine; see mesh.Quad.
const quadShader = `//kage:unit pixels
package main

func Fragment(_ vec4, _ vec2, color vec4, quad vec4) vec4 {
	away := length(vec2(quad.x-clamp(quad.x, 0, quad.z), quad.y))
	return color * clamp(quad.w+0.5-away, 0, 1)
}
`

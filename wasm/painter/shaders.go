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

// straightShader undoes premultiplied alpha, which ImageData does not use.
const straightShader = `//kage:unit pixels
package main

func Fragment(_ vec4, source vec2, _ vec4) vec4 {
	color := imageSrc0UnsafeAt(source)
	return vec4(color.rgb/max(color.a, 0.001), color.a)
}
`

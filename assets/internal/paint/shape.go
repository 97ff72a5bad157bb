package main

import "math"

// A shape gives the distance from a point to its edge, negative inside. A picture spans -1 to 1
// both ways, with y running down.
type shape func(x, y float64) float64

func disc(cx, cy, r float64) shape {
	return func(x, y float64) float64 { return math.Hypot(x-cx, y-cy) - r }
}

// line joins the points x0, y0, x1, y1 and so on. It has no width until it is grown.
func line(p ...float64) shape {
	return func(x, y float64) float64 {
		least := math.Inf(1)
		for i := 0; i+3 < len(p); i += 2 {
			dx, dy, px, py := p[i+2]-p[i], p[i+3]-p[i+1], x-p[i], y-p[i+1]
			along := clamp((px*dx + py*dy) / (dx*dx + dy*dy))
			least = min(least, math.Hypot(px-dx*along, py-dy*along))
		}
		return least
	}
}

// arc runs clockwise between two angles, in degrees from three o'clock.
func arc(cx, cy, r, from, to float64) shape {
	var p []float64
	for i := range 33 {
		dx, dy := polar(r, from+(to-from)*float64(i)/32)
		p = append(p, cx+dx, cy+dy)
	}
	return line(p...)
}

func polygon(p ...float64) shape {
	p = append(p, p[0], p[1])
	edge := line(p...)
	return func(x, y float64) float64 {
		d := edge(x, y)
		for i := 0; i+3 < len(p); i += 2 {
			if (p[i+1] > y) != (p[i+3] > y) && x < p[i]+(y-p[i+1])*(p[i+2]-p[i])/(p[i+3]-p[i+1]) {
				d = -d
			}
		}
		return d
	}
}

func union(shapes ...shape) shape {
	return func(x, y float64) float64 {
		least := math.Inf(1)
		for _, s := range shapes {
			least = min(least, s(x, y))
		}
		return least
	}
}

// around returns n shapes, one for each of n equal steps round the centre.
func around(n int, at func(degrees float64) shape) shape {
	var all []shape
	for i := range n {
		all = append(all, at(360*float64(i)/float64(n)))
	}
	return union(all...)
}

func (s shape) grow(by float64) shape { return func(x, y float64) float64 { return s(x, y) - by } }
func (s shape) mirror() shape         { return func(x, y float64) float64 { return s(-x, y) } }

func (s shape) outline(width float64) shape {
	return func(x, y float64) float64 { return math.Abs(s(x, y)) - width/2 }
}

func (s shape) minus(hole shape) shape {
	return func(x, y float64) float64 { return max(s(x, y), -hole(x, y)) }
}

func (s shape) within(other shape) shape {
	return func(x, y float64) float64 { return max(s(x, y), other(x, y)) }
}

func (s shape) move(dx, dy float64) shape {
	return func(x, y float64) float64 { return s(x-dx, y-dy) }
}

func (s shape) scale(by float64) shape {
	return func(x, y float64) float64 { return s(x/by, y/by) * by }
}

func star(outer, inner float64) shape {
	var p []float64
	for i := range 10 {
		x, y := polar([]float64{outer, inner}[i%2], float64(36*i-90))
		p = append(p, x, y+outer/14)
	}
	return polygon(p...).grow(0.03)
}

func heart() shape {
	return union(disc(-0.22, -0.14, 0.27), disc(0.22, -0.14, 0.27), polygon(-0.40, 0.03, 0, -0.15, 0.40, 0.03, 0, 0.46).grow(0.02))
}

func polar(r, degrees float64) (x, y float64) {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return r * cos, r * sin
}

func clamp(v float64) float64 { return min(max(v, 0), 1) }

// smooth eases from 0 to 1 as v goes from one value to another.
func smooth(from, to, v float64) float64 {
	t := clamp((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

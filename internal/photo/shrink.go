package photo

import (
	"image"
	"image/draw"
)

// shrink returns a part of a picture at some size. It averages the pixels under each new one, a row at
// a time. The smooth scalers of x/image/draw would hold several times the picture's own memory.
func shrink(picture image.Image, from image.Rectangle, size image.Point) *image.RGBA {
	if from == picture.Bounds() && from.Size() == size {
		return ToRGBA(picture)
	}
	small, line := image.NewRGBA(image.Rectangle{Max: size}), image.NewRGBA(image.Rect(0, 0, from.Dx(), 1))
	columns := make([]uint32, len(line.Pix))
	for y := range size.Y {
		top, bottom := y*from.Dy()/size.Y, (y+1)*from.Dy()/size.Y
		clear(columns)
		for row := top; row < bottom; row++ {
			draw.Draw(line, line.Rect, picture, from.Min.Add(image.Pt(0, row)), draw.Src)
			for i, value := range line.Pix {
				columns[i] += uint32(value)
			}
		}
		averageAcross(small.Pix[y*small.Stride:][:small.Stride], columns, bottom-top)
	}
	return small
}

// averageAcross fills a row of pixels from the sums of so many rows of a wider picture.
func averageAcross(row []byte, columns []uint32, rows int) {
	from, to := len(columns)/4, len(row)/4
	for x := range to {
		left, right := x*from/to, (x+1)*from/to
		count := uint32(rows * (right - left))
		for channel := range 4 {
			sum := count / 2
			for column := left; column < right; column++ {
				sum += columns[4*column+channel]
			}
			row[4*x+channel] = byte(sum / count)
		}
	}
}

// ToRGBA returns a picture itself if it has that type, or else a copy.
func ToRGBA(picture image.Image) *image.RGBA {
	if same, ok := picture.(*image.RGBA); ok {
		return same
	}
	copied := image.NewRGBA(picture.Bounds())
	draw.Draw(copied, copied.Rect, picture, copied.Rect.Min, draw.Src)
	return copied
}

package structure

import (
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"testing"
)

// A length comes from panel's scale, such as 2*panel.Gap. Only the files that draw a picture or a chart have numbers of their own.
func TestNoGameOrMenuHasALiteralLength(t *testing.T) {
	positions, info := checked(t, "internal/games", "internal/menus", "internal/check", "panel/example")
	isFactor := map[ast.Expr]bool{}
	for expression := range info.Types {
		if product, ok := expression.(*ast.BinaryExpr); ok && (product.Op == token.MUL || product.Op == token.QUO) {
			_, leftIsNumber := product.X.(*ast.BasicLit)
			_, rightIsNumber := product.Y.(*ast.BasicLit)
			isFactor[product.X], isFactor[product.Y] = !rightIsNumber, !leftIsNumber
		}
	}
	inDrawings := 0
	for expression, value := range info.Types {
		literal, ok := expression.(*ast.BasicLit)
		if !ok || value.Type.String() != "glowpop/panel.Length" || literal.Value == "0" || isFactor[literal] {
			continue
		}
		where := positions.Position(literal.Pos())
		if name := filepath.Base(where.Filename); name == "pictures.go" || name == "chart.go" {
			inDrawings++
			continue
		}
		t.Errorf("%v: the length %s is not from panel's scale; use a name such as panel.Gap, or move the drawing to pictures.go", where, literal.Value)
	}
	if inDrawings == 0 {
		t.Error("the search finds no literal, even in the drawings")
	}
}

func TestEveryExportedNameOfTheKitHasAComment(t *testing.T) {
	names := 0
	need := func(name, comment string) {
		names++
		if comment == "" {
			t.Errorf("%s has no comment", name)
		}
	}
	needForAll := func(functions []*doc.Func, values ...[]*doc.Value) {
		for _, f := range functions {
			need(f.Name, f.Doc)
		}
		for _, group := range slices.Concat(values...) {
			for _, name := range group.Names {
				need(name, group.Doc)
			}
		}
	}
	for _, p := range ours(t) {
		if p.ImportPath != "panel" && p.ImportPath != "panel/paneltest" {
			continue
		}
		positions := token.NewFileSet()
		var files []*ast.File
		for _, name := range p.GoFiles {
			file, _ := parser.ParseFile(positions, filepath.Join(p.Dir, name), nil, parser.ParseComments) // it has been compiled
			files = append(files, file)
		}
		docs, _ := doc.NewFromFiles(positions, files, p.ImportPath)
		names = 0
		needForAll(docs.Funcs, docs.Consts, docs.Vars)
		for _, exported := range docs.Types {
			need(exported.Name, exported.Doc)
			needForAll(slices.Concat(exported.Funcs, exported.Methods), exported.Consts, exported.Vars)
			for _, field := range fieldsOf(exported) {
				if field.Doc == nil && field.Comment == nil {
					t.Errorf("%s.%v has no comment", exported.Name, field.Names)
				}
			}
		}
		t.Logf("%s exports %d names, counting methods but not fields", p.ImportPath, names)
	}
	if names == 0 {
		t.Error("nothing was checked")
	}
}

// fieldsOf returns the exported fields of a struct, or the methods of an interface.
func fieldsOf(exported *doc.Type) []*ast.Field {
	switch body := exported.Decl.Specs[0].(*ast.TypeSpec).Type.(type) {
	case *ast.StructType:
		return body.Fields.List
	case *ast.InterfaceType:
		return body.Methods.List
	}
	return nil
}

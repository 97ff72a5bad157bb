package structure

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// listed is what go list says of a package.
type listed struct {
	ImportPath, Dir, Export string
	GoFiles, Imports, Deps  []string
}

var listAll = sync.OnceValues(func() (all []listed, err error) {
	command := exec.Command("go", "list", "-export", "-deps", "-json=ImportPath,Dir,Export,GoFiles,Imports,Deps", "glowpop/...")
	command.Stderr = os.Stderr
	out, err := command.Output()
	for decoder := json.NewDecoder(bytes.NewReader(out)); err == nil && decoder.More(); {
		var p listed
		err = decoder.Decode(&p)
		all = append(all, p)
	}
	return all, err
})

// ours returns the module's packages, without the module's name in any path.
func ours(t *testing.T) (packages []listed) {
	all, err := listAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range all {
		path, isOurs := strings.CutPrefix(p.ImportPath, "glowpop/")
		if !isOurs {
			continue
		}
		for _, name := range p.GoFiles {
			os.Stat(filepath.Join(p.Dir, name)) // so that the test cache knows to watch it
		}
		p.ImportPath = path
		packages = append(packages, p)
	}
	return packages
}

func under(path string, folders ...string) bool {
	for _, folder := range folders {
		if path == folder || strings.HasPrefix(path, folder+"/") {
			return true
		}
	}
	return false
}

// checked returns the types in the packages under some folders.
func checked(t *testing.T, folders ...string) (*token.FileSet, *types.Info) {
	all, _ := listAll() // ours reports its error
	exports := map[string]string{}
	for _, p := range all {
		exports[p.ImportPath] = p.Export
	}
	positions, info := token.NewFileSet(), &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}}
	config := types.Config{Importer: importer.ForCompiler(positions, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })}
	for _, p := range ours(t) {
		if !under(p.ImportPath, folders...) {
			continue
		}
		var files []*ast.File
		for _, name := range p.GoFiles {
			file, err := parser.ParseFile(positions, filepath.Join(p.Dir, name), nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
		if _, err := config.Check("glowpop/"+p.ImportPath, positions, files, info); err != nil {
			t.Fatal(err)
		}
	}
	return positions, info
}

//go:build ignore

// Makes a main package of the author's file, with the table of entries for harness.go and what LeetCode supplies.
// The last argument names the source, and the package goes to the current folder.
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"os"
	"regexp"
	"strings"
)

var packages = map[string]string{
	"fmt": "fmt", "math": "math", "sort": "sort", "strings": "strings", "strconv": "strconv", "slices": "slices",
	"heap": "container/heap", "list": "container/list", "bits": "math/bits",
}

// Go has had min and max only since 1.21.
const extreme = `
func %s[T ~int | ~int32 | ~int64 | ~float64](best T, rest ...T) T {
	for _, other := range rest {
		if other %s best {
			best = other
		}
	}
	return best
}
`

func check(err error) {
	if err != nil {
		scanner.PrintError(os.Stdout, err)
		os.Exit(1)
	}
}

// Returns the entry for a function or a method, or "" if it does not take just a map.
func entry(text string, function *ast.FuncDecl) string {
	spelling := func(node ast.Node) string { return strings.ReplaceAll(text[node.Pos()-1:node.End()-1], " ", "") }
	given, results, name := function.Type.Params, function.Type.Results, function.Name.Name
	if name == "main" && regexp.MustCompile(`os\.Stdin|fmt\.Scan`).MatchString(text) {
		return `{"main/program", nil},`
	}
	if given.NumFields() != 1 || results.NumFields() != 1 || spelling(given.List[0].Type) != "[][]int" ||
		!strings.HasPrefix(spelling(results.List[0].Type), "int") {
		return ""
	}
	call := name
	if function.Recv != nil {
		owner := strings.TrimPrefix(spelling(function.Recv.List[0].Type), "*")
		name, call = owner+"."+name, "new("+owner+")."+name
	}
	return fmt.Sprintf("{%q, func(dungeonMap [][]int) int { return int(%s(dungeonMap)) }},", name, call)
}

func main() {
	bytes, err := os.ReadFile(os.Args[len(os.Args)-1])
	check(err)
	// Go takes nothing but UTF-8. The package clause moves to the first line, which keeps its number.
	text := regexp.MustCompile(`(?m)^[ \t]*(package +[\pL\w]+|//go:build.*|// \+build.*)`).
		ReplaceAllString(strings.ToValidUTF8(string(bytes), "?"), "")
	const clause = "package main; "
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "solution.go", clause+text, 0)
	check(err)

	var entries, renames, imports, supplied string
	defined := map[string]bool{}
	for _, declaration := range file.Decls {
		if function, ok := declaration.(*ast.FuncDecl); ok {
			name := function.Name.Name
			if function.Recv == nil && defined[name] && name != "init" {
				renames += fmt.Sprintln(files.Position(function.Pos()).Line, name)
			}
			defined[name] = defined[name] || function.Recv == nil
			entries += entry(clause+text, function) + "\n"
		}
	}
	if renames != "" {
		check(os.WriteFile("../renames", []byte(renames), 0o600))
	}
	for _, name := range file.Unresolved {
		if path := packages[name.Name]; path != "" && !defined[name.Name] && !strings.Contains(text, `"`+path+`"`) {
			imports += fmt.Sprintf("import %q; ", path)
		}
		if order := map[string]string{"min": "<", "max": ">"}[name.Name]; order != "" && !defined[name.Name] {
			supplied += fmt.Sprintf(extreme, name.Name, order)
		}
		defined[name.Name] = true
	}
	if !defined["main"] {
		supplied += "func main() {}\n"
	}
	check(os.WriteFile("solution.go", []byte(clause+imports+text), 0o600))
	// Files are initialised in the order of their names, so this one comes after the author's.
	table := clause + `import dungeonHarness "solution/harness"
		func init() { dungeonHarness.Serve([]dungeonHarness.Entry{` + "\n" + entries + "}) }\n"
	check(os.WriteFile("table.go", []byte(table+supplied), 0o600))
}

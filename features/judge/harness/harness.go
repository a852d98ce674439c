// Package harness calls a Go solution once for each map; harness.h gives the protocol.
package harness

import (
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"
	"unsafe"
)

// Entry is a function that takes just a map. That of a whole program is nil.
type Entry struct {
	Name  string
	Solve func([][]int) int
}

func read(requests *os.File, count int) []int {
	raw := make([]int32, count)
	if _, err := io.ReadFull(requests, unsafe.Slice((*byte)(unsafe.Pointer(&raw[0])), 4*count)); err != nil {
		os.Exit(0)
	}
	numbers := make([]int, count)
	for i, number := range raw {
		numbers[i] = int(number)
	}
	return numbers
}

// Serve returns only if the author's own main is to run.
func Serve(entries []Entry) {
	debug.SetMaxStack(256 << 20)
	if os.Getenv("DUNGEON_PROGRAM") != "" {
		return
	}
	if os.Getenv("DUNGEON_VERBOSE") == "" {
		os.Stdout = nil
	}
	requests, replies := os.NewFile(3, "requests"), os.NewFile(4, "replies")
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name)
	}
	fmt.Fprintf(replies, "started \nfunctions %s\n", strings.Join(names, " "))
	solve := entries[read(requests, 1)[0]].Solve
	for {
		shape := read(requests, 2)
		cols, cells := shape[1], read(requests, shape[0]*shape[1])
		dungeon := make([][]int, shape[0])
		for row := range dungeon {
			dungeon[row] = cells[row*cols : (row+1)*cols : (row+1)*cols]
		}
		fmt.Fprintf(replies, "answer %d\n", solve(dungeon))
	}
}

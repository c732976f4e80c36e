package ir

import "fmt"

// Pos is a place in a file. Lines and columns count from 1, bytes from 0.
type Pos struct {
	Line   int `json:"line"`
	Column int `json:"column"`
	Byte   int `json:"byte"`
}

// Range is a span of a source file. End is exclusive.
type Range struct {
	File  string `json:"file"`
	Start Pos    `json:"start"`
	End   Pos    `json:"end"`
}

// Where returns the range itself, so that all that embeds one can say where it came from.
func (r *Range) Where() Range { return *r }

// Place gives the start of the range as file:line.
func (r Range) Place() string { return fmt.Sprintf("%s:%d", r.File, r.Start.Line) }

// Comments are the remarks that belong to a node: a string for each line, without the comment
// marker and the one space after it.
type Comments struct {
	// Detached are the paragraphs above the node that a blank line sets apart from it, such as section headings.
	Detached [][]string
	Above    []string
	// Beside follows the node on its last line.
	Beside string
	// Below are the lines after the node where no other node follows in the same block or file.
	Below []string
}

// Node is what every declaration and item has.
type Node struct {
	Range
	// Comments is nil where there are none.
	Comments *Comments
	// Spaced is set where a blank line comes before the node and its comments.
	Spaced bool
}

// Info returns the node itself, for types that embed it.
func (n *Node) Info() *Node { return n }

package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// choice is a flag that takes one of a few words.
type choice[T ~string] struct {
	value *T
	words []string
}

func addChoice[T ~string](cmd *cobra.Command, value *T, name, usage string, options []T) {
	c := choice[T]{value: value, words: wordsOf(options)}
	cmd.Flags().Var(c, name, usage+": "+c.list())
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(c.words, cobra.ShellCompDirectiveNoFileComp)))
}

func wordsOf[T ~string](options []T) []string {
	words := make([]string, len(options))
	for i, option := range options {
		words[i] = string(option)
	}
	return words
}

func (c choice[T]) list() string   { return strings.Join(c.words, ", ") }
func (c choice[T]) String() string { return string(*c.value) }
func (c choice[T]) Type() string   { return "string" }

func (c choice[T]) Set(word string) error {
	if !slices.Contains(c.words, word) {
		return fmt.Errorf("the choices are %s", c.list())
	}
	*c.value = T(word)
	return nil
}

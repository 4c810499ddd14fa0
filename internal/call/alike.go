package call

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// plainLetters spells the letters that do not decompose, and the Cyrillic and
// Greek ones that pass for Latin in one of their cases.
var plainLetters = strings.NewReplacer(strings.Fields(`æ ae œ oe ø o ł l đ d ð d þ th ı i
	а a в b е e к k м m н h о o р p с c т t у y х x і i ј j ѕ s
	α a β b ε e ζ z η h ι i κ k ν n ο o ρ p τ t υ y χ x`)...)

// plainMarks comes before decomposition, which would split the acute accent into a space and a mark.
var plainMarks = strings.NewReplacer(strings.Fields("‘ ' ’ ' ʼ ' ʻ ' ′ ' ´ ' ` ' “ \" ” \" − -")...)

// Alike gives the same text for values that a person would take for one another:
// it ignores case, accents, Unicode form, spacing, unseen characters, and the
// style of quotes and dashes. It is for finding and warning, never for counting.
func Alike(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf || r == '`' }) {
		return strings.Join(strings.Fields(strings.ToLower(text)), " ")
	}
	text = strings.Map(func(r rune) rune {
		switch {
		case r >= '\u0300' && r <= '\u036f', unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		case unicode.Is(unicode.Pd, r):
			return '-'
		}
		return r
	}, cases.Fold().String(norm.NFKD.String(plainMarks.Replace(text))))
	return strings.Join(strings.Fields(plainLetters.Replace(text)), " ")
}

var wordBreaks = strings.NewReplacer("'", "", "-", " ", "_", " ", ",", " ", "(", " ", ")", " ", "/", " ", `"`, " ")

// Words is [Alike] without the punctuation that people leave out when they search.
func Words(text string) []string { return strings.Fields(wordBreaks.Replace(Alike(text))) }

package call

import "testing"

func TestAlike(t *testing.T) {
	for _, group := range [][]string{
		{"Māori", "Ma\u0304ori", "MAORI", " maori\u200b", "M\u0430ori", "Ｍaori"},
		{"Ménière's disease", "Meniere’s\u00a0disease", "meniere´s  disease", "meniere`s disease"},
		{"Sjøgren–Larsson", "sjogren-larsson"},
		{"Straße", "STRASSE"},
	} {
		for _, text := range group {
			if Alike(text) != Alike(group[0]) {
				t.Errorf("%q gives %q, and %q gives %q", text, Alike(text), group[0], Alike(group[0]))
			}
		}
	}
	for _, pair := range [][2]string{{"A-", "A"}, {"A+", "A-"}, {"1.5", "15"}, {"かん", "がん"}} {
		if Alike(pair[0]) == Alike(pair[1]) {
			t.Errorf("%q are taken for one another", pair)
		}
	}
}

package synthetic

import "fmt"

// Wide returns a dataset with that many concepts and no subjects. Its concepts
// are of every kind, 100 to a collection, and every seventh is multi-valued.
func Wide(id string, concepts int) Dataset {
	const perCollection = 100
	handlers := []Handler{
		Category, Text, SubjectHyperlink, Ontology, Boolean, Integer, Float,
		IntegerWithCategories, FloatWithCategories, CurrentAge, Date, DetailedAge,
	}
	dataset := Dataset{ID: id, Collections: []Collection{{ID: "subject"}}}
	for i := range concepts {
		if i > 0 && i%perCollection == 0 {
			dataset.Collections = append(dataset.Collections, Collection{ID: fmt.Sprintf("form_%d", i/perCollection)})
		}
		k := &dataset.Collections[i/perCollection]
		k.Concepts = append(k.Concepts, Concept{
			ID: fmt.Sprintf("%s__%s__item_%d", id, k.ID, i), Name: fmt.Sprintf("Item %d", i),
			Description: fmt.Sprintf("The answer to question %d of %s.", i%perCollection+1, k.ID),
			Handler:     handlers[i%len(handlers)], Multi: i%7 == 6,
		})
	}
	return dataset
}

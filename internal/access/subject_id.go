package access

// SubjectID returns the concept by which a subject may be named: the dataset's
// own id, if it has one that is not PHI and that the identity may read.
func (v *View) SubjectID() (Field, bool) {
	concept := v.Catalog.Root.RecordID
	if concept == nil || concept.PHI {
		return Field{}, false
	}
	field, err := v.Field(concept)
	return field, err == nil
}

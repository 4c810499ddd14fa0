package tools

// Regenerate returns the advice that ends a refusal over drift.
func (d *Deployment) Regenerate() string {
	if d.advice != nil {
		if advice := d.advice(); advice != "" {
			return advice
		}
	}
	return "Regenerate this server with `chiron-gen build`, and restart it."
}

// Package manual holds only tests, which run the manual's own commands and examples, and check its links.
package manual

// Package manual holds only tests, which run the manual's own commands.
package manual

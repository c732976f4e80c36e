// Package azure holds conversions of ARM templates against Azure's own deployment engine, which ships in Bicep.
package azure

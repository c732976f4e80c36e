package batch

import (
	"path"
	"strconv"
	"strings"
)

// separate moves each root that shares its place, or has others beneath it, into a folder of its own there.
// A project within another would be compiled with it and seen by its fileset.
// Case is ignored, as some disks ignore it.
func separate(roots []*candidate) {
	claims := map[string]int{}
	for _, c := range roots {
		for place := c.Place; c.Err == nil; place = path.Dir(place) {
			if claims[strings.ToLower(place)]++; place == "." {
				break
			}
		}
	}
	for _, c := range roots {
		if c.Err != nil || claims[strings.ToLower(c.Place)] == 1 {
			continue
		}
		name := "root"
		if stem := strings.Trim(strings.TrimSuffix(path.Base(c.Path), path.Ext(c.Path)), "."); c.template && stem != "" {
			name = stem
		}
		wanted := path.Join(c.Place, name)
		c.Place = wanted
		for n := 2; claims[strings.ToLower(c.Place)] > 0; n++ {
			c.Place = wanted + "-" + strconv.Itoa(n)
		}
		claims[strings.ToLower(c.Place)] = 1
	}
}

package batch

import (
	"io/fs"
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/stackferry/stackferry/internal/parse/source"
)

const (
	// CacheSize is how many bytes of source a run keeps parsed. Their syntax trees are some 20 times as large.
	CacheSize = 2 << 20
	// entryCost counts for each file, so that empty and broken ones are bounded too.
	entryCost = 256
)

// Cache keeps the work that the conversions of one run have in common. It is safe for concurrent use.
type Cache struct {
	lock  sync.Mutex
	files *simplelru.LRU[fileKey, *entry]
	// room is what is left of the size.
	room   int
	schema entry
}

// fileKey has the name as well as the place on the disk, since the ranges of a syntax tree hold the name.
type fileKey struct{ name, onDisk string }

type entry struct {
	once  sync.Once
	value any
	cost  int
}

// NewCache returns a cache for files of the given size in all. It drops those that were used longest ago.
func NewCache(size int) *Cache {
	c := &Cache{room: size}
	c.files, _ = simplelru.NewLRU(math.MaxInt, func(_ fileKey, e *entry) { c.room += e.cost }) // the count is positive
	return c
}

// Disk is a file system that knows where its files are.
type Disk interface {
	fs.FS
	Path(name string) string
}

// Over returns a file system whose conversions use the cache. A nil cache leaves it as it is.
func (c *Cache) Over(disk Disk) fs.FS {
	if c == nil {
		return disk
	}
	return cached{disk, c}
}

type cached struct {
	Disk
	cache *Cache
}

var _ source.Shared = cached{}

func (c cached) Recall(name string, build func() (any, int)) any {
	key := fileKey{name, c.Path(name)}
	e := c.cache.entryFor(key)
	e.once.Do(func() {
		var size int
		e.value, size = build()
		c.cache.charge(key, e, size+entryCost)
	})
	return e.value
}

func (c cached) RecallSchema(build func() any) any {
	e := &c.cache.schema
	e.once.Do(func() { e.value = build() })
	return e.value
}

func (c *Cache) entryFor(key fileKey) *entry {
	c.lock.Lock()
	defer c.lock.Unlock()
	e, kept := c.files.Get(key)
	if !kept {
		e = &entry{}
		c.files.Add(key, e)
	}
	return e
}

func (c *Cache) charge(key fileKey, e *entry, cost int) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if kept, _ := c.files.Peek(key); kept != e {
		return // it was dropped while it was built
	}
	e.cost, c.room = cost, c.room-cost
	for c.room < 0 {
		c.files.RemoveOldest()
	}
}

package photo

import "io"

// readMetadata finds nothing in a web page, because deploy/web has prepared its pictures. That keeps every page smaller.
func readMetadata(io.Reader) metadata { return metadata{} }

package terraform

func (p *parser) collectAssets() {}

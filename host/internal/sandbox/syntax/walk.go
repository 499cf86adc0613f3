package syntax

// Walk visits each statement of a block, then its expressions, each before its parts, inner functions included.
func Walk(block *Block, statement func(*Statement), expression func(*Expr)) {
	if block == nil {
		return
	}
	// A chain of operators can be as long as the file, so expressions are not walked by recursion.
	var todo []*Expr
	for _, s := range block.Statements {
		statement(s)
		for todo = append(append(todo, s.Targets...), s.Values...); len(todo) > 0; {
			e := todo[len(todo)-1]
			if todo = todo[:len(todo)-1]; e == nil {
				continue
			}
			expression(e)
			if todo = append(append(todo, e.Left, e.Right), e.List...); e.Function != nil {
				Walk(e.Function.Body, statement, expression)
			}
		}
		for _, inner := range append([]*Block{s.Body}, s.Branches...) {
			Walk(inner, statement, expression)
		}
	}
}
